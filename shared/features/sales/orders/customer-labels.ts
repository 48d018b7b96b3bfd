import { defineLabels, text } from '../../../kernel/labels';

/** What the order's mails and its page both say. */
export const transferLabels = defineLabels({
  heading: text('Bitte überweisen Sie', 'Please transfer'),
  askForAccount: text('Unsere Bankverbindung erhalten Sie auf Anfrage.', 'Please ask us for our bank details.'),
  amount: text('Betrag', 'Amount'),
  recipient: text('Empfänger', 'Recipient'),
  iban: text('IBAN', 'IBAN'),
  bic: text('BIC', 'BIC'),
  reference: text('Verwendungszweck', 'Reference'),
  until: text('Zahlbar bis', 'To be paid by'),
  scan: text('QR-Code für Ihre Banking-App', 'QR code for your banking app'),
});

export const nextStepLabels = defineLabels({
  shipWhenPaid: text('Wir versenden, sobald Ihre Zahlung eingelangt ist.', 'We ship once your payment has arrived.'),
  pickupWhenPaid: text(
    'Sobald Ihre Zahlung eingelangt ist, stellen wir die Ware zur Abholung bereit.',
    'Once your payment has arrived, we get the goods ready for pickup.',
  ),
  vouchersWhenPaid: text(
    'Gutscheine senden wir per E-Mail, sobald Ihre Zahlung eingelangt ist.',
    'We send vouchers by email once your payment has arrived.',
  ),
  packing: text(
    'Wir packen Ihre Bestellung und melden uns, sobald sie unterwegs ist.',
    'We are packing your order, and will tell you when it is on its way.',
  ),
  preparing: text(
    'Wir melden uns, sobald Sie Ihre Bestellung abholen können.',
    'We will tell you when you can pick up your order.',
  ),
  ready: text('Ihre Bestellung liegt zur Abholung bereit.', 'Your order is ready to be picked up.'),
  shipped: text('Ihre Bestellung ist unterwegs.', 'Your order is on its way.'),
  pickedUp: text('Ihre Bestellung wurde abgeholt.', 'Your order has been picked up.'),
  vouchersSent: text('Gutscheine erhalten Sie in einer eigenen E-Mail.', 'You get vouchers in a separate email.'),
  lapsed: text(
    'Wir haben die Bestellung storniert, weil Ihre Zahlung nicht rechtzeitig eingelangt ist.',
    'We have cancelled the order, because your payment did not arrive in time.',
  ),
  cancelled: text('Die Bestellung wurde storniert.', 'The order has been cancelled.'),
});

export const orderMailLabels = defineLabels({
  subjects: {
    confirmation: (number: string) => text(`Ihre Bestellung ${number}`, `Your order ${number}`),
    method: (number: string) =>
      text(`Neue Zahlungsart für Bestellung ${number}`, `New payment method for order ${number}`),
    paid: (number: string) => text(`Zahlung für Bestellung ${number} erhalten`, `Payment for order ${number} received`),
    shipped: (number: string) => text(`Bestellung ${number} ist unterwegs`, `Order ${number} is on its way`),
    ready: (number: string) => text(`Bestellung ${number} ist abholbereit`, `Order ${number} is ready for pickup`),
    reminded: (number: string) =>
      text(`Zahlungserinnerung zu Bestellung ${number}`, `Payment reminder for order ${number}`),
    lapsed: (number: string) => text(`Bestellung ${number} ist verfallen`, `Order ${number} has lapsed`),
    cancelled: (number: string) => text(`Bestellung ${number} wurde storniert`, `Order ${number} was cancelled`),
    refunded: (number: string) => text(`Erstattung zu Bestellung ${number}`, `Refund for order ${number}`),
  },
  greeting: (name: string) => text(`Guten Tag ${name},`, `Hello ${name},`),
  thanks: (day: string) => text(`vielen Dank für Ihre Bestellung vom ${day}.`, `Thank you for your order of ${day}.`),
  about: (number: string) =>
    text(`es gibt Neues zu Ihrer Bestellung ${number}.`, `There is news about your order ${number}.`),
  paid: text('Ihre Zahlung ist eingelangt, vielen Dank.', 'Your payment has arrived, thank you.'),
  payAtPickup: (amount: string) =>
    text(`Bitte zahlen Sie ${amount} bei der Abholung.`, `Please pay ${amount} when you pick it up.`),
  reminder: text(
    'Ihre Zahlung ist noch nicht bei uns eingelangt. Falls Sie inzwischen überwiesen haben, ist alles in Ordnung.',
    'Your payment has not reached us yet. If you have transferred it meanwhile, all is well.',
  ),
  refunded: (amount: string) =>
    text(
      `Wir haben Ihnen ${amount} erstattet. Bis zur Gutschrift auf Ihrem Konto können einige Tage vergehen.`,
      `We have refunded ${amount} to you. It may take a few days to reach your account.`,
    ),
  refundFollows: (amount: string) => text(`Wir erstatten Ihnen ${amount}.`, `We will refund ${amount} to you.`),
  ontoVoucher: (amount: string) =>
    text(`${amount} sind wieder auf Ihrem Gutschein.`, `${amount} is back on your voucher.`),
  moreLines: (count: number) =>
    text(`… und ${count} weitere Zeilen, siehe Link unten`, `… and ${count} more lines, see the link below`),
  discount: text('Rabatt', 'Discount'),
  shipping: text('Versand', 'Shipping'),
  vatRemoved: text('Abzüglich Umsatzsteuer', 'Less VAT'),
  vat: {
    inclusive: (rate: string) => text(`Darin ${rate} % USt.`, `Including ${rate}% VAT`),
    exclusive: (rate: string) => text(`Zuzüglich ${rate} % USt.`, `Plus ${rate}% VAT`),
  },
  total: text('Gesamt', 'Total'),
  voucher: text('Gutschein', 'Voucher'),
  rest: text('Restbetrag', 'Remainder'),
  method: text('Zahlungsart', 'Payment method'),
  shipTo: text('Lieferadresse', 'Shipping address'),
  billTo: text('Rechnungsadresse', 'Invoice address'),
  pickupAt: text('Abholung', 'Pickup'),
  comment: text('Ihre Anmerkung', 'Your comment'),
  giftMessage: text('Grußbotschaft', 'Gift message'),
  carrier: text('Paketdienst', 'Carrier'),
  tracking: text('Sendungsnummer', 'Tracking number'),
  codeAttached: text(
    'Den QR-Code für Ihre Banking-App finden Sie im Anhang.',
    'The QR code for your banking app is attached.',
  ),
  codeFile: text('Zahlungscode.png', 'Payment code.png'),
  legalAttached: text(
    'Im Anhang finden Sie unsere AGB und die Widerrufsbelehrung samt Muster-Widerrufsformular.',
    'Attached are our terms, and the withdrawal notice with the model form.',
  ),
  link: text('Ihre Bestellung im Internet', 'Your order online'),
  regards: text('Mit freundlichen Grüßen', 'Kind regards'),
});

export const orderNoticeLabels = defineLabels({
  placed: (number: string, name: string) =>
    text(`Neue Bestellung ${number} von ${name}`, `New order ${number} from ${name}`),
  noSender: text(
    'E-Mails zu Bestellungen warten, weil in den Einstellungen die E-Mail-Adresse des Betriebs fehlt.',
    'Mails about orders are waiting, because the settings lack the business’s email address.',
  ),
});
