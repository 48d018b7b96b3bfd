import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  invoices: text('Rechnungen', 'Invoices'),
  invoice: (number: string) => text(`Rechnung ${number}`, `Invoice ${number}`),
  draftInvoice: text('Rechnungsentwurf', 'Draft invoice'),
  newInvoice: text('Neue Rechnung', 'New invoice'),
  noInvoices: text(
    'Schreiben Sie eine neue Rechnung, oder erstellen Sie eine aus einer Bestellung.',
    'Write a new invoice, or make one from an order.',
  ),
  noRecipient: text('Ohne Empfänger', 'No recipient'),
  number: text('Nummer', 'Number'),
  total: text('Betrag', 'Total'),
  details: text('Angaben', 'Details'),
  dayOfIssuing: text('Tag der Ausstellung', 'Day of issuing'),
  noExemption: text('Keine', 'None'),
  addLine: text('Position hinzufügen', 'Add a line'),
  line: (position: number) => text(`Position ${position}`, `Line ${position}`),
  removeLine: text('Position entfernen', 'Remove the line'),
  createInvoice: text('Rechnung erstellen', 'Create invoice'),
  notInvoiced: text('Zu dieser Bestellung gibt es noch keine Rechnung.', 'This order has no invoice yet.'),
  fromOrder: (number: string) => text(`Zur Bestellung ${number}`, `To order ${number}`),
  fixFields: text('Bitte prüfen Sie die markierten Felder.', 'Please check the marked fields.'),
  frozenAfterwards: text(
    'Die Rechnung bekommt ihre Nummer und lässt sich danach nicht mehr ändern.',
    'The invoice gets its number, and cannot be changed afterwards.',
  ),
  fromOwnSeries: (code: string) =>
    text(
      `Dieses Gerät vergibt die Nummer selbst, aus dem Nummernkreis ${code}.`,
      `This device gives the number itself, from the series ${code}.`,
    ),
  waitsForServer: text(
    'Sie sind offline. Die Rechnung wird ausgestellt, sobald der Server erreichbar ist; bis dahin steht „Entwurf“ auf dem PDF.',
    'You are offline. The invoice is issued as soon as the server can be reached; until then the PDF says “Draft”.',
  ),
  openConflicts: text(
    'Zu diesem Entwurf ist noch ein Konflikt offen. Auf die Rechnung kommt, was derzeit gilt.',
    'This draft still has an open conflict. The invoice takes what stands now.',
  ),
  issuedBy: (name: string, time: string) => text(`Ausgestellt von ${name} am ${time}`, `Issued by ${name} on ${time}`),
  notSentYet: text(
    'Diese Rechnung ist gültig. Sie liegt bisher nur auf diesem Gerät und wird beim nächsten Abgleich gesendet.',
    'This invoice is valid. So far it is only on this device, and is sent with the next sync.',
  ),
});

export const invoiceStateLabels = defineLabels({
  draft: text('Entwurf', 'Draft'),
  issued: text('Ausgestellt', 'Issued'),
  flagged: text('Zu prüfen', 'To review'),
});

export const languageLabels = defineLabels({
  de: text('Deutsch', 'German'),
  en: text('Englisch', 'English'),
});
