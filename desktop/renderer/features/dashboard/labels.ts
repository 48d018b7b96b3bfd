import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  overview: text('Übersicht', 'Overview'),
  welcome: (name: string) => text(`Willkommen ${name} !`, `Welcome ${name}!`),
  openOrders: text('Offene Bestellungen', 'Open orders'),
  noOpenOrders: text('Alle Bestellungen sind erledigt.', 'All orders are dealt with.'),
  drafts: text('Entwürfe', 'Drafts'),
  noDrafts: text('Kein Entwurf wartet.', 'No draft is waiting.'),
  nextInCellar: text('Als Nächstes im Keller', 'Next in the cellar'),
  nothingPlanned: text('Es ist nichts geplant.', 'Nothing is planned.'),
  showAll: text('Alle ansehen', 'View all'),
  troubled: (count: number) =>
    text(
      count === 1 ? 'Ein Termin im Keller ist zu klären.' : `${count} Termine im Keller sind zu klären.`,
      count === 1 ? 'One plan in the cellar needs attention.' : `${count} plans in the cellar need attention.`,
    ),
  flagged: (count: number) =>
    text(
      count === 1 ? 'Eine Rechnung muss geprüft werden.' : `${count} Rechnungen müssen geprüft werden.`,
      count === 1 ? 'One invoice needs review.' : `${count} invoices need review.`,
    ),
});
