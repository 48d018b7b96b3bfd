import { defineLabels, text } from '../../kernel/labels';

export const salesLabels = defineLabels({
  order: text('Bestellung', 'Shop order'),
  changeState: text('Status der Bestellung ändern', 'Change the order’s state'),
  impossibleState: text('In diesen Status kann die Bestellung nicht wechseln.', 'The order cannot move to this state.'),
});

export const orderStateLabels = defineLabels({
  awaiting_payment: text('Zahlung offen', 'Awaiting payment'),
  paid: text('Bezahlt', 'Paid'),
  shipped: text('Versendet', 'Shipped'),
  cancelled: text('Storniert', 'Cancelled'),
});

export const paymentLabels = defineLabels({
  advancepayment: text('Vorauskasse', 'Prepayment'),
});
