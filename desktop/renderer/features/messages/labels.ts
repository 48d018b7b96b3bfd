import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const mailScreenLabels = defineLabels({
  mails: text('E-Mails', 'Emails'),
  none: text('Noch nichts gesendet.', 'Nothing has been sent yet.'),
  outbox: text('Postausgang', 'Outbox'),
  outboxEmpty: text('Alle E-Mails sind gesendet.', 'All emails have been sent.'),
  queuedOffline: text(
    'Sie sind offline. Die E-Mail geht hinaus, sobald der Server erreichbar ist.',
    'You are offline. The email goes out as soon as the server can be reached.',
  ),
  send: text('Senden', 'Send'),
  attached: (names: string) => text(`Anhänge: ${names}`, `Attached: ${names}`),
  to: (address: string) => text(`An ${address}`, `To ${address}`),
});

export const inboxLabels = defineLabels({
  messages: text('Nachrichten', 'Messages'),
  forms: text('Formulare', 'Forms'),
  noMessages: text(
    'Hier landet, was Besucher über den Block „Formular“ schreiben.',
    'What visitors write through the form block arrives here.',
  ),
  unread: text('Ungelesen', 'Unread'),
  allKinds: text('Alle Arten', 'All kinds'),
  received: text('Eingelangt', 'Received'),
  markUnread: text('Als ungelesen markieren', 'Mark as unread'),
  replies: text('Antworten', 'Replies'),
  replySubject: { contact: text('Ihre Anfrage', 'Your enquiry'), job: text('Ihre Bewerbung', 'Your application') },
  greeting: (name: string) => text(`Guten Tag, ${name}!`, `Dear ${name},`),
  regards: text('Mit freundlichen Grüßen', 'Kind regards'),
  openOrder: text('Bestellung öffnen', 'Open the order'),
  attach: text('Nachricht zuordnen', 'Attach a message'),
  alwaysAsked: text(
    'Jedes Formular fragt nach Name, E-Mail und Nachricht.',
    'Every form asks for name, email and message.',
  ),
  addField: text('Feld hinzufügen', 'Add a field'),
  notifyHint: text('Ohne Angabe an die Adresse des Betriebs.', 'By default, the address of the business.'),
});
