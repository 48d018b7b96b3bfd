import { defineLabels, text } from '../../kernel/labels';

export const mailLabels = defineLabels({
  mail: text('E-Mail', 'Email'),
  send: text('Per E-Mail senden', 'Send by email'),
  sendTest: text('Test-E-Mail senden', 'Send a test email'),
  testSubject: text('Test-E-Mail von Presshaus', 'Test email from Presshaus'),
  testText: text('Wenn Sie das lesen, funktioniert der Mailversand.', 'If you can read this, sending mail works.'),
  oneLine: text('Der Betreff darf keinen Zeilenumbruch enthalten.', 'the subject must not hold a line break'),
  noSender: text(
    'In den Einstellungen fehlt die E-Mail-Adresse des Betriebs, die als Absender dient.',
    'The settings lack the email address of the business, which is the sender.',
  ),
  tooLarge: (megabytes: number) =>
    text(
      `Die Anhänge sind zusammen größer als ${megabytes} MB.`,
      `The attachments are larger than ${megabytes} MB together.`,
    ),
  noServer: text(
    'Es ist kein Mailserver eingerichtet (SMTP_URL). Die E-Mail wartet, bis es einen gibt.',
    'No mail server is set up (SMTP_URL). The email waits until there is one.',
  ),
  refused: (answer: string) => text(`Der Mailserver hat abgelehnt: ${answer}`, `The mail server refused: ${answer}`),
  notReached: (cause: string) =>
    text(`Der Mailserver war nicht bereit: ${cause}`, `The mail server was not ready: ${cause}`),
  badLogin: text(
    'Der Mailserver lehnt die Anmeldung ab. Bitte prüfen Sie SMTP_URL.',
    'The mail server refuses the login. Please check SMTP_URL.',
  ),
  brokeOff: text(
    'Der Versand ist abgebrochen. Fragen Sie nach, ob die E-Mail angekommen ist, bevor Sie sie noch einmal senden.',
    'Sending broke off. Ask whether the email arrived before you send it again.',
  ),
});

export const mailFields = defineLabels({
  to: text('An', 'To'),
  subject: text('Betreff', 'Subject'),
  text: text('Text', 'Text'),
});

export const mailStateLabels = defineLabels({
  waiting: text('Wartet', 'Waiting'),
  sending: text('Wird gesendet', 'Sending'),
  sent: text('Gesendet', 'Sent'),
  failed: text('Fehlgeschlagen', 'Failed'),
  uncertain: text('Ausgang ungewiss', 'Outcome uncertain'),
});
