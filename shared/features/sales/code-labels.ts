import { defineLabels, text } from '../../kernel/labels';

export const codeLabels = defineLabels({
  coupon: text('Rabattcode', 'Coupon'),
  voucher: text('Gutschein', 'Voucher'),
  tooShort: (length: number) =>
    text(`Ein Code braucht mindestens ${length} Zeichen.`, `a code needs at least ${length} characters`),
  taken: text('Diesen Code gibt es schon.', 'This code exists already.'),
  redeemedStays: text(
    'Mit diesem Gutschein wurde schon bezahlt. Sperren Sie ihn, statt ihn zu löschen.',
    'This voucher has been used to pay. Block it instead of deleting it.',
  ),
  unknown: text('Diesen Code kennen wir nicht.', 'This code is not known.'),
  notYet: (day: string) => text(`Dieser Code gilt erst ab ${day}.`, `This code is valid only from ${day}.`),
  expired: (day: string) => text(`Dieser Code galt nur bis ${day}.`, `This code was valid only until ${day}.`),
  usedUp: text('Dieser Code ist bereits aufgebraucht.', 'This code is used up.'),
  usedByYou: text('Sie haben diesen Code bereits eingelöst.', 'You have already used this code.'),
  blocked: text(
    'Dieser Gutschein ist gesperrt. Bitte wenden Sie sich an uns.',
    'This voucher is blocked. Please contact us.',
  ),
  spent: text('Dieser Gutschein hat kein Guthaben mehr.', 'This voucher has no balance left.'),
  otherDiscount: text(
    'Der Code wird nicht eingelöst, weil Sie bereits einen Rabatt erhalten.',
    'The code is not applied, since you already get a discount.',
  ),
  otherRole: text(
    'Der Code gilt nur für bestimmte Kundengruppen.',
    'The code is only for certain groups of customers.',
  ),
  noMatch: text('Der Code gilt für keinen Artikel im Warenkorb.', 'The code applies to no item in the cart.'),
  notForVouchers: text(
    'Gutscheine lassen sich nicht mit einem Gutschein bezahlen.',
    'Vouchers cannot be paid with a voucher.',
  ),
});

export const couponFields = defineLabels({
  id: text('Code', 'Code'),
  note: text('Interne Notiz', 'Internal note'),
  type: text('Art', 'Type'),
  value: text('Rabatt', 'Discount'),
  appliesToAll: text('Gilt für alle Produkte', 'Applies to all products'),
  selectedItem: text('Produkte', 'Products'),
  more_items: text('Weitere Produkte', 'Further products'),
  selectedGroups: text('Produktgruppen', 'Product groups'),
  roles: text('Gilt für', 'For whom'),
  start: text('Gültig ab', 'Valid from'),
  end: text('Gültig bis', 'Valid until'),
  max_uses: text('Einlösungen insgesamt', 'Uses in all'),
  max_uses_per_customer: text('Einlösungen je Kunde', 'Uses per customer'),
});

export const voucherFields = defineLabels({
  code: text('Code', 'Code'),
  value: text('Wert', 'Value'),
  recipient: text('Für', 'For'),
  message: text('Persönliche Nachricht', 'Personal message'),
  language: text('Sprache', 'Language'),
  template: text('Vorlage', 'Template'),
  sale: text('Verkauf', 'Sale'),
  note: text('Interne Notiz', 'Internal note'),
  valid_until: text('Gültig bis', 'Valid until'),
  blocked: text('Gesperrt', 'Blocked'),
});
