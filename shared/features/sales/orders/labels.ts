import { defineLabels, text, type Text } from '../../../kernel/labels';
import { formatMoney, type Cents } from '../../../kernel/money';

export const orderStateLabels = defineLabels({
  awaiting_payment: text('Wartet auf Zahlung', 'Awaiting payment'),
  confirmed: text('Bestätigt', 'Confirmed'),
  paid: text('In Bearbeitung', 'In progress'),
  ready: text('Abholbereit', 'Ready for pickup'),
  shipped: text('Versendet', 'Shipped'),
  completed: text('Abgeschlossen', 'Completed'),
  cancelled: text('Storniert', 'Cancelled'),
});

export const paymentStateLabels = defineLabels({
  open: text('Offen', 'Open'),
  partly_paid: text('Teils bezahlt', 'Partly paid'),
  paid: text('Bezahlt', 'Paid'),
  refund_due: text('Erstattung offen', 'Refund due'),
  partly_refunded: text('Teils erstattet', 'Partly refunded'),
  refunded: text('Erstattet', 'Refunded'),
  void: text('Entfällt', 'Nothing due'),
});

export const commandLabels = defineLabels({
  bookPayment: text('Zahlung buchen', 'Book a payment'),
  refund: text('Erstatten', 'Refund'),
  settleRefund: text('Erstattung erledigen', 'Settle the refund'),
  correctAddress: text('Adresse korrigieren', 'Correct the address'),
  invoice: text('Rechnung ausstellen', 'Issue the invoice'),
  addNote: text('Notiz hinzufügen', 'Add a note'),
  setTags: text('Schlagwörter ändern', 'Change tags'),
  settleFlag: text('Erledigt', 'Done'),
  takeOrder: text('Bestellung aufnehmen', 'Take the order'),
});

export const orderProblems = defineLabels({
  unpaid: text('Diese Bestellung ist noch nicht bezahlt.', 'This order is not paid yet.'),
  nothingOpen: text('Für diese Bestellung ist nichts zu zahlen.', 'There is nothing to pay for this order.'),
  methodFixed: text('Die Zahlungsart lässt sich nicht mehr ändern.', 'The payment method can no longer be changed.'),
  pickupOnly: text('Bei Abholung zahlen kann nur, wer abholt.', 'Only an order that is picked up can be paid then.'),
  voucherNeedsEmail: text('Gutscheine werden per E-Mail zugestellt.', 'Vouchers are delivered by email.'),
  nothingChosen: text('Bitte wählen Sie, was zurückgeht.', 'Please choose what goes back.'),
  moreThanKept: (title: string, kept: number) =>
    text(`Von „${title}“ können nur ${kept} zurückgehen.`, `Only ${kept} of “${title}” can go back.`),
  shippingRefunded: text('Es sind keine Versandkosten mehr zu erstatten.', 'There is no shipping left to refund.'),
  refundNotOpen: text(
    'Diese Erstattung ist erledigt oder wird gerade ausgeführt.',
    'This refund is done, or is being carried out.',
  ),
  alreadyGone: text('Die Bestellung ist schon versendet oder storniert.', 'The order is already shipped or cancelled.'),
  countryFixed: text(
    'Land und UID bestimmen Versandkosten und Steuer. Bitte stornieren Sie, und nehmen Sie die Bestellung neu auf.',
    'Country and VAT id decide shipping costs and tax. Please cancel, and take the order anew.',
  ),
  invoiced: text(
    'Die Rechnung ist schon ausgestellt. Stornieren Sie diese zuerst.',
    'The invoice is already issued. Cancel that first.',
  ),
  unknownCarrier: text('Dieser Paketdienst steht nicht in den Einstellungen.', 'This carrier is not in the settings.'),
});

const withMoney = (amount: Cents, de: string, en: string): Text =>
  text(de.replace('#', formatMoney(amount, 'de')), en.replace('#', formatMoney(amount, 'en')));

export const flagLabels = defineLabels({
  latePayment: (amount: Cents) =>
    withMoney(
      amount,
      '# kamen erst nach dem Storno oder Verfall an und gehen zurück.',
      '# arrived after the order was cancelled or lapsed, and goes back.',
    ),
  paymentUndone: (amount: Cents) =>
    withMoney(
      amount,
      'Die Zahlung von # wurde storniert, aber Ware oder Gutschein sind schon unterwegs.',
      'The payment of # was undone, but goods or a voucher are on their way already.',
    ),
  overpaid: (amount: Cents) =>
    withMoney(amount, 'Es wurden # zu viel bezahlt, die zurückgehen.', '# too much was paid, and goes back.'),
  refundFailed: (amount: Cents) =>
    withMoney(
      amount,
      'Die Erstattung von # ist fehlgeschlagen. Wiederholen Sie sie, oder überweisen Sie den Betrag.',
      'The refund of # failed. Try it again, or transfer the amount.',
    ),
  partPaid: (amount: Cents) =>
    withMoney(
      amount,
      'Die Zahlungsfrist ist um, und es fehlen noch #. Wegen der Teilzahlung verfällt die Bestellung nicht.',
      'The time to pay is over, and # is still missing. Because of the part payment, the order does not lapse.',
    ),
  noDocument: (reason: Text) =>
    text(
      `Rechnung oder Korrektur konnte nicht ausgestellt werden: ${reason.de}`,
      `The invoice or correction could not be issued: ${reason.en}`,
    ),
  invoiceStands: text(
    'Die Bestellung ist storniert, aber eine Rechnung dazu ist noch nicht ganz korrigiert.',
    'The order is cancelled, but an invoice for it is not wholly corrected.',
  ),
  correctionDiffers: (amount: Cents) =>
    withMoney(
      amount,
      'Die Rechnungskorrektur weicht um # von der Erstattung ab, weil die Rechnung von der Bestellung abweicht.',
      'The correction differs from the refund by #, because the invoice differs from the order.',
    ),
});
