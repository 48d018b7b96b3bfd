import { defineLabels, text } from '../../kernel/labels';
import { formatFileSize } from './file-size';

export const fileLabels = defineLabels({
  file: text('Datei', 'File'),
  gallery: text('Galerie', 'Gallery'),
  download: text('Download-Liste', 'Download list'),
  quota: text('Speicherplatz', 'Storage'),
  tooLarge: (name: string, megabytes: number) =>
    text(`„${name}“ ist größer als ${megabytes} MB.`, `“${name}” is larger than ${megabytes} MB.`),
  tooManyPixels: (name: string, megapixels: number) =>
    text(`„${name}“ hat mehr als ${megapixels} Megapixel.`, `“${name}” has more than ${megapixels} megapixels.`),
  overQuota: (name: string, free: number) =>
    text(
      `Für „${name}“ reicht der Speicherplatz nicht: Frei sind noch ${formatFileSize(free, 'de')}. Löschen Sie Dateien, oder lassen Sie den Speicherplatz erhöhen.`,
      `There is no room for “${name}”: ${formatFileSize(free, 'en')} of the quota are left. Delete files, or have the quota raised.`,
    ),
  empty: (name: string) => text(`„${name}“ ist leer.`, `“${name}” is empty.`),
  unreadablePicture: (name: string) => text(`Das Bild „${name}“ ist beschädigt.`, `The picture “${name}” is damaged.`),
  noPicture: (name: string) =>
    text(
      `„${name}“ ist kein Bild im Format JPEG, PNG, GIF, WebP, AVIF oder SVG.`,
      `“${name}” is not a picture in JPEG, PNG, GIF, WebP, AVIF or SVG format.`,
    ),
  duplicate: text('Diese Datei gibt es schon.', 'duplicate file detected'),
  notAForm: text(
    'Senden Sie die Datei selbst als Inhalt der Anfrage, nicht als Formular.',
    'Send the file itself as the body of the request, not as a form.',
  ),
  notRemoved: (count: number) =>
    count === 1
      ? text('Die Datei konnte nicht gelöscht werden.', 'could not remove file')
      : text(`${count} Dateien konnten nicht gelöscht werden.`, `could not remove ${count} files`),
  cropOutside: text('Der Ausschnitt ragt über das Bild hinaus.', 'the crop reaches beyond the picture'),
  refusedOnTheWay: text(
    'Ein Server auf dem Weg lässt so große Dateien nicht durch.',
    'A server on the way does not let such large files through.',
  ),
  brokeOff: text('Das Hochladen ist abgebrochen.', 'The upload broke off.'),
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

export const fileFields = defineLabels({
  name: text('Dateiname', 'File name'),
  description: text('Beschreibung', 'Description'),
  description_en: text('Beschreibung auf Englisch', 'Description in English'),
  tags: text('Schlagwörter', 'Tags'),
  size: text('Größe', 'Size'),
  hash: text('Prüfsumme', 'Checksum'),
  mime_type: text('Typ', 'Type'),
  width: text('Breite', 'Width'),
  height: text('Höhe', 'Height'),
  rotation: text('Drehung', 'Rotation'),
  crop: text('Ausschnitt', 'Crop'),
  private: text('Privat', 'Private'),
});

export const galleryFields = defineLabels({
  title: text('Titel', 'Title'),
  pictures: text('Bilder', 'Pictures'),
  file: text('Bild', 'Picture'),
  caption: text('Bildunterschrift', 'Caption'),
  caption_en: text('Bildunterschrift auf Englisch', 'Caption in English'),
  settings: text('Darstellung', 'Appearance'),
  columns: text('Spalten', 'Columns'),
  rows: text('Zeilen', 'Rows'),
  order: text('Reihenfolge', 'Order'),
  transition_time: text('Wechsel nach Sekunden', 'Seconds per slide'),
  transition: text('Übergang', 'Transition'),
  proportion: text('Seitenverhältnis', 'Proportion'),
  stretch: text('Bilder füllen ihr Feld', 'Pictures fill their box'),
  pan: text('Bilder schwenken langsam', 'Pictures pan slowly'),
  click: text('Ein Klick auf ein Bild', 'A click on a picture'),
  captions: text('Bildunterschriften', 'Captions'),
});

export const galleryChoices = {
  order: defineLabels({ ordered: text('Wie angeordnet', 'As arranged'), random: text('Zufällig', 'Random') }),
  transition: defineLabels({
    fade: text('Überblenden', 'Fade'),
    slide: text('Schieben', 'Slide'),
    cut: text('Ohne Übergang', 'None'),
  }),
  proportion: defineLabels({
    original: text('Wie das Bild', 'As the picture'),
    '1:1': text('Quadrat', 'Square'),
    '4:3': text('Quer 4:3', 'Wide 4:3'),
    '3:2': text('Quer 3:2', 'Wide 3:2'),
    '16:9': text('Quer 16:9', 'Wide 16:9'),
    '3:4': text('Hoch 3:4', 'Tall 3:4'),
  }),
  click: defineLabels({
    enlarge: text('Vergrößert es', 'Enlarges it'),
    next: text('Blättert weiter', 'Moves on'),
    nothing: text('Tut nichts', 'Does nothing'),
  }),
  captions: defineLabels({
    always: text('Immer zeigen', 'Always show'),
    hover: text('Beim Darüberfahren zeigen', 'Show on hover'),
    never: text('Nicht zeigen', 'Do not show'),
  }),
};

export const galleryValues = defineLabels({
  ...galleryChoices.order,
  ...galleryChoices.transition,
  ...galleryChoices.proportion,
  ...galleryChoices.click,
  ...galleryChoices.captions,
});

export const downloadFields = defineLabels({
  title: text('Titel', 'Title'),
  title_en: text('Titel auf Englisch', 'Title in English'),
  files: text('Dateien', 'Files'),
  file: text('Datei', 'File'),
  label: text('Beschriftung', 'Label'),
  label_en: text('Beschriftung auf Englisch', 'Label in English'),
});

export const quotaFields = defineLabels({ total: text('Speicherplatz in Bytes', 'Quota in bytes') });
