import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const titles = defineLabels({
  signup: text('Konto eröffnen', 'Open an account'),
  verify: text('E-Mail-Adresse bestätigen', 'Confirm your email address'),
  linkSent: text('Ihr Link ist unterwegs', 'Your link is on its way'),
  lostPassword: text('Passwort vergessen', 'Forgotten password'),
  newPassword: text('Passwort wählen', 'Choose a password'),
  lostPhone: text('Zweiten Faktor zurücksetzen', 'Reset the second factor'),
  account: text('Mein Konto', 'My account'),
  addresses: text('Adressen', 'Addresses'),
  address: text('Adresse', 'Address'),
  orders: text('Bestellungen', 'Orders'),
  security: text('Anmeldung und Sicherheit', 'Login and security'),
  newsletter: text('Newsletter', 'Newsletter'),
  data: text('Meine Daten', 'My data'),
});

export const labels = defineLabels({
  newHere: text('Noch kein Konto?', 'No account yet?'),
  haveAccount: text('Ich habe schon ein Konto', 'I already have an account'),
  whyAccount: text(
    'Mit einem Konto haben Sie Adressen, Bestellungen und Rechnungen an einem Ort. Bestellen können Sie auch ohne.',
    'An account keeps your addresses, orders and invoices in one place. You can also order without one.',
  ),
  passwordHint: text(
    'Mindestens 10 Zeichen. Mehrere Wörter ohne Zusammenhang sind sicher und leicht zu merken.',
    'At least 10 characters. Several unrelated words are safe and easy to remember.',
  ),
  wantsNewsletter: text('Ich möchte den Newsletter erhalten.', 'I would like to get the newsletter.'),
  privacy: text('So gehen wir mit Ihren Daten um', 'How we treat your data'),
  sentTo: (address: string) =>
    text(
      `Wir haben eine E-Mail an ${address} geschickt. Bitte öffnen Sie den Link darin.`,
      `We have sent an email to ${address}. Please open the link in it.`,
    ),
  sentBySms: text(
    'Wir haben Ihnen eine SMS geschickt. Bitte öffnen Sie den Link darin.',
    'We have sent you an SMS. Please open the link in it.',
  ),
  demoLink: text('Die Demo versendet keine E-Mails. Hier ist der Link', 'The demo sends no emails. Here is the link'),
  confirmFor: (address: string) =>
    text(`Bitte bestätigen Sie, dass ${address} Ihre Adresse ist.`, `Please confirm that ${address} is your address.`),
  lostPasswordHint: text(
    'Wir schicken Ihnen einen Link, mit dem Sie ein neues wählen.',
    'We will send you a link with which to choose a new one.',
  ),
  lostPhoneHint: text(
    'Wenn Sie weder Ihr Telefon noch einen Wiederherstellungscode haben, schicken wir Ihnen einen Link, der den zweiten Faktor ausschaltet.',
    'If you have neither your phone nor a recovery code, we will send you a link that turns the second factor off.',
  ),
  dropHint: text('Danach genügt zum Anmelden wieder Ihr Passwort.', 'After this, your password is enough to log in.'),
  sendBy: text('Senden per', 'Send by'),
  sms: text('SMS', 'SMS'),
  sendLink: text('Link senden', 'Send the link'),
  savePassword: text('Passwort speichern', 'Save the password'),
  details: text('Übersicht', 'Overview'),
  hello: (name: string) => text(`Guten Tag, ${name}!`, `Hello, ${name}!`),
  loggedInWith: (address: string) => text(`Sie sind mit ${address} angemeldet.`, `You are logged in as ${address}.`),
  ownDiscount: (percent: string) =>
    text(`Ihr persönlicher Rabatt: ${percent} %`, `Your personal discount: ${percent}%`),
  freeShipping: text('Wir liefern für Sie versandkostenfrei.', 'We ship to you free of charge.'),
  freeShippingFrom: (amount: string) =>
    text(`Ab ${amount} liefern wir für Sie versandkostenfrei.`, `From ${amount}, we ship to you free of charge.`),
  noTitle: text('Keine Angabe', 'None'),
  save: text('Speichern', 'Save'),
  done: {
    saved: text('Gespeichert.', 'Saved.'),
    verified: text('Danke, Ihre E-Mail-Adresse ist bestätigt.', 'Thank you, your email address is confirmed.'),
    password: text('Ihr neues Passwort ist gespeichert.', 'Your new password is saved.'),
    sent: text(
      'Bitte öffnen Sie den Link, den wir an die neue Adresse geschickt haben.',
      'Please open the link that we have sent to the new address.',
    ),
  },
  noAddresses: text(
    'Speichern Sie eine Adresse, dann geht das Bestellen schneller.',
    'Save an address, and ordering gets quicker.',
  ),
  addAddress: text('Adresse hinzufügen', 'Add an address'),
  edit: text('Ändern', 'Edit'),
  remove: text('Entfernen', 'Remove'),
  cancel: text('Abbrechen', 'Cancel'),
  isDefault: {
    shipping: text('Standard-Lieferadresse', 'Default shipping address'),
    invoice: text('Standard-Rechnungsadresse', 'Default invoice address'),
  },
  noOrders: text('Sie haben noch nichts bestellt.', 'You have not ordered yet.'),
  order: (number: string) => text(`Bestellung ${number}`, `Order ${number}`),
  orderAgain: text('Noch einmal bestellen', 'Order again'),
  pay: text('Jetzt bezahlen', 'Pay now'),
  older: text('Ältere Bestellungen', 'Older orders'),
  changePassword: text('Passwort ändern', 'Change password'),
  endsSessions: text(
    'Auf allen anderen Geräten werden Sie dabei abgemeldet.',
    'This logs you out on all other devices.',
  ),
  changeHandle: text('E-Mail-Adresse ändern', 'Change email address'),
  newHandle: text('Neue E-Mail-Adresse', 'New email address'),
  sessions: text('Hier sind Sie angemeldet', 'Where you are logged in'),
  download: text('Meine Daten herunterladen', 'Download my data'),
  downloadHint: text(
    'Die Datei enthält Ihr Konto, Ihre Adressen, Bestellungen und Nachrichten. Eine vollständige Auskunft schicken wir Ihnen gern auf Anfrage.',
    'The file holds your account, addresses, orders and messages. We are happy to send you a complete copy on request.',
  ),
  askErasure: text('Löschung verlangen', 'Ask to be erased'),
  erasureHint: text(
    'Auf Wunsch löschen wir Ihr Konto und Ihre Daten. Rechnungen müssen wir sieben Jahre aufbewahren.',
    'If you wish, we erase your account and your data. We have to keep invoices for seven years.',
  ),
  erasureAsked: text(
    'Wir haben Ihren Wunsch erhalten und kümmern uns binnen eines Monats darum.',
    'We have your request, and will see to it within a month.',
  ),
  thisOne: text('dieses Gerät', 'this device'),
  lastUsed: (when: string) => text(`zuletzt ${when}`, `last used ${when}`),
});
