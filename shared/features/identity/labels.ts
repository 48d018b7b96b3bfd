import { addressLabels } from '../../kernel/kernel-labels';
import { defineLabels, text } from '../../kernel/labels';

export const identityLabels = defineLabels({
  user: text('Benutzer', 'User'),
  accessRules: text('Zugriffsregeln', 'Access rules'),
  setAccess: text('Rechte ändern', 'Change access'),
  changeUser: text('Angaben speichern', 'Save details'),
  block: text('Sperren', 'Block'),
  invite: text('Link für ein Passwort senden', 'Send a link for a password'),
  dropSecondFactor: text('Zweiten Faktor zurücksetzen', 'Reset the second factor'),
  removeUser: text('Benutzer entfernen', 'Remove the user'),
  wrongLogin: text('Benutzer oder Passwort ist falsch.', 'wrong user or password'),
  wrongPassword: text('Das Passwort ist falsch.', 'invalid password'),
  wrongCode: text('Der Code ist falsch oder wurde schon verwendet.', 'the code is wrong, or has been used'),
  tooLate: text(
    'Das hat zu lange gedauert. Bitte melden Sie sich noch einmal an.',
    'That took too long. Please log in again.',
  ),
  blocked: text('Dieses Konto ist gesperrt.', 'This account is blocked.'),
  handleTaken: text('Diese E-Mail-Adresse ist schon registriert.', 'email already registered'),
  handleTakenInShop: text('Ihre angegebene Email Adresse ist im System bereits vorhanden!', 'email already registered'),
  handleRefused: text('Ihre angegebene Email Adresse wurde nicht gefunden!', 'your email address was not found'),
  notRegistered: text('Diese E-Mail-Adresse ist nicht registriert.', 'email not registered'),
  signupClosed: text('Zurzeit können keine Konten eröffnet werden.', 'No accounts can be opened at the moment.'),
  lastAdmin: text('Mindestens ein Administrator muss bleiben.', 'At least one admin must remain.'),
  badMobile: text(
    'Bitte geben Sie eine Nummer wie +43 664 1234567 ein.',
    'please enter a number such as +43 664 1234567',
  ),
  weakPassword: text(
    'Dieses Passwort ist leicht zu erraten. Mehrere Wörter ohne Zusammenhang sind sicherer.',
    'This password is easy to guess. Several unrelated words are safer.',
  ),
  passwordsDiffer: text('Die beiden Passwörter sind nicht gleich.', 'the two passwords differ'),
  tokenExpired: text('Dieser Link ist abgelaufen oder wurde schon verwendet.', 'This token has expired'),
  linkExpired: text(
    'Dieser Link ist abgelaufen oder wurde schon verwendet.',
    'This link has expired, or has been used.',
  ),
  confirmWithPassword: text(
    'Bitte geben Sie zur Bestätigung das Passwort ein, das Sie gewählt haben.',
    'To confirm, please enter the password that you chose.',
  ),
  secondFactorOn: text('Der zweite Faktor ist schon eingeschaltet.', 'The second factor is on already.'),
  secondFactorOff: text('Dieses Konto hat keinen zweiten Faktor.', 'This account has no second factor.'),
  secondFactorRequired: text(
    'Für Mitarbeiter ist der zweite Faktor vorgeschrieben.',
    'Staff are required to have a second factor.',
  ),
  resetTooSoon: (days: number) =>
    text(
      `Das Passwort wurde eben erst per E-Mail zurückgesetzt. Der zweite Faktor lässt sich ${days} Tage danach zurücksetzen, oder gleich durch einen Administrator.`,
      `The password has just been reset by email. The second factor can be reset ${days} days after that, or at once by an admin.`,
    ),
  secondFactorReset: text(
    'Der zweite Faktor wurde erfolgreich deaktiviert.',
    'The second factor has been successfully deactivated.',
  ),
  noSms: text(
    'Per SMS geht es bei diesem Konto nicht. Bitte wählen Sie E-Mail.',
    'This account cannot be reached by SMS. Please choose email.',
  ),
  smsFailed: (code: string) =>
    text(
      `Die SMS ließ sich nicht senden (${code}). Bitte wählen Sie E-Mail.`,
      `The SMS could not be sent (${code}). Please choose email.`,
    ),
  smsUncertain: text(
    'Ob die SMS hinausging, ist ungewiss. Kommt in fünf Minuten keine, wählen Sie bitte E-Mail.',
    'It is uncertain whether the SMS went out. If none comes within five minutes, please choose email.',
  ),
});

export const userFields = defineLabels({
  ...addressLabels,
  handle: text('E-Mail', 'Email'),
  name: text('Name', 'Name'),
  title: text('Anrede', 'Title'),
  type: text('Kontoart', 'Account type'),
  mobile: text('Mobiltelefon', 'Mobile'),
  language: text('Sprache der E-Mails', 'Language of emails'),
  comments: text('Anmerkungen', 'Comments'),
  status: text('Status', 'Status'),
  password: text('Passwort', 'Password'),
  password2: text('Passwort wiederholen', 'Repeat the password'),
  oldPassword: text('Bisheriges Passwort', 'Current password'),
  newPassword: text('Neues Passwort', 'New password'),
  code: text('Bestätigungscode', 'Code'),
  roles: text('Rolle', 'Role'),
  profiles: text('Arbeitsbereiche', 'Profiles'),
});

export const secondFactorLabels = defineLabels({
  title: text('Zweiter Faktor', 'Second factor'),
  why: text(
    'Mit einem zweiten Faktor braucht die Anmeldung neben dem Passwort einen Code von Ihrem Telefon.',
    'With a second factor, logging in takes a code from your phone as well as the password.',
  ),
  isOn: text('Der zweite Faktor ist eingeschaltet.', 'The second factor is on.'),
  turnOn: text('Zweiten Faktor einrichten', 'Set up a second factor'),
  turnOff: text('Zweiten Faktor ausschalten', 'Turn the second factor off'),
  scan: text(
    'Scannen Sie das Bild mit einer Authenticator-App, und geben Sie den Code ein, den sie zeigt.',
    'Scan the picture with an authenticator app, and enter the code that it shows.',
  ),
  qr: text('QR-Code für die Authenticator-App', 'QR code for the authenticator app'),
  byHand: text('Schlüssel zum Abtippen:', 'Key to type in:'),
  enterCode: text(
    'Geben Sie den Code aus Ihrer Authenticator-App ein, oder einen Wiederherstellungscode.',
    'Enter the code from your authenticator app, or a recovery code.',
  ),
  confirm: text('Bestätigen', 'Confirm'),
  recoveryCodes: text('Wiederherstellungscodes', 'Recovery codes'),
  keepCodes: text(
    'Jeder dieser Codes ersetzt einmal Ihr Telefon. Bewahren Sie sie sicher auf: Sie sehen sie nur jetzt.',
    'Each of these codes stands in for your phone once. Keep them safe: you see them only now.',
  ),
  goOn: text('Ich habe sie notiert', 'I have noted them'),
  lostPhone: text('Telefon verloren?', 'Lost your phone?'),
  lostPassword: text('Passwort vergessen?', 'Forgot your password?'),
});

export const personValues = defineLabels({
  mr: text('Herr', 'Mr'),
  mrs: text('Frau', 'Mrs'),
  person: text('Privat', 'Private'),
  company: text('Geschäftlich', 'Business'),
});

export const statusLabels = defineLabels({
  active: text('Aktiv', 'Active'),
  invited: text('Eingeladen', 'Invited'),
  blocked: text('Gesperrt', 'Blocked'),
});

export const roleLabels = defineLabels({
  user: text('Kunde', 'Customer'),
  member: text('Mitarbeiter', 'Member'),
  admin: text('Administrator', 'Admin'),
  system: text('System', 'System'),
  internal: text('Intern', 'Internal'),
});

export const profileLabels = defineLabels({
  office: text('Büro', 'Office'),
  cellar: text('Keller', 'Cellar'),
});

export const areaLabels = defineLabels({
  sales: text('Bestellungen und Aktionen', 'Orders and promotions'),
  catalog: text('Produkte und Lager', 'Products and stock'),
  accounting: text('Belege und Stammdaten', 'Documents and master data'),
  books: text('Buchhaltung', 'Books'),
  production: text('Kellerplanung', 'Production'),
  content: text('Website', 'Website'),
  files: text('Dateien', 'Files'),
  messages: text('Nachrichten und E-Mails', 'Messages and emails'),
  newsletter: text('Newsletter', 'Newsletter'),
  booking: text('Buchungen', 'Bookings'),
  bugs: text('Fehlermeldungen', 'Bug tracker'),
  sports: text('Sport', 'Sports'),
});

export const rightLabels = defineLabels({
  read: text('Lesen', 'Read'),
  create: text('Anlegen', 'Add'),
  update: text('Ändern', 'Change'),
  remove: text('Löschen', 'Delete'),
});

export const accessFields = defineLabels({
  grants: text('Rechte', 'Permissions'),
  availableRoles: text('Rollen, die vergeben werden können', 'Roles that can be given'),
  allow_signup: text('Kunden können im Shop ein Konto eröffnen', 'Customers can open an account in the shop'),
  require_two_factor: text('Mitarbeiter brauchen einen zweiten Faktor', 'Staff need a second factor'),
  allow_sms_reset: text('Zweiter Faktor lässt sich per SMS zurücksetzen', 'The second factor can be reset by SMS'),
  areas_off: text('Ausgeschaltete Bereiche', 'Areas that are switched off'),
});
