import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  users: text('Benutzer', 'Users'),
  newUser: text('Benutzer anlegen', 'Add a user'),
  noUsers: text('Legen Sie für jede Person ein eigenes Konto an.', 'Give each person an account of their own.'),
  needsServer: text(
    'Ein Konto lässt sich nur online anlegen, weil Passwörter nie auf einem Gerät gespeichert werden.',
    'An account can only be added online, because passwords are never stored on a device.',
  ),
  profilesHint: text(
    'Ohne Arbeitsbereich darf ein Mitarbeiter lesen, anlegen, löschen und eigene Entwürfe ändern. „Büro“ darf auch fremde Einträge ändern. Wer nur „Keller“ hat, landet im Kellerplan und sieht den Kalender, aber keine Preise und Kunden.',
    'Without a profile, a member may read, add, delete and change their own drafts. “Office” may also change other people’s records. Someone with only “Cellar” lands on the cellar plan and sees the calendar, but no prices and no customers.',
  ),
});
