// Apart from `labels.ts`, so that they stay out of the browser's scripts.
import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const summaryLabels = defineLabels({
  change: {
    details: text('Angaben ändern', 'Change details'),
    delivery: text('Lieferung ändern', 'Change delivery'),
    payment: text('Zahlungsart ändern', 'Change payment method'),
    cart: text('Warenkorb ändern', 'Change cart'),
  },
  acceptTerms: text(
    'Ich akzeptiere die AGB und habe die Hinweise zum Widerruf gelesen.',
    'I accept the terms and have read the withdrawal notice.',
  ),
  readTerms: text('AGB und Widerruf lesen (neuer Tab)', 'Read terms and withdrawal (new tab)'),
  acceptAge: text('Ich bin mindestens 18 Jahre alt.', 'I am 18 or older.'),
  guarantee: text('Gesetzliche Gewährleistung', 'Legal guarantee'),
  guaranteeText: text(
    'Für Waren, die in der EU verkauft werden, haben Verbraucher mindestens zwei Jahre Gewährleistung. Entspricht die Ware nicht der Beschreibung oder ist sie mangelhaft, bekommen Sie kostenlos Verbesserung oder Ersatz, sonst einen Preisnachlass oder Ihr Geld zurück. Wenden Sie sich dazu möglichst bald mit Ihrer Rechnung an uns.',
    'Consumers have a legal guarantee of at least two years on goods sold in the EU. If the goods are faulty or not as described, you get a free repair or replacement, or else a lower price or your money back. Please contact us as soon as you can, with your invoice.',
  ),
  guaranteeMore: text('Ihre Rechte bei Your Europe (neuer Tab)', 'Your rights at Your Europe (new tab)'),
  toStripe: text('Danach leiten wir Sie zur Zahlung weiter.', 'We will then take you to the payment.'),
  order: text('zahlungspflichtig bestellen', 'Order with obligation to pay'),
});

export const payLabels = defineLabels({
  title: text('Die Zahlung ist noch offen', 'Your payment is still open'),
  open: (number: string, total: string) =>
    text(
      `Ihre Bestellung ${number} über ${total} ist reserviert, aber noch nicht bezahlt.`,
      `Your order ${number} for ${total} is reserved, but not paid yet.`,
    ),
  lapsedTitle: text('Die Bestellung gilt nicht mehr', 'This order no longer stands'),
  lapsed: (number: string) =>
    text(
      `Ihre Bestellung ${number} wurde nicht bezahlt und ist storniert. Ihre Artikel und Angaben haben wir aufgehoben.`,
      `Your order ${number} was not paid and is cancelled. We have kept your items and details.`,
    ),
  goOn: text('Mit dieser Zahlungsart fortfahren', 'Continue with this method'),
  giveUp: text('Bestellung verwerfen und zurück zum Warenkorb', 'Discard the order and return to the cart'),
  restore: text('Zurück zum Warenkorb', 'Return to the cart'),
  toOrder: text('Bestellung ansehen', 'See the order'),
});
