import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const inboxPageLabels = defineLabels({
  title: text('Abgleich', 'Sync'),
  syncNow: text('Jetzt abgleichen', 'Sync now'),
  importUnsent: text('Aus Datei einlesen', 'Read from a file'),
  imported: (count: number) => text(`Eingelesene Änderungen: ${count}`, `Changes read: ${count}`),
  thisDevice: text('Dieses Gerät', 'This device'),
  lastSync: text('Letzter Abgleich', 'Last sync'),
  never: text('noch nie', 'never'),
  offlineInvoices: text('Rechnungen ohne Netz', 'Invoices without a network'),
  withSeries: (code: string) =>
    text(`werden sofort ausgestellt, im Nummernkreis ${code}`, `are issued at once, in the series ${code}`),
  withoutSeries: text('warten als Entwurf auf den Server', 'wait for the server as drafts'),
  storage: text('Speicher', 'Storage'),
  persistent: text('bleibt erhalten, auch wenn der Platz knapp wird', 'is kept even if space runs low'),
  evictable: text(
    'kann vom Browser geräumt werden, wenn der Platz knapp wird. Installieren Sie Presshaus als App, um das zu verhindern.',
    'may be cleared by the browser if space runs low. Install Presshaus as an app to prevent that.',
  ),
  conflicts: text('Konflikte', 'Conflicts'),
  refused: text('Vom Server nicht angenommen', 'Not accepted by the server'),
  unsent: text('Noch nicht gesendet', 'Not sent yet'),
  more: (count: number) => text(`… und ${count} weitere`, `… and ${count} more`),
  allClear: text(
    'Alles ist auf dem Server, und nichts wartet auf eine Entscheidung.',
    'Everything is on the server, and nothing awaits a decision.',
  ),
  commands: text('Letzte Aufträge an den Server', 'Latest commands'),
  command: text('Auftrag', 'Command'),
  who: text('Von', 'By'),
  when: text('Zeit', 'Time'),
  outcome: text('Ergebnis', 'Outcome'),
});

export const deviceLabels = defineLabels({
  title: text('Geräte', 'Devices'),
  name: text('Name', 'Name'),
  thisOne: text('Dieses Gerät', 'This device'),
  revoked: text('Gesperrt', 'Revoked'),
  backlog: text('Nicht gesendet, beim letzten Kontakt', 'Unsent at last contact'),
  notLive: text(
    'Offline: Abgleich und Rückstand sind der zuletzt bekannte Stand.',
    'Offline: last sync and backlog are as last known.',
  ),
  closed: (code: string) => text(`${code} (geschlossen)`, `${code} (closed)`),
  none: text('keiner', 'none'),
  revokeWarning: text(
    'Das Gerät wird abgemeldet. Beim nächsten Kontakt liefert es nicht gesendete Änderungen hier zur Prüfung ab und löscht seine Daten. Wer das Passwort kennt, kann sich neu anmelden.',
    'The device is logged out. On its next contact it hands in its unsent changes for review here, and clears its data. Whoever knows the password can log in again.',
  ),
  closeWarning: text(
    'Das Gerät stellt dann ohne Netz keine Rechnungen mehr aus. Ein Nummernkreis wird nie wieder geöffnet.',
    'The device then no longer issues invoices without a network. A series is never reopened.',
  ),
  quarantine: text('Zurückgehaltene Änderungen', 'Quarantined changes'),
  accept: text('Übernehmen', 'Accept'),
  discard: text('Verwerfen', 'Discard'),
  discardWarning: text('Die Änderung geht damit endgültig verloren.', 'The change is then lost for good.'),
});

export const lockLabels = defineLabels({
  title: text('Sperren', 'Locks'),
  hint: text(
    'Wer einen Eintrag bearbeitet, sperrt ihn für andere. Eine Sperre endet 90 Sekunden nach dem letzten Lebenszeichen ihres Fensters. Ohne Netz gibt es keine Sperren.',
    'Whoever edits a record locks it for others. A lock ends 90 seconds after its window was last heard from. Without a network there are no locks.',
  ),
  none: text('Gerade bearbeitet niemand etwas.', 'Nobody is editing anything right now.'),
  offline: text('Sperren sind nur online zu sehen.', 'Locks can only be seen online.'),
  record: text('Eintrag', 'Record'),
  who: text('Gesperrt von', 'Locked by'),
  since: text('Seit', 'Since'),
  release: text('Freigeben', 'Release'),
});
