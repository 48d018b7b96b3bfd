import { defineLabels, text } from '../../../kernel/labels';
import { documentTypeLabels } from '../labels';

export const templateLabels = defineLabels({
  template: text('E-Mail-Vorlage', 'Email template'),
  notification: text('Benachrichtigung', 'Notification'),
  unknownPlaceholder: text(
    'Zwischen {{ und }} steht etwas, das kein Platzhalter ist.',
    'something between {{ and }} is not a placeholder',
  ),
});

export const templateFields = defineLabels({
  title: text('Name der Vorlage', 'Name of the template'),
  use: text('Wofür', 'Used for'),
  language: text('Sprache', 'Language'),
  subject: text('Betreff', 'Subject'),
  text: text('Text', 'Text'),
});

export const useLabels = defineLabels({
  offer: documentTypeLabels.offer,
  order: documentTypeLabels.order,
  delivery: documentTypeLabels.delivery,
  invoice: documentTypeLabels.invoice,
  correction: documentTypeLabels.correction,
  status: text('Benachrichtigung: Status geändert', 'Notification: status changed'),
  payment_due: text('Benachrichtigung: Rechnung fällig', 'Notification: invoice due'),
  delivery_due: text('Benachrichtigung: Lieferung fällig', 'Notification: delivery due'),
});

export const placeholderLabels = defineLabels({
  type: text('Art des Belegs', 'Type of document'),
  number: text('Nummer', 'Number'),
  date: text('Datum', 'Date'),
  total: text('Betrag', 'Total'),
  due_date: text('Fällig am', 'Due date'),
  delivery_date: text('Lieferdatum', 'Delivery date'),
  status: text('Status', 'Status'),
  customer: text('Kunde', 'Customer'),
  contact: text('Ansprechperson oder Kunde', 'Contact, or else the customer'),
  seller: text('Ihr Betrieb', 'Your business'),
});

const letter = (de: string, en: string): { subject: ReturnType<typeof text>; text: ReturnType<typeof text> } => ({
  subject: text('{{type}} {{number}} von {{seller}}', '{{type}} {{number}} from {{seller}}'),
  text: text(
    `Guten Tag {{contact}},\n\n${de}\n\nMit freundlichen Grüßen\n{{seller}}`,
    `Dear {{contact}},\n\n${en}\n\nKind regards\n{{seller}}`,
  ),
});

const notice = (de: string, en: string): ReturnType<typeof letter> => ({
  subject: text(de, en),
  text: text(`${de}\nBetrag: {{total}}`, `${en}\nTotal: {{total}}`),
});

/** What is sent while there is no template for a use and a language. */
export const builtInTemplates = defineLabels({
  offer: letter(
    'anbei erhalten Sie unser Angebot {{number}} über {{total}}.',
    'Please find attached our offer {{number}} for {{total}}.',
  ),
  order: letter(
    'danke für Ihren Auftrag. Anbei erhalten Sie die Bestätigung {{number}}.',
    'Thank you for your order. Please find attached its confirmation {{number}}.',
  ),
  delivery: letter(
    'anbei erhalten Sie den Lieferschein {{number}}.',
    'Please find attached the delivery note {{number}}.',
  ),
  invoice: letter(
    'anbei erhalten Sie unsere Rechnung {{number}} vom {{date}} über {{total}}.',
    'Please find attached our invoice {{number}} of {{date}} for {{total}}.',
  ),
  correction: letter(
    'anbei erhalten Sie die Rechnungskorrektur {{number}} über {{total}}.',
    'Please find attached the invoice correction {{number}} for {{total}}.',
  ),
  status: notice(
    '{{type}} {{number}} für {{customer}} hat jetzt den Status „{{status}}“.',
    '{{type}} {{number}} for {{customer}} now has the status “{{status}}”.',
  ),
  payment_due: notice(
    '{{type}} {{number}} an {{customer}} war am {{due_date}} fällig.',
    '{{type}} {{number}} to {{customer}} fell due on {{due_date}}.',
  ),
  delivery_due: notice(
    '{{type}} {{number}} für {{customer}} ist am {{delivery_date}} zu liefern.',
    '{{type}} {{number}} for {{customer}} is to be delivered on {{delivery_date}}.',
  ),
});
