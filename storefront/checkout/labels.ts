import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const cartPageLabels = defineLabels({
  amountOf: (title: string) => text(`Menge: ${title}`, `Quantity: ${title}`),
  fewer: (title: string) => text(`Eins weniger: ${title}`, `One fewer: ${title}`),
  more: (title: string) => text(`Eins mehr: ${title}`, `One more: ${title}`),
  discountEach: (amount: string) => text(`${amount} Rabatt`, `${amount} off`),
  inEach: text('In jedem Karton', 'In each carton'),
  update: text('Ändern', 'Update'),
  remove: text('Entfernen', 'Remove'),
  toCheckout: text('Zur Kassa', 'Check out'),
  keepShopping: text('Weiter einkaufen', 'Keep shopping'),
  blocked: text(
    'Bitte ändern oder entfernen Sie zuerst die markierten Artikel und Codes.',
    'Please change or remove the marked items and codes first.',
  ),
});

export const codeFieldLabels = defineLabels({
  coupon: text('Rabattcode', 'Coupon'),
  voucher: text('Gutschein', 'Voucher'),
  redeem: text('Einlösen', 'Apply'),
  redeemOf: (kind: string) => text(`${kind} einlösen`, `Apply ${kind.toLowerCase()}`),
  drop: text('Entfernen', 'Remove'),
  dropOf: (kind: string) => text(`${kind} entfernen`, `Remove ${kind.toLowerCase()}`),
});

export const carrierLabels = defineLabels({
  sentWith: (provider: string) => text(`mit ${provider}`, `with ${provider}`),
});

export const totalsLabels = defineLabels({
  heading: text('Ihre Bestellung', 'Your order'),
  items: text('Zwischensumme', 'Subtotal'),
  discount: (reason: string) =>
    text(reason ? `Rabatt: ${reason}` : 'Rabatt', reason ? `Discount: ${reason}` : 'Discount'),
  voucher: text('Mit Gutschein bezahlt', 'Paid by voucher'),
  due: text('Zu zahlen', 'To pay'),
  voucherRest: text('Auf dem Gutschein bleiben', 'Left on the voucher'),
  toFreeShipping: (amount: string) =>
    text(`Noch ${amount}, und der Versand ist kostenlos.`, `${amount} more, and shipping is free.`),
  shipping: text('Versand', 'Shipping'),
  free: text('kostenlos', 'free'),
  notShippable: text('nicht möglich', 'not possible'),
  total: text('Gesamtsumme', 'Total'),
  vatRemoved: text('abzüglich USt.', 'less VAT'),
  vat: {
    inclusive: (rate: string) => text(`darin ${rate} % USt.`, `includes ${rate}% VAT`),
    exclusive: (rate: string) => text(`${rate} % USt.`, `${rate}% VAT`),
  },
  smallBusiness: text(
    'Umsatzsteuerfrei aufgrund der Kleinunternehmerregelung',
    'Exempt from VAT under the small business scheme',
  ),
  exemption: {
    eu_supply: text('Steuerfreie innergemeinschaftliche Lieferung', 'VAT-exempt intra-Community supply'),
    export: text('Steuerfreie Ausfuhrlieferung', 'VAT-exempt export'),
  },
});

export const detailLabels = defineLabels({
  steps: text('Schritte der Bestellung', 'Steps of the order'),
  requiredHint: text('Felder mit * müssen ausgefüllt werden.', 'Fields marked * are required.'),
  contact: text('Kontakt', 'Contact'),
  email: text('E-Mail', 'Email'),
  delivery: text('Lieferung', 'Delivery'),
  ship: text('Versand', 'Shipping'),
  shipHint: text('an Ihre Adresse', 'to your address'),
  pickup: text('Abholung ab Hof', 'Pickup at the winery'),
  address: text('Ihre Adresse', 'Your address'),
  shippingAddress: text('Lieferadresse', 'Shipping address'),
  invoiceAddress: text('Rechnungsadresse', 'Invoice address'),
  alternate: text('Die Rechnung geht an eine andere Adresse', 'The invoice goes to another address'),
  payment: text('Zahlungsart', 'Payment method'),
  noPayment: text(
    'Derzeit ist keine Zahlungsart verfügbar. Bitte wenden Sie sich direkt an uns.',
    'No payment method is available at the moment. Please contact us directly.',
  ),
  paymentHints: {
    advancepayment: text('Sie überweisen nach der Bestellung.', 'You pay by bank transfer after ordering.'),
  },
  comment: text('Anmerkung', 'Comment'),
  toSummary: text('Weiter zur Übersicht', 'Continue to summary'),
  change: text('Angaben ändern', 'Change details'),
  changeCart: text('Warenkorb ändern', 'Change cart'),
  acceptTerms: text(
    'Ich akzeptiere die AGB und habe die Hinweise zum Widerruf gelesen.',
    'I accept the terms and have read the withdrawal notice.',
  ),
  readTerms: text('AGB und Widerruf lesen (neuer Tab)', 'Read terms and withdrawal (new tab)'),
  acceptAge: text('Ich bin mindestens 18 Jahre alt.', 'I am 18 or older.'),
  order: text('zahlungspflichtig bestellen', 'order with obligation to pay'),
});

export const confirmationLabels = defineLabels({
  number: (number: string) => text(`Bestellung ${number}`, `Order ${number}`),
  keep: text(
    'Bitte drucken oder speichern Sie diese Seite. Sie lässt sich nur in diesem Browser öffnen.',
    'Please print or save this page. It opens only in this browser.',
  ),
  transfer: text('Bitte überweisen Sie', 'Please transfer'),
  askForAccount: text('Unsere Bankverbindung erhalten Sie auf Anfrage.', 'Please ask us for our bank details.'),
  amount: text('Betrag', 'Amount'),
  recipient: text('Empfänger', 'Recipient'),
  reference: text('Verwendungszweck', 'Reference'),
  next: {
    ship: text('Wir versenden, sobald Ihre Zahlung eingelangt ist.', 'We ship once your payment has arrived.'),
    pickup: text(
      'Sobald Ihre Zahlung eingelangt ist, können Sie die Ware abholen.',
      'You can pick up the goods once your payment has arrived.',
    ),
  },
});
