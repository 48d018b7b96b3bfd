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
