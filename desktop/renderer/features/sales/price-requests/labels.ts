import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  requests: text('Preisanfragen', 'Price requests'),
  newRequest: text('Neue Preisanfrage', 'New price request'),
  none: text(
    'Hier kommen Anfragen aus dem Shop an. Eine telefonische tragen Sie selbst ein.',
    'Requests from the shop arrive here. Enter one that came by phone yourself.',
  ),
  from: text('Von', 'From'),
  received: text('Eingelangt', 'Received'),
  addLine: text('Produkt hinzufügen', 'Add a product'),
  makeOffer: text('Angebot erstellen', 'Create offer'),
  openOffer: text('Zum Angebot', 'Open the offer'),
  goesTo: (name: string) =>
    text(`Das Angebot geht an den Kunden „${name}“.`, `The offer goes to the customer “${name}”.`),
  newCustomer: text('Mit dem Angebot wird ein neuer Kunde angelegt.', 'The offer will create a new customer.'),
  alike: (name: string) =>
    text(
      `„${name}“ heißt ähnlich. Wählen Sie diesen Kunden, falls es derselbe ist.`,
      `“${name}” has a similar name. Choose that customer if it is the same.`,
    ),
  answers: (day: string) => text(`Zur Preisanfrage vom ${day}`, `To the price request of ${day}`),
});

export const stateLabels = defineLabels({
  open: text('Offen', 'Open'),
  drafted: text('Entwurf', 'Drafted'),
  offered: text('Angeboten', 'Offered'),
  closed: text('Erledigt', 'Done'),
});
