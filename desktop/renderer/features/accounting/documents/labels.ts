import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const editorLabels = defineLabels({
  findCustomer: text('Kunde suchen oder anlegen', 'Find or add a customer'),
  addCustomer: (name: string) => text(`„${name}“ als neuen Kunden anlegen`, `Add “${name}” as a new customer`),
  openCustomer: (name: string) => text(`Kunde: ${name}`, `Customer: ${name}`),
  unlink: text('Lösen', 'Unlink'),
  saveAsCustomer: text('Als Kunden speichern', 'Save as a customer'),
  lookAlike: (name: string) => text(`Meinen Sie den Kunden „${name}“?`, `Do you mean the customer “${name}”?`),
  useCustomer: text('Diesen verwenden', 'Use this one'),
  otherAddress: text('Adresse des Kunden', 'The customer’s address'),
  otherContact: text('Ansprechperson des Kunden', 'The customer’s contact'),
  mainAddress: text('Hauptadresse', 'Main address'),
  details: text('Angaben', 'Details'),
  texts: text('Texte', 'Texts'),
  dayOfIssuing: text('Tag der Ausstellung', 'Day of issuing'),
  noExemption: text('Keine', 'None'),
  hasTerms: text('Zahlungsziel angeben', 'State payment terms'),
  addLine: text('Position hinzufügen', 'Add a line'),
  addHeading: text('Überschrift hinzufügen', 'Add a heading'),
  heading: text('Überschrift', 'Heading'),
  findArticle: text('Artikel suchen oder frei eingeben', 'Find an item, or type freely'),
  line: (position: number) => text(`Position ${position}`, `Line ${position}`),
  lineMenu: text('Weitere Aktionen', 'More actions'),
  removeLine: text('Position entfernen', 'Remove the line'),
  lineRemoved: text('Die Position ist entfernt.', 'The line is removed.'),
  moveUp: text('Nach oben', 'Move up'),
  moveDown: text('Nach unten', 'Move down'),
  addDescription: text('Beschreibung hinzufügen', 'Add a description'),
  removeFactor: (title: string) => text(`Zuschlag „${title}“ entfernen`, `Remove the surcharge “${title}”`),
  returned: text('Menge zurück', 'Quantity back'),
  shippingBack: text('Versand zurück', 'Shipping back'),
  keys: text(
    'Enter: neue Position · Alt+↑/↓: verschieben · Alt+Entf: entfernen · Strg+Enter: ausstellen',
    'Enter: new line · Alt+↑/↓: move · Alt+Del: remove · Ctrl+Enter: issue',
  ),
  lineLimit: (limit: number) =>
    text(`Ein Beleg hat höchstens ${limit} Positionen.`, `A document has at most ${limit} lines.`),
  shares: {
    shipping: text('ohne Anteil am Gesamtrabatt', 'no share of the overall discount'),
    nothing: text('ohne Anteil an Rabatt und Versand', 'no share of discount and shipping'),
  },
  deducted: (number: string) => text(`Abzüglich Anzahlung ${number}`, `Less deposit ${number}`),
  fixFields: text('Bitte prüfen Sie die markierten Felder.', 'Please check the marked fields.'),
  frozenAfterwards: text(
    'Der Beleg bekommt seine Nummer und lässt sich danach nicht mehr ändern.',
    'The document gets its number, and cannot be changed afterwards.',
  ),
  fromOwnSeries: (code: string) =>
    text(
      `Dieses Gerät vergibt die Nummer selbst, aus dem Nummernkreis ${code}.`,
      `This device gives the number itself, from the series ${code}.`,
    ),
  waitsForServer: text(
    'Sie sind offline. Der Beleg wird ausgestellt, sobald der Server erreichbar ist; bis dahin steht „Entwurf“ auf dem PDF.',
    'You are offline. The document is issued as soon as the server can be reached; until then the PDF says “Draft”.',
  ),
  openConflicts: text(
    'Zu diesem Entwurf ist noch ein Konflikt offen. Auf den Beleg kommt, was derzeit gilt.',
    'This draft still has an open conflict. The document takes what stands now.',
  ),
});

export const documentLabels = defineLabels({
  notSentYet: text(
    'Dieser Beleg ist gültig. Er liegt bisher nur auf diesem Gerät und wird beim nächsten Abgleich gesendet.',
    'This document is valid. So far it is only on this device, and is sent with the next sync.',
  ),
  nextSteps: text('Weiter mit', 'Next steps'),
  related: text('Zugehörige Belege', 'Related documents'),
  nothingRelated: text('Dazu gibt es noch keinen Beleg.', 'There is no document for this yet.'),
  shopOrder: text('Bestellung', 'Shop order'),
  progress: text('Fortschritt', 'Progress'),
  open: text('Offen', 'Open'),
  take: text('Übernehmen', 'Take'),
  takeOf: (title: string) => text(`Menge von ${title}`, `Quantity of ${title}`),
  takeHint: text('Für einen Teil verringern Sie die Mengen.', 'For a part, lower the quantities.'),
  takesAllOpen: text(
    'Alle offenen Positionen werden übernommen; kürzen Sie sie im Entwurf.',
    'All open lines are taken; cut them down in the draft.',
  ),
  createDeposit: text('Anzahlung verrechnen', 'Invoice a deposit'),
  depositPercent: text('Anzahlung in %', 'Deposit in %'),
  copyAs: text('Kopieren als', 'Copy as'),
  useTemplate: text('Verwenden für', 'Use for'),
  cancelInvoice: text('Stornieren', 'Cancel the invoice'),
  restoreInvoice: text('Als neuen Entwurf wiederherstellen', 'Restore as a new draft'),
  history: text('Verlauf', 'History'),
  drafted: text('Entwurf angelegt', 'Draft created'),
  lastEdited: text('Zuletzt bearbeitet', 'Last edited'),
  issued: text('Ausgestellt', 'Issued'),
  followedBy: (document: string) => text(`${document} ausgestellt`, `${document} issued`),
  addTask: text('Aufgabe hinzufügen', 'Add a task'),
  addNote: text('Notiz hinzufügen', 'Add a note'),
  removeEntry: (title: string) => text(`„${title}“ entfernen`, `Remove “${title}”`),
  internal: text('Wird nicht gedruckt.', 'Not printed.'),
});

export const coveredLabels = defineLabels({
  order: text('Beauftragt', 'Ordered'),
  delivery: text('Geliefert', 'Delivered'),
  invoice: text('Verrechnet', 'Invoiced'),
  correction: text('Korrigiert', 'Corrected'),
});

export const stateChangeLabels = defineLabels({
  cancelled: text('Stornieren', 'Cancel the document'),
  closed: text('Rest abschließen', 'Close the rest'),
  active: text('Wiederherstellen', 'Restore'),
});

export const stateEventLabels = defineLabels({
  cancelled: text('Storniert', 'Cancelled'),
  closed: text('Abgeschlossen', 'Closed'),
  active: text('Wiederhergestellt', 'Restored'),
});

export const languageLabels = defineLabels({
  de: text('Deutsch', 'German'),
  en: text('Englisch', 'English'),
});
