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
