import { defineLabels, text } from '../../kernel/labels';

export const fileLabels = defineLabels({
  file: text('Datei', 'File'),
  name: text('Dateiname', 'File name'),
  tooLarge: (name: string, megabytes: number) =>
    text(`„${name}“ ist größer als ${megabytes} MB.`, `“${name}” is larger than ${megabytes} MB.`),
  empty: (name: string) => text(`„${name}“ ist leer.`, `“${name}” is empty.`),
  damaged: text('Der Inhalt passt nicht zur Prüfsumme der Datei.', 'The content does not match the file’s checksum.'),
  notUploaded: text(
    'Die Datei liegt noch auf dem Gerät, auf dem sie hinzugefügt wurde.',
    'The file is still on the device on which it was added.',
  ),
  notOnDevice: text(
    'Diese Datei wurde auf diesem Gerät noch nie geöffnet und ist deshalb nur online verfügbar.',
    'This file has never been opened on this device, and so is only available online.',
  ),
});
