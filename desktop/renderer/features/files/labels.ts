import { defineLabels, text, type Text } from '@presshaus/shared/kernel/labels';

export const attachmentLabels = defineLabels({
  attachments: text('Anhänge', 'Attachments'),
  add: text('Datei hinzufügen', 'Add a file'),
  dropHint: text('Ziehen Sie Dateien hierher.', 'Drop files here.'),
});

const files = (count: number): Text =>
  text(count === 1 ? '1 Datei' : `${count} Dateien`, count === 1 ? '1 file' : `${count} files`);

export const fileLabels = defineLabels({
  website: text('Website', 'Website'),
  files: text('Dateien', 'Files'),
  galleries: text('Galerien', 'Galleries'),
  downloads: text('Downloads', 'Downloads'),
  count: files,
  pictureCount: (count: number) =>
    text(count === 1 ? '1 Bild' : `${count} Bilder`, count === 1 ? '1 picture' : `${count} pictures`),
  page: (page: number) => text(`Seite ${page}`, `Page ${page}`),
  allTypes: text('Alle Typen', 'All types'),
  filterByTags: text('Nach Schlagwörtern filtern', 'Filter by tags'),
  sort: text('Sortierung', 'Order'),
  noFiles: text(
    'Noch keine Dateien. Ziehen Sie welche hierher, oder wählen Sie „Hochladen“.',
    'No files yet. Drop some here, or choose “Upload”.',
  ),

  upload: text('Hochladen', 'Upload'),
  dropNow: text('Zum Hochladen loslassen', 'Drop to upload'),
  unsent: text('Noch nicht hochgeladen', 'Not uploaded yet'),
  refused: text('Abgelehnt', 'Refused'),
  uploadedShare: (percent: number) => text(`${percent} % hochgeladen`, `${percent}% uploaded`),
  progress: text('Fortschritt beim Hochladen', 'Upload progress'),
  uploading: (count: number) => text(`Noch ${files(count).de} hochzuladen.`, `${files(count).en} left to upload.`),
  waitingOffline: (count: number) =>
    text(
      `${files(count).de} ${count === 1 ? 'wartet' : 'warten'} auf diesem Gerät, bis es wieder online ist.`,
      `${files(count).en} will wait on this device until it is online again.`,
    ),
  isDuplicate: (name: string, known: string) =>
    name === known
      ? text(`„${name}“ gibt es schon.`, `“${name}” is already there.`)
      : text(`„${name}“ gibt es schon, als „${known}“.`, `“${name}” is already there, as “${known}”.`),

  pickPicture: text('Bild auswählen', 'Pick a picture'),
  pickPictures: text('Bilder auswählen', 'Pick pictures'),
  pickFile: text('Datei auswählen', 'Pick a file'),
  pickFiles: text('Dateien auswählen', 'Pick files'),
  pickGallery: text('Galerie auswählen', 'Pick a gallery'),
  pickDownload: text('Download-Liste auswählen', 'Pick a download list'),
  addPictures: text('Bilder hinzufügen', 'Add pictures'),
  addFiles: text('Dateien hinzufügen', 'Add files'),
  take: (count: number) => (count > 0 ? text(`${count} übernehmen`, `Use ${count}`) : text('Übernehmen', 'Use')),
  onlyOne: text('Bitte wählen Sie nur eine Datei.', 'please select only one item'),
  notForVisitors: (name: string) =>
    text(
      `„${name}“ ist privat und erscheint nicht auf der Website.`,
      `“${name}” is private and cannot be shown on the website.`,
    ),
  searchOrName: text('Suchen oder neuen Titel eingeben', 'Search, or type a new title'),
  createNamed: (title: string) => text(`„${title}“ neu anlegen`, `Create “${title}”`),
  change: text('Ändern', 'Change'),
  takeOff: text('Auswahl entfernen', 'Clear the choice'),
  remove: (name: string) => text(`„${name}“ entfernen`, `Remove “${name}”`),
  moveUp: text('Nach oben', 'Move up'),
  moveDown: text('Nach unten', 'Move down'),
  hiddenFromVisitors: text('Privat: Besucher sehen das nicht.', 'Private: visitors do not see this.'),
  isGone: text('Gelöscht: Besucher sehen das nicht.', 'Deleted: visitors do not see this.'),

  removedMany: (count: number) => text(`${count} Dateien sind gelöscht.`, `${count} files are deleted.`),
  usedIn: text('Verwendet in', 'Used in'),
  unused: text('Wird nirgends verwendet.', 'It is not used anywhere.'),
  stillUsed: (title: string) => text(`„${title}“ wird noch verwendet:`, `“${title}” is still in use:`),
  willBeMissing: text('Was Sie löschen, fehlt dann dort.', 'What you delete will be missing there.'),

  nowhere: text('Nirgends', 'Nowhere'),
  selection: text('Auswahl', 'Selection'),
  clearSelection: text('Auswahl aufheben', 'Clear the selection'),
  addTags: text('Schlagwörter hinzufügen', 'Add tags'),
  makeGallery: text('Galerie daraus machen', 'Make a gallery'),

  storage: text('Speicher', 'Storage'),
  usage: (used: string, megabytes: string) =>
    text(`${used} von ${megabytes} MB belegt`, `${used} of ${megabytes} MB used`),
  setQuota: text('Grenze ändern', 'Change the quota'),
  quotaInMegabytes: text('Speicherplatz in MB', 'Quota in MB'),
  quotaHint: text('Für Dateien und Anhänge zusammen.', 'For files and attachments together.'),
  nothingStored: text(
    'Hier stehen alle Dateien und Anhänge, sobald Sie unter „Dateien“ etwas hochladen.',
    'All files and attachments are listed here, once you upload something under “Files”.',
  ),
  uploaded: text('Hochgeladen', 'Uploaded'),
  attachment: text('Anhang', 'Attachment'),

  uploadedBy: (day: string, name: string) => text(`Hochgeladen am ${day} von ${name}`, `Uploaded on ${day} by ${name}`),
  original: text('Original speichern', 'Save the original'),
  replace: text('Ersetzen', 'Replace'),
  address: text('Öffentliche Adresse', 'Public address'),
  descriptionHint: text(
    'Was ist zu sehen? Das lesen Vorleseprogramme und Suchmaschinen.',
    'What does it show? Screen readers and search engines read this.',
  ),
  privateHint: text(
    'Nur Mitarbeitende können die Datei öffnen. Auf der Website erscheint sie nicht.',
    'Only staff can open the file. It does not appear on the website.',
  ),
  isAttachment: text(
    'Das ist ein Anhang. Anhänge sind nie öffentlich.',
    'This is an attachment. Attachments are never public.',
  ),
  toSubject: text('Zum Eintrag', 'To its record'),
  foreignImage: text(
    'Aus diesem Bildformat lässt sich der Aufnahmeort nicht entfernen, deshalb bleibt die Datei privat. Speichern Sie das Bild für die Website als JPEG.',
    'The location cannot be taken out of this picture format, so the file stays private. Save the picture as a JPEG for the website.',
  ),

  editPicture: text('Zuschneiden und drehen', 'Crop and rotate'),
  turnLeft: text('Nach links', 'Turn left'),
  turnRight: text('Nach rechts', 'Turn right'),
  freeShape: text('Freie Form', 'Any shape'),
  backToOriginal: text('Zurück zum Original', 'Back to the original'),
  pixels: (width: number, height: number) => text(`${width} × ${height} Pixel`, `${width} × ${height} pixels`),
  cropHint: text(
    'Ziehen Sie an den Ecken, oder bewegen Sie sie mit den Pfeiltasten. Der Ausschnitt gilt überall, wo das Bild verwendet wird; das Original bleibt erhalten.',
    'Drag the corners, or move them with the arrow keys. The crop applies wherever the picture is used; the original is kept.',
  ),
  done: text('Fertig', 'Done'),

  contents: text('Inhalt', 'Contents'),
  noGalleries: text(
    'Noch keine Galerie. Stellen Sie Bilder zu einer zusammen, um sie auf einer Seite zu zeigen.',
    'No gallery yet. Put pictures together in one to show them on a page.',
  ),
  noDownloads: text(
    'Noch keine Download-Liste. Legen Sie eine an, um etwa Preislisten auf einer Seite anzubieten.',
    'No download list yet. Make one to offer price lists and the like on a page.',
  ),
  preview: text('Vorschau', 'Preview'),
  noPictures: text('Fügen Sie Bilder hinzu, um die Galerie zu sehen.', 'Add pictures to see the gallery.'),
  slides: (count: number) =>
    text(`Die erste von ${count} Ansichten zum Durchblättern.`, `The first of ${count} slides.`),
  slidesHint: text(
    'Eine Spalte und eine Zeile ergeben eine Diaschau. Bei 0 Sekunden blättern Besucher selbst.',
    'One column and one row make a slide show. With 0 seconds, visitors move on by themselves.',
  ),
  stretchHint: text('Was übersteht, wird abgeschnitten.', 'What sticks out is cut off.'),
  labelHint: text('Ohne Beschriftung sehen Besucher den Dateinamen.', 'Without a label, visitors see the file’s name.'),
  newGallery: text('Neue Galerie', 'New gallery'),
  newDownload: text('Neue Download-Liste', 'New download list'),
});

export const kindLabels = defineLabels({
  image: text('Bilder', 'Pictures'),
  document: text('Dokumente', 'Documents'),
  video: text('Videos', 'Videos'),
  audio: text('Ton', 'Audio'),
  other: text('Andere', 'Others'),
});

export const orderLabels = defineLabels({
  newest: text('Zuletzt hochgeladen', 'Recently uploaded'),
  oldest: text('Älteste zuerst', 'Oldest first'),
  name: text('Nach Name', 'By name'),
  size: text('Größte zuerst', 'Largest first'),
});

export const cropLabels = defineLabels({
  cropArea: text('Ausschnitt', 'Crop'),
  nwDragHandle: text('Ecke links oben', 'Top left corner'),
  nDragHandle: text('Oberer Rand', 'Top edge'),
  neDragHandle: text('Ecke rechts oben', 'Top right corner'),
  eDragHandle: text('Rechter Rand', 'Right edge'),
  seDragHandle: text('Ecke rechts unten', 'Bottom right corner'),
  sDragHandle: text('Unterer Rand', 'Bottom edge'),
  swDragHandle: text('Ecke links unten', 'Bottom left corner'),
  wDragHandle: text('Linker Rand', 'Left edge'),
});
