import { defineLabels, text } from '../../kernel/labels';

export const settingsLabels = defineLabels({
  config: text('Einstellungen', 'Settings'),
  tiersOutOfOrder: text('Die Staffeln müssen aufsteigend sein.', 'tiers must be in rising order'),
  repeatedTier: text('Zwei Staffeln beginnen beim selben Betrag.', 'two tiers start at the same amount'),
  badDiscount: {
    percent: text(
      'Bitte 0 bis 100 % mit höchstens zwei Nachkommastellen.',
      'must be 0 to 100%, with up to two decimals',
    ),
    flat: text('Bitte einen Betrag ab 0 in ganzen Cent.', 'must be whole cents, 0 or more'),
  },
  repeatedChange: text(
    'Für ein Land beginnen zwei Sätze am selben Tag.',
    'two rates of one country start on the same day',
  ),
  limitsBackwards: text('Der Höchstbetrag liegt unter dem Mindestbetrag.', 'the maximum is below the minimum'),
  zipsBackwards: text('Der Bereich endet vor seinem Beginn.', 'the range ends before it starts'),
  zipsOverlap: text('Zwei Postleitzahl-Bereiche überschneiden sich.', 'two postcode ranges overlap'),
  groupInUse: (title: string, products: string, more: number) =>
    text(
      `„${title}“ kann nicht entfernt werden. Geben Sie zuerst diesen Produkten eine andere Gruppe: ${products}${more > 0 ? ` und ${more} weitere` : ''}.`,
      `“${title}” cannot be removed. First give these products another group: ${products}${more > 0 ? ` and ${more} more` : ''}.`,
    ),
  iban: text('Das ist keine gültige IBAN.', 'not a valid IBAN'),
});

export const businessFields = defineLabels({
  title: text('Name des Betriebs', 'Business name'),
  email: text('E-Mail', 'Email'),
  iban: text('IBAN', 'IBAN'),
  bic: text('BIC', 'BIC'),
});

export const shopFields = defineLabels({
  'shop.vat.vat_type': text('Preise im Shop', 'Prices in the shop'),
  'shop.vat.groups': text('Steuergruppen', 'VAT groups'),
  default_vat_group: text('Steuergruppe für Produkte ohne eigene', 'VAT group for products without their own'),
  'shop.shipping.groups': text('Versandgruppen', 'Shipping groups'),
  default_shipping_group: text(
    'Versandgruppe für Produkte ohne eigene',
    'Shipping group for products without their own',
  ),
  'shop.shipping.countries': text('Lieferländer', 'Shipping countries'),
  'shop.discount_groups': text('Rabattgruppen', 'Discount groups'),
  'shop.paymentsources': text('Zahlungsarten', 'Payment methods'),
  'shop.stripeThreshold': text('Online-Zahlung erst ab', 'Online payment only from'),
  'shop.cc_locations': text('Abholorte', 'Pickup locations'),
  'shop.checkout.conditions': text('Zusätzliche Bedingungen', 'Extra conditions'),
  'shop.checkout.age_check': text('Käufer bestätigen, dass sie 18 sind', 'Buyers confirm that they are 18'),
  'shop.checkout.information': text('Hinweis vor dem Bestellen', 'Note before ordering'),
  'shop.checkout.information_en': text('Hinweis vor dem Bestellen auf Englisch', 'Note before ordering in English'),
});
