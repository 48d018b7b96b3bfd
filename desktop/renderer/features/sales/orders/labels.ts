import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  paymentState: text('Zahlung', 'Payment'),
  allPayments: text('Jede Zahlung', 'Any payment'),
  toShip: text('Zu versenden', 'To be shipped'),
  flagged: text('Zu prüfen', 'To be checked'),
  byPhone: text('telefonisch', 'by phone'),
  lapsed: text('mangels Zahlung verfallen', 'lapsed for want of payment'),
  giftMessage: text('Grußbotschaft', 'Gift message'),
  tags: text('Schlagwörter', 'Tags'),
  allTags: text('Jedes Schlagwort', 'Any tag'),
  tagsHint: text(
    'Zum Beispiel „Firmenpräsent“. Kunden sehen sie nicht.',
    'Such as “company gift”. Customers do not see them.',
  ),
  history: text('Verlauf', 'History'),
  note: text('Interne Notiz', 'Staff note'),
  waiting: text(
    'Ein Auftrag zu dieser Bestellung wartet auf den Server. Weitere sind möglich, sobald er ausgeführt ist.',
    'A command for this order is waiting for the server. Others can follow once it has run.',
  ),
  slips: text('Packzettel', 'Packing slips'),
  slip: text('Packzettel', 'Packing slip'),
  pickList: text('Pickliste', 'Pick list'),
  selected: (count: number) => text(`${count} gewählt`, `${count} selected`),
  skipped: (count: number) =>
    text(
      `Gewählte Bestellungen, die dafür nicht in Frage kommen und bleiben, wie sie sind: ${count}`,
      `Selected orders that this does not apply to, and that stay as they are: ${count}`,
    ),
  returned: (count: number) => text(`davon ${count} zurück`, `${count} of them returned`),
  vatCheck: {
    valid: text('UID laut VIES gültig', 'VAT id valid by VIES'),
    invalid: text('UID laut VIES ungültig', 'VAT id invalid by VIES'),
    unknown: text('UID nicht geprüft', 'VAT id not checked'),
  },
  email: text('E-Mail', 'Email'),
});

export const moveLabels = defineLabels({
  paid: text('Als bezahlt markieren', 'Mark as paid'),
  shipped: text('Als versendet markieren', 'Mark as shipped'),
  ready: text('Abholbereit melden', 'Report as ready for pickup'),
  completed: text('Als abgeholt markieren', 'Mark as picked up'),
  cancelled: text('Stornieren', 'Cancel the order'),
  paidAndShipped: text('Bezahlt und versendet', 'Paid and shipped'),
  paidAndPickedUp: text('Bezahlt und abgeholt', 'Paid and picked up'),
});

export const shipLabels = defineLabels({
  carrier: text('Paketdienst', 'Carrier'),
  noCarrier: text('Ohne Paketdienst', 'No carrier'),
  tracking: text('Sendungsnummer', 'Tracking number'),
  trackingOf: (order: string) => text(`Sendungsnummer für ${order}`, `Tracking number for ${order}`),
  paidToo: text('Der offene Betrag wurde bezahlt', 'The open amount has been paid'),
  mailHint: text('Wer bestellt hat, bekommt eine E-Mail.', 'Whoever ordered gets a mail.'),
  cashHint: text(
    'Für Bargeld braucht es einen Beleg aus Ihrer Registrierkasse.',
    'Cash needs a receipt from your cash register.',
  ),
  payAll: (count: number, amount: string) =>
    text(
      `Für ${count === 1 ? 'eine Bestellung' : `${count} Bestellungen`} sind zusammen ${amount} eingegangen.`,
      `For ${count === 1 ? 'one order' : `${count} orders`}, ${amount} has arrived in all.`,
    ),
});

export const moneyLabels = defineLabels({
  heading: text('Zahlungen und Erstattungen', 'Payments and refunds'),
  none: text('Noch keine Zahlung.', 'No payment yet.'),
  open: text('Offen', 'Open'),
  date: text('Datum', 'Date'),
  what: text('Vorgang', 'What'),
  amount: text('Betrag', 'Amount'),
  reference: text('Referenz', 'Reference'),
  refund: text('Erstattung', 'Refund'),
  ontoVoucher: text('Zurück auf den Gutschein', 'Back onto the voucher'),
  retry: text('Erneut versuchen', 'Try again'),
  transferred: text('Als überwiesen markieren', 'Mark as transferred'),
  transferHint: (amount: string) =>
    text(
      `Bestätigen Sie erst, wenn Sie ${amount} überwiesen haben. Der Kunde bekommt dann eine E-Mail.`,
      `Confirm only once you have transferred ${amount}. The customer then gets a mail.`,
    ),
  lateHint: text(
    'Sind Ware, Rabattcode und Gutschein noch da, lebt eine verfallene Bestellung wieder auf. Sonst wird der Betrag zur Erstattung fällig.',
    'If goods, coupon and voucher are still there, a lapsed order is revived. Otherwise the amount is due for refund.',
  ),
  tooMuch: text('Was zu viel ist, wird zur Erstattung fällig.', 'What is too much will be due for refund.'),
  status: {
    due: text('Fällig', 'Due'),
    pending: text('Unterwegs', 'Pending'),
    succeeded: text('Erstattet', 'Refunded'),
    failed: text('Fehlgeschlagen', 'Failed'),
  },
});

export const returnLabels = defineLabels({
  takeOut: text('Artikel streichen', 'Take items out'),
  takeBack: text('Zurücknehmen', 'Take back'),
  amountOf: (title: string) => text(`Menge von ${title}`, `Quantity of ${title}`),
  of: (kept: number) => text(`von ${kept}`, `of ${kept}`),
  all: text('Alles', 'All'),
  shipping: (amount: string) => text(`Versandkosten erstatten (${amount})`, `Refund shipping (${amount})`),
  restock: text('Ware zurück ins Lager', 'Put the goods back into stock'),
  reason: text('Grund (intern)', 'Reason (for staff)'),
  value: text('Wert', 'Value'),
  byStripe: text('Zurück über Stripe', 'Back through Stripe'),
  byTransfer: text('Von Ihnen zu überweisen', 'For you to transfer'),
  lessToPay: text('Weniger zu zahlen', 'Less to pay'),
  final: text(
    'Eine ausgestellte Rechnung wird korrigiert. Das lässt sich nicht rückgängig machen.',
    'An issued invoice is corrected. This cannot be undone.',
  ),
});

export const eventLabels = defineLabels({
  placed: text('Bestellt', 'Placed'),
  payment: text('Zahlung eingegangen', 'Payment received'),
  paid: text('Vollständig bezahlt', 'Paid in full'),
  method: text('Zahlungsart geändert', 'Payment method changed'),
  ready: text('Abholbereit', 'Ready for pickup'),
  shipped: text('Versendet', 'Shipped'),
  completed: text('Abgeholt', 'Picked up'),
  reminded: text('An die Zahlung erinnert', 'Reminded to pay'),
  lapsed: text('Mangels Zahlung verfallen', 'Lapsed for want of payment'),
  revived: text('Durch eine späte Zahlung wieder aufgelebt', 'Revived by a late payment'),
  cancelled: text('Storniert', 'Cancelled'),
  returned: text('Zurückgenommen', 'Taken back'),
  refunded: text('Erstattet', 'Refunded'),
  refund_failed: text('Erstattung fehlgeschlagen', 'Refund failed'),
  refund_retried: text('Erstattung erneut versucht', 'Refund tried again'),
  address: text('Adresse korrigiert; vorher:', 'Address corrected; before:'),
  note: text('Notiz', 'Note'),
  tags: text('Schlagwörter geändert', 'Tags changed'),
  waived: text('Ausgebucht', 'Written off'),
  payment_undone: text('Zahlung storniert', 'Payment undone'),
  flag_settled: text('Hinweis erledigt', 'Flag settled'),
});

export const settingsLabels = defineLabels({
  invoices: text('Rechnungen', 'Invoices'),
  invoiceHint: text(
    'Gilt für jede Bestellung, die sich von nun an ändert. Wer auf Rechnung kauft, bekommt sie spätestens beim Versand.',
    'Holds for every order that changes from now on. Whoever buys on invoice gets it when it ships, at the latest.',
  ),
  prepayment: text('Unbezahlte Vorauskasse', 'Unpaid prepayment'),
  daysHint: text(
    'Gezählt ab der Bestellung; 0 schaltet es aus. Verfällt eine Bestellung, gehen Ware, Rabattcode und Gutschein zurück.',
    'Counted from the order; 0 turns it off. When an order lapses, its goods, coupon and voucher go back.',
  ),
  addCarrier: text('Paketdienst hinzufügen', 'Add a carrier'),
  linkHint: text(
    'Im Link steht {number} für die Sendungsnummer.',
    'In the link, {number} stands for the tracking number.',
  ),
  noticeHint: text(
    'Geht mit den AGB und dem Muster-Widerrufsformular an jede Bestätigung. Leer gilt ein Mustertext; lassen Sie ihn prüfen.',
    'Goes with the terms and the model form in every confirmation. If empty, a standard text is used; have it checked.',
  ),
});

export const withdrawalListLabels = defineLabels({
  title: text('Widerrufe', 'Withdrawals'),
  none: text(
    'Wer auf der Website „Vertrag widerrufen“ wählt, steht hier.',
    'Whoever chooses “Withdraw from contract” on the website is listed here.',
  ),
  toOrder: text('Zur Bestellung', 'To the order'),
  unmatched: text('Ohne Bestellung', 'No order'),
  unmatchedHint: text(
    'Nummer und E-Mail passen zu keiner Bestellung. Der Widerruf kann trotzdem gelten; bitte fragen Sie nach.',
    'Number and email match no order. The withdrawal may hold all the same; please ask.',
  ),
});

export const phoneLabels = defineLabels({
  title: text('Telefonische Bestellung', 'Order by phone'),
  knownCustomer: text('Bestehender Kunde', 'Existing customer'),
  alternate: text('Andere Rechnungsadresse', 'Another invoice address'),
  goods: text('Artikel', 'Items'),
  line: text('Zeile', 'Line'),
  product: text('Produkt', 'Product'),
  amount: text('Menge', 'Quantity'),
  addLine: text('Zeile hinzufügen', 'Add a line'),
  bottle: text('Flasche im Karton', 'Bottle in the carton'),
  addBottle: text('Flasche hinzufügen', 'Add a bottle'),
  terms: text('Lieferung und Zahlung', 'Delivery and payment'),
  pickup: text('Wird abgeholt', 'Will be picked up'),
  location: text('Abholort', 'Pickup location'),
  method: text('Zahlungsart', 'Payment method'),
  language: text('Sprache', 'Language'),
  languages: { de: text('Deutsch', 'German'), en: text('Englisch', 'English') },
  price: text('Preis', 'Price'),
  noGoods: text('Wählen Sie ein Produkt, um den Preis zu sehen.', 'Pick a product to see the price.'),
  incomplete: text(
    'Es fehlt noch etwas. Bitte prüfen Sie die Artikel und die markierten Felder.',
    'Something is missing. Please check the items and the marked fields.',
  ),
  waiting: (count: number) =>
    text(
      `Aufgenommene Bestellungen, die auf den Server warten: ${count}`,
      `Orders taken that are waiting for the server: ${count}`,
    ),
});
