import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const attachmentLabels = defineLabels({
  attachments: text('Anhänge', 'Attachments'),
  add: text('Datei hinzufügen', 'Add a file'),
  dropHint: text('Ziehen Sie Dateien hierher.', 'Drop files here.'),
  unsent: text('Noch nicht hochgeladen', 'Not uploaded yet'),
  remove: (name: string) => text(`„${name}“ entfernen`, `Remove “${name}”`),
});
