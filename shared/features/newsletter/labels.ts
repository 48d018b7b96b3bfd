import { defineLabels, text } from '../../kernel/labels';

export const newsletterLabels = defineLabels({
  subscriber: text('Abonnent', 'Subscriber'),
  consent: text('Newsletter-Einwilligung', 'Newsletter consent'),
  list: text('Verteiler', 'Mailing list'),
  template: text('Newsletter-Vorlage', 'Newsletter template'),
  sending: text('Aussendung', 'Sending'),
  settings: text('Newsletter-Einstellungen', 'Newsletter settings'),
  send: text('Newsletter senden', 'Send newsletter'),
  sendTest: text('Testmail senden', 'Send test mail'),
  pause: text('Anhalten', 'Pause'),
  resume: text('Fortsetzen', 'Resume'),
  cancel: text('Aussendung abbrechen', 'Cancel sending'),
  unsubscribe: text('Vom Newsletter abmelden', 'Unsubscribe'),
  invite: text('Um Bestätigung bitten', 'Ask for confirmation'),
  hasLeft: text(
    'Wer sich abgemeldet hat, kann sich nur selbst wieder anmelden.',
    'Someone who has left can only sign up again themselves.',
  ),
  unknownPlaceholder: text(
    'Platzhalter sind nur {{greeting}}, {{first_name}}, {{last_name}}, {{name}} und {{email}}.',
    'the only placeholders are {{greeting}}, {{first_name}}, {{last_name}}, {{name}} and {{email}}',
  ),
  notInMail: text('Dieser Block passt in keine E-Mail.', 'this block does not work in a mail'),
  noContent: text('Die Vorlage ist leer oder wurde gelöscht.', 'The template is empty or has been deleted.'),
  noServer: text(
    'Es fehlt ein Mailserver oder eine Absenderadresse. Bitte richten Sie beides in den E-Mail-Einstellungen ein.',
    'A mail server or a sender address is missing; please set up both in the mail settings.',
  ),
  badLogin: text(
    'Der Mailserver lehnt die Anmeldung ab. Bitte prüfen Sie die E-Mail-Einstellungen, und setzen Sie dann fort.',
    'The mail server refuses the login; please check the mail settings, and then resume.',
  ),
  serverRefuses: (detail: string) =>
    text(`Der Mailserver lehnt den Versand ab: ${detail}`, `The mail server refuses to send: ${detail}`),
  notReached: (detail: string) =>
    text(`Der Mailserver ist nicht erreichbar: ${detail}`, `The mail server cannot be reached: ${detail}`),
  wasPaused: (subject: string) =>
    text(`Die Aussendung „${subject}“ wurde angehalten.`, `The sending “${subject}” has been paused.`),
  stale: text(
    'Beim Start des Servers war diese Aussendung seit über einer Stunde fällig. Wurde eine Sicherung zurückgespielt, kann sie schon verschickt sein; sonst setzen Sie einfach fort.',
    'When the server started, this sending had been due for over an hour. If a backup was restored, it may have gone out already; if not, just resume.',
  ),
  tooLate: text('Dafür ist es bei dieser Aussendung zu spät.', 'It is too late for that with this sending.'),
  linkIsSpent: text(
    'Dieser Link ist abgelaufen oder wurde durch einen neueren ersetzt.',
    'This link has expired, or a newer one has replaced it.',
  ),
  signupIsOff: text(
    'Die Newsletter-Anmeldung ist in den Einstellungen ausgeschaltet.',
    'Newsletter signup is switched off in the settings.',
  ),
  askedEnough: text(
    'Diese Adresse wurde heute schon dreimal gefragt.',
    'This address has been asked three times today.',
  ),
  acceptPrivacy: text('Bitte stimmen Sie der Datenschutzerklärung zu.', 'Please accept the privacy policy.'),
});

export const newsletterFields = defineLabels({
  email: text('E-Mail', 'Email'),
  first_name: text('Vorname', 'First name'),
  last_name: text('Nachname', 'Last name'),
  language: text('Sprache', 'Language'),
  lists: text('Verteiler', 'Lists'),
  basis: text('Grundlage der Einwilligung', 'Basis of consent'),
  title: text('Name', 'Name'),
  open: text('Bei der Anmeldung anbieten', 'Offer at signup'),
  subject: text('Betreff', 'Subject'),
  preheader: text('Vorschautext', 'Preview text'),
  blocks: text('Inhalt', 'Content'),
  per_minute: text('E-Mails pro Minute', 'Mails per minute'),
  tracking: text('Um Erlaubnis bitten, Öffnungen und Klicks zu zählen', 'Ask permission to count opens and clicks'),
  reply_to: text('Antworten gehen an', 'Replies go to'),
});

export const subscriberStateLabels = defineLabels({
  confirmed: text('Bestätigt', 'Confirmed'),
  in_progress: text('Wartet auf Bestätigung', 'In progress'),
  failed: text('Fehlgeschlagen', 'Failed'),
  unsubscribed: text('Abgemeldet', 'Unsubscribed'),
  suppressed: text('Unzustellbar', 'Suppressed'),
  none: text('Ohne Einwilligung', 'No consent'),
});

export const mailLabels = defineLabels({
  greeting: (name: string) => text(`Guten Tag ${name}`.trim(), `Hello ${name}`.trim()),
  why: (address: string) =>
    text(
      `Sie erhalten diese E-Mail, weil ${address} für unseren Newsletter angemeldet ist.`,
      `You get this mail because ${address} is signed up for our newsletter.`,
    ),
  unsubscribe: text('Newsletter abbestellen', 'Unsubscribe'),
  imprint: text('Impressum', 'Imprint'),
  privacy: text('Datenschutz', 'Privacy'),
  from: text('ab', 'from'),
  plusBottles: text('zuzüglich der Flaschen', 'plus its bottles'),
  lowest: text('niedrigster Preis der letzten 30 Tage:', 'lowest price of the last 30 days:'),
  vat: {
    inclusive: text('Preise inkl. USt., zzgl. Versand.', 'Prices include VAT; shipping is extra.'),
    exclusive: text('Preise zzgl. USt. und Versand.', 'VAT and shipping are extra.'),
    none: text('Preise zzgl. Versand.', 'Shipping is extra.'),
  },
  confirmSubject: (site: string) =>
    text(`Bitte bestätigen Sie den Newsletter von ${site}`, `Please confirm the newsletter of ${site}`),
  confirmText: (site: string, link: string, days: number) =>
    text(
      `Guten Tag,\n\nmit dieser Adresse wurde der Newsletter von ${site} bestellt. Bitte bestätigen Sie das innerhalb von ${days} Tagen hier:\n\n${link}\n\nWaren das nicht Sie, müssen Sie nichts tun.`,
      `Hello,\n\nThis address was signed up for the newsletter of ${site}. Please confirm that here within ${days} days:\n\n${link}\n\nIf it was not you, there is nothing to do.`,
    ),
});

export const importLabels = defineLabels({
  name: text('Ganzer Name', 'Full name'),
  status: text('Newsletter-Status', 'Newsletter status'),
  confirmed: text('Bestätigt am', 'Confirmed on'),
  left: text('Abgemeldet am', 'Unsubscribed on'),
  bounced: text('Unzustellbar seit', 'Bounced on'),
  needsBasis: text(
    'Bitte geben Sie an, wie und wann diese Personen eingewilligt haben.',
    'please say how and when these people agreed; on the command line, with --basis',
  ),
  noAddress: text('Die E-Mail-Adresse fehlt.', 'The email address is missing.'),
  badAddress: (typed: string) => text(`„${typed}“ ist keine E-Mail-Adresse.`, `“${typed}” is not an email address.`),
  badName: text(
    'Der Name ist zu lang oder enthält weitere Zeilen der Datei. Fehlt ein Anführungszeichen?',
    'The name is too long or holds further rows of the file. Is a quotation mark missing?',
  ),
  notAgreed: (typed: string) =>
    text(
      `Der Status „${typed}“ zeigt keine Einwilligung. Erwartet wird etwa „angemeldet“ oder „abgemeldet“.`,
      `The status “${typed}” shows no consent; expected is a word such as “subscribed” or “unsubscribed”.`,
    ),
  repeated: (row: number) =>
    text(`Diese Adresse steht schon in Zeile ${row}.`, `This address is already in row ${row}.`),
});
