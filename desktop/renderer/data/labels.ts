import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const dataLabels = defineLabels({
  staffOnly: text('Dieses Konto hat keinen Zugang zur Verwaltung.', 'This account has no access to the back office.'),
  revoked: text(
    'Ein Administrator hat dieses Gerät gesperrt. Seine Daten wurden gelöscht; nicht gesendete Änderungen liegen beim Administrator zur Prüfung.',
    'An admin has revoked this device. Its data was cleared; unsent changes are with the admin for review.',
  ),
  storageFull: text(
    'Der Speicher dieses Geräts ist voll. Bitte schaffen Sie Platz und lassen Sie dieses Fenster so lange offen.',
    'This device’s storage is full. Please free some space, and leave this window open until then.',
  ),
});
