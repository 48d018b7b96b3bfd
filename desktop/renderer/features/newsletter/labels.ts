import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  newsletter: text('Newsletter', 'Newsletter'),
  sendings: text('Aussendungen', 'Sendings'),
  templates: text('Vorlagen', 'Templates'),
  allTemplates: text('Newsletter-Vorlagen', 'Newsletter templates'),
  subscribers: text('Abonnenten', 'Subscribers'),
  lists: text('Verteiler', 'Mailing lists'),
  statistics: text('Statistik', 'Statistics'),
  allStatistics: text('Newsletter-Statistik', 'Newsletter statistics'),
  settings: text('Einstellungen', 'Settings'),

  newSubscriber: text('Neuer Abonnent', 'New subscriber'),
  noSubscribers: text(
    'Noch niemand. Setzen Sie den Block „Newsletter-Anmeldung“ auf eine Seite, oder importieren Sie Ihre Liste.',
    'Nobody yet. Put the block “Newsletter signup” on a page, or import your list.',
  ),
  allLists: text('Alle Verteiler', 'All lists'),
  import: text('Importieren', 'Import'),
  importSubscribers: text('Abonnenten importieren', 'Import subscribers'),
  importHint: text(
    'Eine eigene Liste oder ein Export aus Mailchimp, auch der der Abgemeldeten. Wer sich abgemeldet hat, bleibt abgemeldet.',
    'A list of your own or an export from Mailchimp, also that of the unsubscribed. Whoever has left stays out.',
  ),
  basisHint: text(
    'Wie und wann wurde eingewilligt? Etwa: „Liste beim Hoffest, 12.9.2026“. Das gilt als Bestätigung.',
    'How and when was consent given? For example: “List at the open day, 12 September 2026”. It counts as a confirmation.',
  ),
  twice: text(
    'Diese Adresse gibt es schon. Sie bekommt trotzdem jeden Newsletter nur einmal.',
    'This address is already there. It still gets each newsletter only once.',
  ),
  proof: text('Nachweis', 'Proof'),
  noProof: text('Diese Person hat hier noch nichts bestätigt.', 'This person has not confirmed anything here yet.'),
  when: text('Zeitpunkt', 'Time'),
  source: text('Weg', 'Source'),
  wording: text('Wortlaut', 'Wording'),
  unsubscribeWarning: text(
    'Danach kann sich nur die Person selbst wieder anmelden.',
    'After that, only they themselves can sign up again.',
  ),

  newList: text('Neuer Verteiler', 'New mailing list'),
  noLists: text(
    'Ohne Verteiler geht jeder Newsletter an alle. Legen Sie einen an, um Gruppen zu bilden.',
    'Without lists, each newsletter goes to everyone. Add one to form groups.',
  ),
  openHint: text(
    'Neue Abonnenten kommen in diesen Verteiler. Gibt es mehrere solche, wählen sie selbst.',
    'New subscribers join this list. If there are several such, they choose.',
  ),
  recipients: text('Empfänger', 'Recipients'),

  newTemplate: text('Neue Vorlage', 'New template'),
  noTemplates: text('Schreiben Sie Ihren ersten Newsletter als Vorlage.', 'Write your first newsletter as a template.'),
  changed: text('Geändert', 'Changed'),
  placeholders: text(
    'In Betreff und Texten: {{greeting}} wird zu „Guten Tag Anna Huber“. Außerdem gibt es {{first_name}}, {{last_name}}, {{name}} und {{email}}.',
    'In subject and texts, {{greeting}} becomes “Hello Anna Huber”. There are also {{first_name}}, {{last_name}}, {{name}} and {{email}}.',
  ),
  toSending: text('Weiter zum Versand', 'Go on to sending'),
  testAddress: text('Testmail an', 'Test mail to'),
  preview: text('Vorschau', 'Preview'),

  newSending: text('Neue Aussendung', 'New sending'),
  noSendings: text(
    'Noch nichts versendet. Schreiben Sie zuerst eine Vorlage.',
    'Nothing sent yet. Write a template first.',
  ),
  template: text('Vorlage', 'Template'),
  listsHint: text('Ohne Auswahl geht er an alle Abonnenten.', 'With none chosen, it goes to all subscribers.'),
  bought: text('Einkäufe im Shop', 'Purchases in the shop'),
  products: text('Eines dieser Produkte', 'Any of these products'),
  productsHint: text('Ohne Auswahl zählt jedes.', 'With none chosen, any counts.'),
  since: text('Seit', 'Since'),
  later: text('Später senden', 'Send later'),
  laterHint: text(
    'Inhalt, Preise und Empfänger werden erst beim Start festgehalten.',
    'Content, prices and recipients are fixed only at the start.',
  ),
  start: text('Start', 'Start'),
  isPast: text('Dieser Zeitpunkt ist schon vorbei.', 'This time has passed.'),
  reach: (count: number, minutes: number) =>
    text(`${count} Empfänger, Dauer etwa ${minutes} Min.`, `Recipients: ${count}; it takes about ${minutes} min.`),
  askToSend: (subject: string, count: number) =>
    text(`„${subject}“ geht an ${count} Empfänger.`, `“${subject}” will be sent. Recipients: ${count}.`),
  sentBefore: text(
    'Diese Vorlage wurde schon einmal versendet oder eingeplant.',
    'This template has been sent or scheduled before.',
  ),
  waiting: text(
    'Eine Aussendung wartet darauf, dass dieses Gerät den Server erreicht.',
    'A sending waits for this device to reach the server.',
  ),
  noDomain: text(
    'Unter „Suchmaschinen“ fehlt die https-Adresse der Website. Ohne sie funktionieren Bilder, Links und das Abmelden bei den Empfängern nicht.',
    'The https address of the website is missing under “Search engines”. Without it, pictures, links and unsubscribing will not work for recipients.',
  ),
  progress: text('Fortschritt', 'Progress'),
  cancelWarning: text(
    'Wer den Newsletter noch nicht hat, bekommt ihn nicht mehr.',
    'Whoever does not have the newsletter yet will not get it.',
  ),
  outcomes: text('Zustellung', 'Delivery'),
  opened: text('Geöffnet', 'Opened'),
  clicked: text('Geklickt', 'Clicked'),
  unsubscribed: text('Abgemeldet', 'Unsubscribed'),
  opensByDay: text('Erste Öffnungen pro Tag', 'First opens per day'),
  clicksByLink: text('Klicks pro Link', 'Clicks per link'),
  tracked: (count: number) =>
    text(
      `Öffnungen und Klicks zählen nur bei Empfängern, die das erlaubt haben: ${count}.`,
      `Opens and clicks count only for recipients who allowed that: ${count}.`,
    ),
  troubles: text('Nicht oder vielleicht nicht zugestellt', 'Not delivered, or perhaps not'),
  uncertainHint: text(
    'Bei „Ungewiss“ brach die Verbindung während des Sendens ab. Diese E-Mails gehen kein zweites Mal hinaus.',
    '“Uncertain” means that the line broke while sending. Those mails do not go out a second time.',
  ),
  onlineOnly: text('Diese Liste braucht eine Verbindung zum Server.', 'This list needs a connection to the server.'),
  answer: text('Antwort des Mailservers', 'Answer of the mail server'),
  sentBySending: text('Gesendete E-Mails je Aussendung', 'Mails sent per sending'),

  signup: text('Anmeldung', 'Signup'),
  offerSignup: text('Anmeldung anbieten', 'Offer signup'),
  offerSignupHint: text(
    'Im Seitenblock, unter /newsletter, an der Kassa und im Kundenkonto.',
    'In the page block, at /newsletter, at checkout and in the account.',
  ),
  signupIsOff: text(
    'Die Anmeldung ist ausgeschaltet. Ein Admin kann sie in den Newsletter-Einstellungen einschalten.',
    'Signup is switched off. An admin can switch it on in the newsletter settings.',
  ),
  rateHint: text(
    'Viele Anbieter begrenzen das. Fragen Sie im Zweifel bei Ihrem nach.',
    'Many providers limit this. If in doubt, ask yours.',
  ),
  trackingHint: text('Gezählt wird nur bei denen, die zustimmen.', 'Only those who agree are counted.'),
  replyHint: text('Leer: an den Absender aus den E-Mail-Einstellungen.', 'Empty: to the sender in the mail settings.'),
});

export const languageNames = defineLabels({ de: text('Deutsch', 'German'), en: text('Englisch', 'English') });

export const previewKinds = defineLabels({
  desktop: text('Bildschirm', 'Desktop'),
  phone: text('Handy', 'Phone'),
  text: text('Nur Text', 'Plain text'),
});

export const boughtLabels = defineLabels({
  whatever: text('Spielen keine Rolle', 'Do not matter'),
  yes: text('Nur wer gekauft hat', 'Only those who bought'),
  no: text('Nur wer nicht gekauft hat', 'Only those who did not buy'),
});

export const sourceLabels = defineLabels({
  website: text('Formular der Website', 'Form on the website'),
  checkout: text('Kassa', 'Checkout'),
  account: text('Kundenkonto', 'Account'),
  staff: text('Büro', 'Staff'),
  import: text('Import', 'Import'),
  link: text('Link in der E-Mail', 'Link in the mail'),
  mail_server: text('Mailserver', 'Mail server'),
});

export const sendingStateLabels = defineLabels({
  scheduled: text('Geplant', 'Scheduled'),
  sending: text('Läuft', 'Sending'),
  paused: text('Angehalten', 'Paused'),
  done: text('Versendet', 'Sent'),
  cancelled: text('Abgebrochen', 'Cancelled'),
});

export const deliveryLabels = defineLabels({
  sent: text('Gesendet', 'Sent'),
  refused: text('Abgelehnt', 'Refused'),
  failed: text('Aufgegeben', 'Given up'),
  uncertain: text('Ungewiss', 'Uncertain'),
  skipped: text('Inzwischen abgemeldet', 'Left meanwhile'),
});
