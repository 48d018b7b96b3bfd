import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  newsletter: text('Newsletter', 'Newsletter'),
  confirm: text('Anmeldung bestätigen', 'Confirm signup'),
  confirmFor: (address: string) => text(`Für ${address}:`, `For ${address}:`),
  unsubscribe: text('Newsletter abbestellen', 'Unsubscribe'),
  unsubscribeHint: text('Ein Klick, und wir schicken Ihnen keinen mehr.', 'One click, and we will send you no more.'),
  save: text('Speichern', 'Save'),
  subscribed: (address: string) =>
    text(`Wir schicken den Newsletter an ${address}.`, `We send the newsletter to ${address}.`),
  notSubscribed: (address: string) =>
    text(`${address} bekommt unseren Newsletter nicht.`, `${address} does not get our newsletter.`),
});

export const notices = defineLabels({
  asked: {
    title: text('Fast geschafft', 'Almost there'),
    message: text(
      'Bitte öffnen Sie den Link in unserer E-Mail. Erst dann schicken wir Ihnen den Newsletter.',
      'Please open the link in our email. Only then will we send you the newsletter.',
    ),
  },
  confirmed: {
    title: text('Sie sind angemeldet', 'You are subscribed'),
    message: text(
      'Danke! Abbestellen können Sie mit dem Link in jedem Newsletter.',
      'Thank you! Each newsletter has a link to unsubscribe.',
    ),
  },
  unsubscribed: {
    title: text('Sie sind abgemeldet', 'You are unsubscribed'),
    message: text('Wir schicken Ihnen keinen Newsletter mehr.', 'We will send you no more newsletters.'),
  },
  broken: {
    title: text('Dieser Link ist unvollständig', 'This link is incomplete'),
    message: text(
      'Bitte öffnen Sie ihn noch einmal aus der E-Mail, oder antworten Sie uns. Dann melden wir Sie ab.',
      'Please open it from the mail again, or reply to us and we will unsubscribe you.',
    ),
  },
  test: {
    title: text('Das war eine Testmail', 'That was a test mail'),
    message: text(
      'Im echten Newsletter meldet man sich hier ab.',
      'In the real newsletter, this is where people unsubscribe.',
    ),
  },
});
