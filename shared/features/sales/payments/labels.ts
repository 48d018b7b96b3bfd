import { defineLabels, text } from '../../../kernel/labels';
import { formatMoney, type Cents } from '../../../kernel/money';

export const stripeLabels = defineLabels({
  charge: text('Stripe-Zahlung', 'Stripe charge'),
  lineName: (number: string) => text(`Bestellung ${number}`, `Order ${number}`),
  noKeys: text('Stripe ist nicht eingerichtet.', 'Stripe is not set up.'),
  down: text('Stripe antwortet gerade nicht.', 'Stripe is not answering at the moment.'),
  badSignature: text('Die Signatur stimmt nicht.', 'The signature does not match.'),
});

/** For the buyer. */
export const payProblems = defineLabels({
  down: text(
    'Die Online-Zahlung ist gerade nicht erreichbar. Ihre Bestellung bleibt reserviert. Bitte versuchen Sie es gleich noch einmal.',
    'Online payment cannot be reached right now. Your order stays reserved. Please try again in a moment.',
  ),
  refused: text(
    'Diese Zahlungsart ist für Ihre Bestellung leider nicht möglich. Bitte wählen Sie eine andere.',
    'This payment method is not possible for your order. Please choose another.',
  ),
  tooMany: text(
    'Das waren zu viele Versuche. Bitte wählen Sie eine Zahlungsart ohne Online-Zahlung, oder bestellen Sie neu.',
    'That was too many attempts. Please choose a method that is not online, or order again.',
  ),
});

/** For staff, on the order. */
export const stripeFlags = defineLabels({
  refused: (reason: string) =>
    text(`Stripe hat die Zahlung nicht begonnen: ${reason}`, `Stripe did not begin the payment: ${reason}`),
  mismatch: (paid: string, asked: Cents) =>
    text(
      `Stripe meldet ${paid} statt ${formatMoney(asked, 'de')}. Die Bestellung gilt nicht als bezahlt; bitte prüfen Sie die Zahlung bei Stripe.`,
      `Stripe reports ${paid} in place of ${formatMoney(asked, 'en')}. The order does not count as paid; please check the payment at Stripe.`,
    ),
  dispute: (amount: Cents, reason: string) =>
    text(
      `Die Zahlung über ${formatMoney(amount, 'de')} wird angefochten (${reason}). Bitte antworten Sie bei Stripe, und versenden Sie bis dahin nichts.`,
      `The payment of ${formatMoney(amount, 'en')} is disputed (${reason}). Please answer at Stripe, and ship nothing until then.`,
    ),
  foreignRefund: (amount: Cents) =>
    text(
      `Direkt bei Stripe wurden ${formatMoney(amount, 'de')} erstattet. In der Bestellung und ihrer Rechnung fehlt das.`,
      `${formatMoney(amount, 'en')} was refunded at Stripe itself. The order and its invoice do not show that.`,
    ),
  refundStuck: (amount: Cents) =>
    text(
      `Ob Stripe die Erstattung von ${formatMoney(amount, 'de')} ausgeführt hat, ist noch ungewiss. Presshaus versucht es weiter; bitte erstatten Sie nicht von Hand.`,
      `It is still uncertain whether Stripe carried out the refund of ${formatMoney(amount, 'en')}. Presshaus keeps trying; please do not refund by hand.`,
    ),
  noOrder: (session: string) =>
    text(
      `Stripe meldet eine Zahlung zu einer Bestellung, die es hier nicht gibt (${session}).`,
      `Stripe reports a payment for an order that does not exist here (${session}).`,
    ),
});

export const fakePayLabels = defineLabels({
  title: text('Testzahlung', 'Test payment'),
  notStripe: text(
    'Das ist nicht Stripe, sondern eine Nachbildung zum Ausprobieren. Es fließt kein Geld, und niemand fragt nach einer Karte.',
    'This is not Stripe but an imitation to try things out. No money moves, and nobody asks for a card.',
  ),
  pay: text('Bezahlen', 'Pay'),
  decline: text('Karte ablehnen lassen', 'Have the card declined'),
  delay: text('Verzögert bezahlen (eine Minute)', 'Pay with a delay (one minute)'),
  cancel: text('Abbrechen und zurück zum Shop', 'Cancel and return to the shop'),
  declined: text('Ihre Karte wurde abgelehnt.', 'Your card was declined.'),
  over: text('Diese Zahlung ist abgeschlossen oder abgelaufen.', 'This payment is finished or has expired.'),
});
