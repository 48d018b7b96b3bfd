import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const desktopLabels = defineLabels({
  cannotStart: text('Presshaus kann nicht starten', 'Presshaus cannot start'),
  crashed: text('Presshaus ist abgestürzt', 'Presshaus has crashed'),
  crashedHint: text(
    'Was gespeichert war, ist noch auf diesem Gerät. Das Fenster wird neu geladen.',
    'What was saved is still on this device. The window will load again.',
  ),
  unsent: (count: number) =>
    text(
      `${count === 1 ? 'Eine Änderung ist' : `${count} Änderungen sind`} noch nicht auf dem Server.`,
      `${count === 1 ? 'One change is' : `${count} changes are`} not on the server yet.`,
    ),
  unsentHint: text(
    'Alles bleibt auf diesem Gerät. Die anderen sehen es aber erst, wenn Presshaus hier wieder mit Netz läuft.',
    'Everything stays on this device. But the others will see it only once Presshaus runs here again with a network.',
  ),
  stay: text('Geöffnet lassen', 'Keep it open'),
  quitAnyway: text('Trotzdem beenden', 'Quit anyway'),
  cannotSave: text('Die Datei wurde nicht gespeichert', 'The file was not saved'),
  cannotSaveHint: (cause: string) =>
    text(
      `Vielleicht ist sie in einem anderen Programm geöffnet, oder der Ordner ist voll oder geschützt. (${cause})`,
      `It may be open in another program, or the folder may be full or protected. (${cause})`,
    ),
  cannotOpen: text('Das PDF lässt sich nicht öffnen', 'The PDF cannot be opened'),
});

export const updateLabels = defineLabels({
  none: text('Diese Installation aktualisiert sich nicht selbst.', 'This installation does not update itself.'),
  noneHint: text(
    'Installieren Sie die neue Version über die alte. Ihre Daten bleiben erhalten.',
    'Install the new version over the old one. Your data is kept.',
  ),
  current: text('Presshaus ist auf dem neuesten Stand.', 'Presshaus is up to date.'),
  loading: (version: string) =>
    text(
      `Version ${version} wird geladen. Sie können inzwischen weiterarbeiten.`,
      `Version ${version} is being downloaded. You can work on meanwhile.`,
    ),
  failed: text('Die Aktualisierung ist fehlgeschlagen.', 'The update has failed.'),
});

export const addressLabels = defineLabels({
  notAnAddress: text(
    'Das ist keine Adresse. Sie sieht etwa so aus: weingut.example.com oder 192.168.1.20:3000.',
    'This is not an address. One looks like winery.example.com or 192.168.1.20:3000.',
  ),
  needsHttps: text(
    'Ohne Verschlüsselung (http://) verbindet sich Presshaus nur im eigenen Netz. Versuchen Sie die Adresse mit https://.',
    'Without encryption (http://), Presshaus connects only on your own network. Try the address with https://.',
  ),
  noNetwork: text(
    'Dieser Computer hat kein Netz. Für die Einrichtung braucht er eines.',
    'This computer has no network. It needs one to be set up.',
  ),
  unknownName: (host: string) =>
    text(`${host} wurde nicht gefunden. Prüfen Sie die Schreibweise.`, `${host} was not found. Check the spelling.`),
  noAnswer: (host: string) =>
    text(
      `${host} antwortet nicht. Prüfen Sie Adresse und Port, und ob der Server läuft.`,
      `${host} does not answer. Check the address and the port, and that the server is running.`,
    ),
  noHttps: (host: string) =>
    text(
      `${host} bietet keine verschlüsselte Verbindung an. Im eigenen Netz können Sie es mit http:// versuchen.`,
      `${host} offers no encrypted connection. On your own network, you can try http://.`,
    ),
  tryHttps: (host: string) =>
    text(
      `${host} hat die Verbindung abgebrochen. Versuchen Sie die Adresse mit https://.`,
      `${host} has broken off the connection. Try the address with https://.`,
    ),
  redirects: (host: string) =>
    text(
      `${host} leitet woandershin weiter. Öffnen Sie die Adresse im Browser, und geben Sie die ein, bei der er ankommt.`,
      `${host} redirects elsewhere. Open the address in a browser, and enter the one that it ends up at.`,
    ),
  notReady: (host: string) =>
    text(
      `Der Server ${host} startet gerade oder ist angehalten. Versuchen Sie es gleich noch einmal.`,
      `The server ${host} is starting or has been stopped. Try again in a moment.`,
    ),
  notPresshaus: (host: string) =>
    text(
      `Unter ${host} antwortet ein Server, aber kein Presshaus. Prüfen Sie Adresse und Port.`,
      `A server answers at ${host}, but it is no Presshaus. Check the address and the port.`,
    ),
  certificateUnknown: (host: string) =>
    text(
      `Dieser Computer vertraut dem Zertifikat von ${host} nicht. Wenn Ihr Betrieb es selbst ausgestellt hat, installieren Sie hier zuerst sein Stammzertifikat.`,
      `This computer does not trust the certificate of ${host}. If your business issued it itself, first install its root certificate here.`,
    ),
  certificateExpired: (host: string) =>
    text(
      `Das Zertifikat von ${host} ist abgelaufen, oder die Uhr dieses Computers geht falsch.`,
      `The certificate of ${host} has expired, or this computer’s clock is wrong.`,
    ),
  certificateForOther: (host: string) =>
    text(
      `Das Zertifikat des Servers gilt nicht für ${host}. Geben Sie den Namen ein, für den es ausgestellt ist.`,
      `The server’s certificate is not valid for ${host}. Enter the name that it was issued for.`,
    ),
  update_needed: text(
    'Der Server hat eine neuere Version von Presshaus. Aktualisieren Sie zuerst diese App.',
    'The server has a newer version of Presshaus. Update this app first.',
  ),
  server_outdated: text(
    'Der Server hat eine ältere Version von Presshaus als diese App. Er muss zuerst aktualisiert werden.',
    'The server has an older version of Presshaus than this app. It must be updated first.',
  ),
});

export const menuLabels = defineLabels({
  file: text('Datei', 'File'),
  print: text('Drucken …', 'Print…'),
  changeServer: text('Server ändern …', 'Change Server…'),
  quit: text('Presshaus beenden', 'Quit Presshaus'),
  hide: text('Presshaus ausblenden', 'Hide Presshaus'),
  edit: text('Bearbeiten', 'Edit'),
  undo: text('Rückgängig', 'Undo'),
  redo: text('Wiederholen', 'Redo'),
  cut: text('Ausschneiden', 'Cut'),
  copy: text('Kopieren', 'Copy'),
  paste: text('Einfügen', 'Paste'),
  selectAll: text('Alles auswählen', 'Select All'),
  view: text('Ansicht', 'View'),
  search: text('Suchen …', 'Search…'),
  back: text('Zurück', 'Back'),
  forward: text('Vorwärts', 'Forward'),
  reload: text('Neu laden', 'Reload'),
  zoomIn: text('Größer', 'Zoom In'),
  zoomOut: text('Kleiner', 'Zoom Out'),
  resetZoom: text('Originalgröße', 'Actual Size'),
  togglefullscreen: text('Vollbild', 'Full Screen'),
  minimize: text('Minimieren', 'Minimize'),
  help: text('Hilfe', 'Help'),
  shortcuts: text('Tastenkürzel', 'Keyboard Shortcuts'),
  update: text('Nach Aktualisierungen suchen …', 'Check for Updates…'),
  about: text('Über Presshaus', 'About Presshaus'),
});
