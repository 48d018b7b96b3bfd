import { defineLabels, text, type Text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  pages: text('Seiten', 'Pages'),
  newPage: text('Neue Seite', 'New page'),
  noPages: text('Legen Sie die erste Seite Ihrer Website an.', 'Create the first page of your website.'),
  news: text('Neuigkeiten', 'News'),
  newEntry: text('Neuer Beitrag', 'New entry'),
  noNews: text(
    'Erzählen Sie, was es Neues gibt. Der Block „Neuigkeiten“ zeigt es auf einer Seite.',
    'Tell people what is new. The news block shows it on a page.',
  ),
  events: text('Veranstaltungen', 'Events'),
  newEvent: text('Neue Veranstaltung', 'New event'),
  noEvents: text(
    'Kündigen Sie eine Verkostung an. Der Block „Veranstaltungen“ zeigt sie auf einer Seite.',
    'Announce a tasting. The events block shows it on a page.',
  ),
  persons: text('Personen', 'People'),
  newPerson: text('Neue Person', 'New person'),
  noPersons: text(
    'Stellen Sie Familie und Team vor. Der Block „Personen“ zeigt sie auf einer Seite.',
    'Introduce family and team. The people block shows them on a page.',
  ),
  places: text('Karte', 'Map'),
  newPlace: text('Neuer Ort', 'New place'),
  noPlaces: text(
    'Tragen Sie Hof und Rieden ein. Der Block „Karte“ zeigt sie auf einer Seite.',
    'Enter the winery and its vineyards. The map block shows them on a page.',
  ),
  components: text('Bausteine', 'Components'),
  newComponent: text('Neuer Baustein', 'New component'),
  noComponents: text(
    'Ein Baustein, etwa die Öffnungszeiten, wird einmal geschrieben und auf vielen Seiten gezeigt.',
    'A component, such as the opening hours, is written once and shown on many pages.',
  ),
  look: text('Aussehen der Website', 'Look of the website'),
  seo: text('Suchmaschinen', 'Search engines'),
  privacy: text('Datenschutz', 'Privacy'),
  shop: text('Shop', 'Shop'),
  preview: text('Vorschau', 'Preview'),
  contentLanguage: text('Sprache des Inhalts', 'Language of the content'),
  inEnglish: (label: Text) => text(`${label.de} (Englisch)`, `${label.en} (English)`),
  germanStandsIn: text(
    'Solange er leer ist, steht der deutsche Text da.',
    'While it is empty, the German text is shown.',
  ),
  addBlock: text('Block hinzufügen', 'Add a block'),
  removeBlock: text('Block entfernen', 'Remove the block'),
  duplicate: text('Verdoppeln', 'Duplicate'),
  up: text('Nach oben', 'Move up'),
  down: text('Nach unten', 'Move down'),
  serviceIsOff: (name: Text) =>
    text(
      `„${name.de}“ ist unter Datenschutz abgeschaltet und wird nicht geladen.`,
      `“${name.en}” is switched off under Privacy, and is not loaded.`,
    ),
  link: text('Link', 'Link'),
  linkHint: text('Seite suchen oder Adresse', 'Find a page, or an address'),
  addLink: text('Link hinzufügen', 'Add a link'),
  removeLink: text('Link entfernen', 'Remove the link'),
  apply: text('Übernehmen', 'Apply'),
  share: text('Ansehen und teilen', 'View and share'),
  openOnSite: text('Auf der Website öffnen', 'Open on the website'),
  copy: text('Kopieren', 'Copy'),
  copied: text('Kopiert', 'Copied'),
  hide: text('Verbergen', 'Hide'),
  needsReview: text('Zu prüfen', 'Needs review'),
  arrangeMenu: text('Menü ordnen', 'Arrange the menu'),
  menuHint: text(
    'Die Reihenfolge gilt sofort. Im Menü steht eine Seite erst, wenn sie veröffentlicht ist.',
    'The order holds at once. A page is in the menu only once it is published.',
  ),
  seoHint: text(
    'Ohne Angabe gelten der erste Text und das erste Bild der Seite.',
    'Without these, the page’s first text and picture are used.',
  ),
  revisions: text('Fassungen', 'Revisions'),
  goBack: text('In den Entwurf holen', 'Load into the draft'),
  wentBack: text(
    'Der Entwurf zeigt die gewählte Fassung. Veröffentlicht ist sie noch nicht.',
    'The draft shows the chosen revision. It is not published yet.',
  ),
  showAll: text('Alle zeigen', 'Show all'),
  when: text('Wann', 'When'),
  filesAndLinks: text('Dateien und Links', 'Files and links'),
  cancelledHint: text(
    'Sie bleibt sichtbar und wird auch in abonnierten Kalendern abgesagt.',
    'It stays visible, and is cancelled in subscribed calendars too.',
  ),
  personIsPublic: text('Alles, was hier steht, ist öffentlich.', 'All that is entered here is public.'),
  positionHint: text('Breite und Länge, oder der Link einer Karte.', 'Latitude and longitude, or the link of a map.'),
  noPosition: text(
    'Bitte geben Sie die Koordinaten an, oder wählen Sie auf der Karte.',
    'please enter the coordinates, or pick on the map',
  ),
  pickOnMap: text('Auf der Karte wählen', 'Pick on the map'),
  mapComesFrom: (host: string) => text(`Die Karte wird von ${host} geladen.`, `The map is loaded from ${host}.`),
  mapIsOffline: text('Die Karte braucht eine Verbindung.', 'The map needs a connection.'),
});

export const stateLabels = defineLabels({
  draft: text('Entwurf', 'Draft'),
  published: text('Veröffentlicht', 'Published'),
  changed: text('Geändert', 'Changed'),
  starter: text('Vorlage', 'Starter'),
  shown: text('Sichtbar', 'Shown'),
  hidden: text('Verborgen', 'Hidden'),
  planned: text('Geplant', 'Planned'),
  expired: text('Vorbei', 'Past'),
  cancelled: text('Abgesagt', 'Cancelled'),
});

export const deviceLabels = defineLabels({ desktop: text('Bildschirm', 'Desktop'), phone: text('Handy', 'Phone') });

export const blockHints = defineLabels({
  video: text('Von YouTube oder Vimeo.', 'From YouTube or Vimeo.'),
  all: text('Ohne Auswahl werden alle gezeigt.', 'If you choose none, all are shown.'),
  products: text('Ohne Auswahl: vier Weine verschiedener Art.', 'If you choose none: four wines of different styles.'),
  form: text('Die Felder stellen Sie unter Nachrichten ein.', 'Its fields are set under Messages.'),
  fromSettings: text('Dieser Block folgt von selbst den Einstellungen.', 'This block follows the settings by itself.'),
});

/** By the names that the editor's toolbar knows. */
export const toolLabels = defineLabels({
  boldControlLabel: text('Fett', 'Bold'),
  italicControlLabel: text('Kursiv', 'Italic'),
  h2ControlLabel: text('Zwischentitel', 'Heading'),
  h3ControlLabel: text('Kleiner Zwischentitel', 'Subheading'),
  bulletListControlLabel: text('Aufzählung', 'Bullet list'),
  orderedListControlLabel: text('Nummerierung', 'Numbered list'),
  blockquoteControlLabel: text('Zitat', 'Quote'),
});

export const settingsLabels = defineLabels({
  logoHint: text('Ohne Logo steht der Name der Website da.', 'Without a logo, the website’s name is shown.'),
  weakContrast: text('Hebt sich zu wenig vom Hintergrund ab.', 'stands out too little from the background'),
  maintenance: text('Wartung', 'Maintenance'),
  maintenanceHint: text(
    'Besucher sehen nur Ihre Nachricht, Impressum und Datenschutz. Mitarbeitende sehen alles.',
    'Visitors see only your message, the imprint and the privacy page. Staff see everything.',
  ),
  classesHint: text(
    'Für Kundige: Ein Stil, etwa „text-align: center;“, lässt sich danach bei jedem Block anhaken.',
    'For those who know CSS: a class, such as “text-align: center;”, can then be ticked on any block.',
  ),
  addClass: text('Stil hinzufügen', 'Add a class'),
  domainHint: text(
    'Etwa www.example.at. Die Links in E-Mails, die Online-Zahlung und Suchmaschinen brauchen sie.',
    'Such as www.example.at. Links in emails, online payment and search engines need it.',
  ),
  pagetitleHint: text('Ohne Angabe gilt der Name des Betriebs.', 'By default, the name of the business.'),
  fallbackHint: text('Für Seiten ohne eigene Angabe.', 'For pages that have none of their own.'),
  routesHint: text(
    'Für Shop, Produkte, Neuigkeiten und Veranstaltungen. Jede andere Seite hat diese Angaben selbst.',
    'For the shop, products, news and events. Every other page has these fields itself.',
  ),
  addRoute: text('Angaben hinzufügen', 'Add an address'),
  services: text('Fremde Dienste', 'Outside services'),
  servicesHint: text(
    'Ein Dienst lädt nur, wenn er hier eingeschaltet ist und der Besucher zustimmt. Die Datenschutzseite nennt ihn von selbst.',
    'A service loads only if it is switched on here and the visitor agrees. The privacy page names it by itself.',
  ),
  dialogHint: text(
    'Sonst fragt erst der Platzhalter einer Karte oder eines Videos. Statistik und Werbung bleiben dann aus, bis jemand sie in der Fußzeile einschaltet.',
    'Otherwise the placeholder of a map or video asks. Statistics and advertising then stay off until a visitor turns them on in the footer.',
  ),
  idNeeded: text('Ohne ID bleibt der Dienst aus.', 'without its id the service stays off'),
  newsletterHint: text(
    'Kassa und Konto bieten dann die Anmeldung an, und die Datenschutzseite erklärt ihn.',
    'Checkout and account then offer the signup, and the privacy page explains it.',
  ),
  statisticsHint: text('Ohne Cookies und ohne gespeicherte Adressen.', 'Without cookies or stored addresses.'),
  ownServer: text('Eigener Server', 'Your own server'),
  hostingHint: text(
    'Ein Satz für die Datenschutzseite, falls ein Unternehmen das für Sie tut.',
    'A sentence for the privacy page, if a company does that for you.',
  ),
  tilesHint: text(
    'OpenStreetMap kann die Nutzung jederzeit sperren. Dann tragen Sie hier einen anderen Anbieter ein.',
    'OpenStreetMap may block its use at any time. Then enter another provider here.',
  ),
});
