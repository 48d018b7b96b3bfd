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
  showAllOf: (count: number) => text(`Alle ${count} ansehen`, `View all ${count}`),
  overdue: text('Überfällige Rechnungen', 'Overdue invoices'),
  nothingOverdue: text('Keine Rechnung ist überfällig.', 'No invoice is overdue.'),
  unread: text('Ungelesene Nachrichten', 'Unread messages'),
  allRead: text('Alles gelesen.', 'All have been read.'),
  unsynced: (count: number) => text(`Beim Abgleich zu klären: ${count}`, `To settle in the sync: ${count}`),
  flaggedOrders: (count: number) => text(`Bestellungen zu prüfen: ${count}`, `Orders to check: ${count}`),
  failedMails: (count: number) =>
    text(`E-Mails, die nicht hinausgingen: ${count}`, `Emails that did not go out: ${count}`),
  stuckDevices: (count: number) =>
    text(
      `Geräte, deren Arbeit seit über einem Tag aussteht: ${count}`,
      `Devices whose work has been missing for over a day: ${count}`,
    ),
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

export const liveLabels = defineLabels({
  title: (missing: number) => text(`Bevor es losgeht: noch ${missing} offen`, `Before going live: ${missing} to do`),
  done: text('Erledigt', 'Done'),
  open: text('Offen', 'To do'),
  checks: {
    business: text('Name und Anschrift des Betriebs eintragen', 'Enter the business’s name and address'),
    uid: text('UID-Nummer eintragen', 'Enter the VAT id'),
    bank: text('Bankverbindung eintragen', 'Enter the bank account'),
    vat: text('Steuergruppen anlegen', 'Add VAT groups'),
    shipping: text('Versandkosten festlegen', 'Set shipping costs'),
    payment: text('Eine Zahlungsart einschalten', 'Turn on a payment method'),
    mail: text('Ein Postfach einrichten', 'Set up a mailbox'),
    domain: text('Adresse der Website eintragen', 'Enter the website’s address'),
    legal: text('Die vier Rechtstexte prüfen und veröffentlichen', 'Review and publish the four legal texts'),
    product: text('Das erste Produkt anlegen', 'Add the first product'),
    open: text('Den Shop öffnen', 'Open the shop'),
  },
});
