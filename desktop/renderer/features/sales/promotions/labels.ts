import { roleLabels } from '@presshaus/shared/features/identity/labels';
import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  promotions: text('Rabatte & Gutscheine', 'Discounts & vouchers'),
  discountGroups: text('Rabattgruppen', 'Discount groups'),
  coupons: text('Rabattcodes', 'Coupons'),
  vouchers: text('Gutscheine', 'Vouchers'),
  tester: text('Preisrechner', 'Price tester'),
  types: { percent: text('Prozent', 'Percent'), flat: text('Fester Betrag', 'Flat amount') },
  percentOff: text('Rabatt in %', 'Discount in %'),

  groupsHint: text(
    'Kunden bekommen das Größere: alle kombinierbaren Gruppen zusammen, oder die beste andere allein. Zuerst zählen die Rabatte auf Produkte, dann die auf den Warenkorb.',
    'Buyers get the larger of: all combinable groups together, or the best other one alone. Discounts on products count first, then those on the cart.',
  ),
  scope: text('Rabatt auf', 'Discount on'),
  onItems: text('Einzelne Produkte', 'Single products'),
  onCart: text('Den ganzen Warenkorb', 'The whole cart'),
  additive: text('Mit anderen kombinierbaren Gruppen zusammenzählen', 'Add to other combinable groups'),
  fromPrice: text('Ab Stückpreis', 'From a unit price of'),
  fromSubtotal: text('Ab Warenwert', 'From a subtotal of'),
  namedBy: (count: number) =>
    count === 0
      ? text(
          'Heute nennt kein Produkt diese Gruppe. Wählen Sie sie bei einem Produkt, einer Produktgruppe oder einer Aktion.',
          'No product names this group today. Choose it on a product, a product group or a special offer.',
        )
      : text(
          `Gilt heute für ${count} ${count === 1 ? 'Produkt' : 'Produkte'}.`,
          `Holds for ${count} ${count === 1 ? 'product' : 'products'} today.`,
        ),

  newCoupon: text('Neuer Rabattcode', 'New coupon'),
  noCoupons: text(
    'Legen Sie einen Code an, den Kunden im Warenkorb eingeben.',
    'Create a code that customers enter in their cart.',
  ),
  couponHint: text(
    'Ein Code gilt nur, wenn der Kunde keinen anderen Rabatt bekommt. Groß- und Kleinschreibung, Leerzeichen und Striche zählen nicht.',
    'A code holds only if the buyer gets no other discount. Case, spaces and dashes do not count.',
  ),
  goods: text('Wofür', 'For what'),
  noGoods: text('So gilt der Code für nichts.', 'Like this, the code applies to nothing.'),
  limits: text('Für wen, wann und wie oft', 'For whom, when and how often'),
  noLimit: text('unbegrenzt', 'no limit'),
  perCustomerHint: text(
    'Kunden werden an Konto oder E-Mail-Adresse erkannt. Stornierte Bestellungen zählen nicht.',
    'Customers are known by account or email address. Cancelled orders do not count.',
  ),
  uses: text('Eingelöst', 'Used'),
  redemptions: text('Einlösungen im Shop', 'Redemptions in the shop'),
  unused: text('Im Shop noch nicht eingelöst.', 'Not used in the shop yet.'),
  order: text('Bestellung', 'Order'),

  newVoucher: text('Neuer Gutschein', 'New voucher'),
  noVouchers: text(
    'Legen Sie einen Gutschein an, mit dem Kunden im Shop bezahlen.',
    'Create a voucher with which customers pay in the shop.',
  ),
  voucherHint: text(
    'Ein Gutschein ist ein Zahlungsmittel: Er ändert die Umsatzsteuer nicht, und was übrig ist, bleibt darauf.',
    'A voucher is a means of payment: it changes no VAT, and what is left stays on it.',
  ),
  balance: text('Guthaben', 'Balance'),
  thirtyYears: text('30 Jahre', '30 years'),
});

export const buyerRoleLabels = defineLabels({
  alle: text('Alle', 'Everyone'),
  guest: text('Gast', 'Guest'),
  ...roleLabels,
});

export const codeStateLabels = defineLabels({
  active: text('Gültig', 'Valid'),
  planned: text('Geplant', 'Planned'),
  expired: text('Abgelaufen', 'Expired'),
  spent: text('Aufgebraucht', 'Used up'),
  blocked: text('Gesperrt', 'Blocked'),
});

export const testerLabels = defineLabels({
  cart: text('Warenkorb', 'Cart'),
  hint: text(
    'Wählen Sie Produkte, und sehen Sie Schritt für Schritt, was sie kosten. Ein Mischkarton ist eine Zeile, seine Flaschen sind weitere. Hier wird nichts gespeichert oder eingelöst.',
    'Choose products, and see step by step what they cost. A mixed carton is one line, and its bottles are further ones. Nothing is saved or redeemed here.',
  ),
  noLines: text('Wählen Sie ein Produkt, um den Preis zu sehen.', 'Choose a product to see the price.'),
  line: text('Zeile', 'Line'),
  addLine: text('Produkt hinzufügen', 'Add a product'),
  product: text('Produkt', 'Product'),
  amount: text('Menge', 'Quantity'),
  buyer: text('Kunde und Lieferung', 'Buyer and delivery'),
  day: text('Tag', 'Day'),
  role: text('Rolle', 'Role'),
  ownPercent: text('Eigener Rabatt in %', 'Own discount in %'),
  ownThreshold: text('Eigener Gratisversand ab', 'Free shipping from'),
  pickup: text('Abholung', 'Pickup'),
  steps: {
    prices: text('1. Stückpreise', '1. Unit prices'),
    items: text('2. Rabatte auf Produkte', '2. Discounts on products'),
    cart: text('3. Rabatt auf den Warenkorb', '3. Discount on the cart'),
    coupon: text('4. Rabattcode', '4. Coupon'),
    shipping: text('5. Versand', '5. Shipping'),
    vat: text('6. Umsatzsteuer', '6. VAT'),
    voucher: text('7. Gutschein', '7. Voucher'),
  },
  none: text('Keiner', 'None'),
  bulk: (price: string) => text(`Staffelpreis statt ${price}`, `bulk price instead of ${price}`),
  own: text('Eigener Rabatt des Kunden', 'The buyer’s own discount'),
  on: (base: string) => text(`auf ${base}`, `on ${base}`),
  units: {
    count: (units: string, tier: string) =>
      text(`${units} Stück, Staffel bis ${tier}`, `${units} units, tier up to ${tier}`),
    weight: (units: string, tier: string) =>
      text(`${units} g, Staffel bis ${tier} g`, `${units} g, tier up to ${tier} g`),
  },
  parcels: (count: number) => text(`${count} Pakete`, `${count} parcels`),
  reached: text('Freigrenze erreicht', 'threshold reached'),
  lacking: (amount: string) => text(`kostenlos mit ${amount} mehr`, `free with ${amount} more`),
  buyerFree: text('Gratisversand des Kunden', 'The buyer’s own free shipping'),
  vatOn: (rate: string, net: string) => text(`${rate} % auf ${net} netto`, `${rate}% on ${net} net`),
  included: (amount: string) => text(`${amount} im Preis enthalten`, `${amount} included in the price`),
  spread: text('Rabatt und Versand sind auf die Sätze verteilt.', 'Discount and shipping are spread over the rates.'),
  noVat: text('Keine', 'None'),
  rest: (amount: string) => text(`${amount} bleiben darauf`, `${amount} stays on it`),
  total: text('Zu zahlen', 'To pay'),
});
