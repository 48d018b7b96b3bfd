import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const desktopLabels = defineLabels({
  cannotStart: text('Presshaus kann nicht starten', 'Presshaus cannot start'),
  badAddress: text(
    'PRESSHAUS_URL muss die Adresse des Servers ohne Pfad sein, etwa https://weingut.example.com.',
    'PRESSHAUS_URL must be the address of the server without a path, such as https://winery.example.com.',
  ),
});
