import { defineLabels, text, type Text } from './labels';

export const errorLabels = defineLabels({
  unknown: text('Unbekannter Fehler', 'Unknown error'),
  notLoggedIn: text('Bitte melden Sie sich an.', 'Please log in.'),
  noPermission: text('Dafür fehlt Ihnen die Berechtigung.', 'no permission'),
  notFound: text('Das gibt es nicht oder nicht mehr.', 'This does not exist, or no longer exists.'),
  tooLarge: text('Das ist zu groß.', 'This is too large.'),
  tooDeep: text('Die Daten sind zu tief verschachtelt.', 'The data is nested too deeply.'),
  tooMany: text(
    'Zu viele Versuche. Bitte warten Sie ein paar Minuten.',
    'Too many attempts. Please wait a few minutes.',
  ),
  unavailable: text(
    'Die Datenbank ist gerade nicht erreichbar. Bitte versuchen Sie es gleich noch einmal.',
    'The database cannot be reached right now. Please try again in a moment.',
  ),
  primaryAway: text(
    'Der Hauptserver ist gerade nicht erreichbar. Bitte versuchen Sie es gleich noch einmal.',
    'The main server cannot be reached right now. Please try again in a moment.',
  ),
  unreachable: text('Der Server ist nicht erreichbar.', 'The server cannot be reached.'),
  internal: text(
    'Auf dem Server ist ein Fehler aufgetreten. Die Einzelheiten stehen in seinem Protokoll.',
    'Something failed on the server. Its log has the details.',
  ),
  unreadableBody: text('Die Anfrage ist kein gültiges JSON.', 'The request is not valid JSON.'),
  unreadableRequest: text('Die Anfrage ist nicht lesbar.', 'The request cannot be read.'),
  foreignOrigin: text('Die Anfrage kommt von einer fremden Website.', 'The request comes from another site.'),
  unchangeable: text('Dieser Eintrag kann nicht geändert werden.', 'This record cannot be changed.'),
  idTaken: text('Diese Kennung ist schon vergeben.', 'This id is already taken.'),
  changedMeanwhile: text(
    'Der Eintrag wurde inzwischen geändert. Bitte prüfen Sie ihn und versuchen Sie es noch einmal.',
    'The record has changed meanwhile. Please check it and try again.',
  ),
  newerData: (type: string) =>
    text(
      `Die Daten (${type}) stammen von einer neueren Version. Bitte aktualisieren Sie Presshaus.`,
      `The data (${type}) was written by a newer version. Please update Presshaus.`,
    ),
  atField: (field: string, problem: Text) => text(`${field}: ${problem.de}`, `${field}: ${problem.en}`),
});

export const problemLabels = defineLabels({
  required: text('Bitte füllen Sie dieses Feld aus.', 'please fill in this field'),
  invalid: text('Dieser Wert ist ungültig.', 'this value is not valid'),
  wrongType: (type: string) => text(`Erwartet wird ein Wert vom Typ ${type}.`, `expected a value of type ${type}`),
  endBeforeStart: text('Das Ende liegt vor dem Beginn.', 'the end is before the start'),
  endNotAfterStart: text('Das Ende muss nach dem Beginn liegen.', 'the end must be after the start'),
  wholeNumber: text('Bitte geben Sie eine ganze Zahl ein.', 'must be a whole number'),
  notANumber: text('Bitte geben Sie eine Zahl ein, etwa 12,50.', 'please enter a number, such as 12.50'),
  ambiguousNumber: (grouped: string, decimal: string) =>
    text(
      `Nicht eindeutig: Bitte schreiben Sie ${grouped} oder ${decimal}.`,
      `ambiguous: please write ${grouped} or ${decimal}`,
    ),
  decimals: (places: number) => text(`Höchstens ${places} Nachkommastellen.`, `at most ${places} decimals`),
  atLeast: (limit: number) => text(`Mindestens ${limit}.`, `must be at least ${limit}`),
  above: (limit: number) => text(`Muss größer als ${limit} sein.`, `must be more than ${limit}`),
  atMost: (limit: number) => text(`Höchstens ${limit}.`, `must be at most ${limit}`),
  tooShort: (limit: number) => text(`Mindestens ${limit} Zeichen.`, `needs at least ${limit} characters`),
  tooLong: (limit: number) => text(`Höchstens ${limit} Zeichen.`, `can have at most ${limit} characters`),
  tooFew: (limit: number) => text(`Mindestens ${limit} Einträge.`, `needs at least ${limit} entries`),
  tooManyEntries: (limit: number) => text(`Höchstens ${limit} Einträge.`, `can have at most ${limit} entries`),
  oneOf: (values: string) => text(`Erlaubt sind: ${values}.`, `must be one of: ${values}`),
  email: text('Diese E-Mail-Adresse ist ungültig.', 'email not valid'),
  day: text('Bitte geben Sie ein Datum ein, etwa 24.12.2026.', 'please enter a date, such as 2026-12-24'),
  vatId: text('Das ist keine gültige UID-Nummer, etwa ATU12345675.', 'not a VAT id, such as ATU12345675'),
  repeatedUuid: text('Zwei Zeilen haben dieselbe Kennung.', 'two lines have the same uuid'),
  reservedField: text('Feldnamen dürfen nicht mit _ beginnen.', 'field names must not start with _'),
});

export const addressLabels = defineLabels({
  type: text('Art', 'Kind'),
  company: text('Firma', 'Company'),
  uid: text('UID-Nummer', 'VAT id'),
  first_name: text('Vorname', 'First name'),
  last_name: text('Nachname', 'Last name'),
  address: text('Straße und Hausnummer', 'Street and number'),
  zip: text('PLZ', 'Postcode'),
  city: text('Ort', 'Town'),
  country: text('Land', 'Country'),
  phone: text('Telefon', 'Phone'),
});
