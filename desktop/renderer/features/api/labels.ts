import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const tokenLabels = defineLabels({
  title: text('API-Schlüssel', 'API tokens'),
  about: (path: string) =>
    text(
      `Mit einem Schlüssel arbeitet ein anderes Programm, etwa die Kassa, mit Ihren Daten. Es darf nur, was Sie ihm hier erlauben, und nie Benutzer, Schlüssel oder Sicherungen verwalten. Die Beschreibung aller Aufrufe liegt auf Ihrem Server unter ${path}.`,
      `With a token, another program, such as the till, works with your data. It may do only what you allow here, and never manages users, tokens or backups. All calls are described on your server at ${path}.`,
    ),
  needsServer: text('Dafür ist eine Verbindung zum Server nötig.', 'This needs a connection to the server.'),
  none: text('Es gibt noch keinen Schlüssel.', 'There is no token yet.'),
  make: text('Schlüssel anlegen', 'Create a token'),
  name: text('Name', 'Name'),
  nameHint: text(
    'Steht bei jeder Änderung, die das Programm macht.',
    'It stands beside every change that the program makes.',
  ),
  area: text('Bereich', 'Area'),
  rights: text('Rechte', 'Rights'),
  validUntil: text('Gültig bis', 'Valid until'),
  validHint: text('Ohne Datum gilt er, bis Sie ihn widerrufen.', 'Without a date, it works until you revoke it.'),
  noEnd: text('unbefristet', 'no end'),
  expired: text('abgelaufen', 'expired'),
  lastUsed: text('Zuletzt verwendet', 'Last used'),
  never: text('noch nie', 'never'),
  shownOnce: text(
    'Kopieren Sie den Schlüssel jetzt. Er wird nicht noch einmal angezeigt.',
    'Copy the token now. It will not be shown again.',
  ),
  copy: text('Kopieren', 'Copy'),
  copied: text('Kopiert', 'Copied'),
  revoke: text('Widerrufen', 'Revoke'),
  revokeWarning: (name: string) =>
    text(
      `Programme mit dem Schlüssel „${name}“ verlieren sofort den Zugang.`,
      `Programs with the token “${name}” lose their access at once.`,
    ),
});
