import { defineLabels, text, type Text } from '../../kernel/labels';
import { formatMoney, type Cents } from '../../kernel/money';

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

export const cartLabels = defineLabels({
  noItem: text('Es wurde kein Artikel angegeben.', 'no item'),
  notOnSale: text('Diesen Artikel gibt es nicht im Shop.', 'this item is not on sale'),
  repeatedItem: text('Ein Artikel steht in zwei Zeilen.', 'an item is on two lines'),
  unknownCode: text('Diesen Code kennen wir nicht.', 'this code is not known'),
  gone: text('nicht mehr im Sortiment', 'no longer on sale'),
  soldOut: text('ausverkauft', 'sold out'),
  onlyLeft: (amount: number) => text(`nur noch ${amount} verfügbar`, `only ${amount} left`),
});

export const checkoutLabels = defineLabels({
  closed: text('Der Shop ist derzeit geschlossen.', 'The shop is closed at the moment.'),
  emptyCart: text('Ihr Warenkorb ist leer.', 'Your cart is empty.'),
  lineProblem: (title: string, note: Text) => text(`${title}: ${note.de}`, `${title}: ${note.en}`),
  noShipping: text(
    'In dieses Land können wir diese Bestellung leider nicht liefern.',
    'We cannot ship this order to this country.',
  ),
  choosePayment: text('Bitte wählen Sie eine Zahlungsart.', 'Please select a payment method !'),
  paymentOff: text(
    'Diese Zahlungsart bieten wir derzeit nicht an.',
    'This payment method is not offered at the moment.',
  ),
  acceptTerms: text(
    'Bitte akzeptieren Sie die Geschäftsbedingungen.',
    'You must accept the terms and conditions to proceed',
  ),
  acceptAge: text(
    'Bitte bestätigen Sie, dass Sie mindestens 18 Jahre alt sind.',
    'Please confirm that you are 18 or older.',
  ),
  totalChanged: (total: Cents) =>
    text(
      `Die Summe hat sich auf ${formatMoney(total, 'de')} geändert. Bitte prüfen Sie Ihre Bestellung noch einmal.`,
      `The total has changed to ${formatMoney(total, 'en')}. Please check your order again.`,
    ),
});

export const shopPageLabels = defineLabels({
  closed: text('Wir machen Pause', 'We are taking a break'),
  failed: text('Das hat nicht geklappt', 'That did not work'),
  cartChanged: text(
    'Warenkorb oder Angaben haben sich inzwischen geändert. Bitte prüfen Sie alles noch einmal.',
    'The cart or your details have changed meanwhile. Please check everything again.',
  ),
  notOrdered: (reason: Text) =>
    text(`Es wurde noch nichts bestellt. ${reason.de}`, `Nothing was ordered yet. ${reason.en}`),
});
