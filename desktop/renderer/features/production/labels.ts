import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  calendar: text('Kalender', 'Calendar'),
  newPlan: text('Neuer Termin', 'New plan'),
  print: text('Plan drucken', 'Print the plan'),
  moved: (title: string, when: string, where: string) =>
    text(`„${title}“: ${when}, ${where}.`, `“${title}”: ${when}, ${where}.`),
  planned: (title: string, when: string) =>
    text(`„${title}“ ist eingeplant: ${when}.`, `“${title}” is planned: ${when}.`),
  warnings: text('Zu klären', 'To resolve'),
  unplanned: text('Noch nicht eingeplant', 'Not planned yet'),
  unplannedHint: text('Ziehen Sie einen Auftrag in den Kalender.', 'Drag an order into the calendar.'),
  allPlanned: text('Alle offenen Aufträge sind eingeplant.', 'All open orders are planned.'),
  plan: text('Einplanen', 'Plan'),
  planOrder: (name: string) => text(`${name} einplanen`, `Plan ${name}`),
  showMore: (count: number) => text(`${count} weitere zeigen`, `Show ${count} more`),
  type: text('Auftragsart', 'Kind of order'),
  finished: text('Auch erledigte Aufträge', 'Finished orders too'),
  resetFilters: text('Filter zurücksetzen', 'Clear filters'),
  noOrder: text('Ohne Auftrag', 'No order'),
  orderGone: text('Auftrag nicht mehr vorhanden', 'The order no longer exists'),
  openOrder: text('Auftrag öffnen', 'Open the order'),
  orderFinished: text(
    'Der Auftrag ist erledigt oder geschlossen. Der Termin steht daher nicht mehr im Kalender.',
    'The order is complete or closed, so the plan has left the calendar.',
  ),
  addItem: text('Menge hinzufügen', 'Add a quantity'),
  itemsFromOrder: text(
    'Ohne eigene Mengen gelten die des Auftrags:',
    'Without quantities of its own, the order’s count:',
  ),
  addStep: text('Schritt hinzufügen', 'Add a step'),
  likeEarlier: (steps: number) =>
    text(steps === 1 ? 'mit 1 Schritt' : `mit ${steps} Schritten`, steps === 1 ? 'with 1 step' : `with ${steps} steps`),
  fromCellar: text('Aus dem Keller', 'From the cellar'),
  stepsDone: (done: number, all: number) => text(`${done} von ${all} Schritten`, `${done} of ${all} steps`),
  production: text('Produktion', 'Production'),
  notPlanned: text(
    'Für diesen Auftrag ist im Keller nichts geplant.',
    'Nothing is planned in the cellar for this order.',
  ),
});

export const orderKindLabels = defineLabels({
  order: text('Aufträge', 'Orders'),
  draft: text('Auftragsentwürfe', 'Draft orders'),
  shop: text('Shop-Bestellungen', 'Shop orders'),
  none: text('Ohne Auftrag', 'No order'),
});

export const resourceLabels = defineLabels({
  resources: text('Ressourcen', 'Resources'),
  newResource: text('Neue Ressource', 'New resource'),
  noResources: text(
    'Legen Sie an, womit im Keller gearbeitet wird: Presse, Füllanlage, Tanks, Teams.',
    'Add what the cellar works with: press, filling line, tanks, crews.',
  ),
  automatic: text('Automatisch', 'Automatic'),
  white: text('Weiß', 'White'),
  black: text('Schwarz', 'Black'),
  always: text('Immer', 'Always'),
  hoursHint: text(
    'Ohne Angabe ist die Ressource immer verfügbar. Mit erstem und letztem Tag gilt eine Zeile nur in einer Saison, etwa zur Lese.',
    'Without any, the resource is always available. With a first and a last day, a row holds for one season only, such as the harvest.',
  ),
  addHours: text('Zeiten hinzufügen', 'Add times'),
  closuresHint: text('Etwa für Wartung, Urlaub und Feiertage.', 'For maintenance, leave and public holidays.'),
  addClosure: text('Sperrtage hinzufügen', 'Add days off'),
  load: text('Auslastung', 'Load'),
  orders: text('Aufträge', 'Orders'),
  closed: text('Nicht verfügbar', 'Not available'),
  hoursOf: (planned: string, available: string) =>
    text(`${planned} von ${available} Std.`, `${planned} of ${available} h`),
});

export const feedLabels = defineLabels({
  title: text('Kalender-Abo', 'Calendar feed'),
  hint: text(
    'Mit dieser Adresse zeigt eine Kalender-App die Termine der Ressource. Wer sie kennt, kann sie ohne Anmeldung lesen.',
    'With this address, a calendar app shows the resource’s plans. Anyone who knows it can read them without logging in.',
  ),
  address: text('Private Adresse', 'Private address'),
  create: text('Adresse erzeugen', 'Create an address'),
  copy: text('Kopieren', 'Copy'),
  copied: text('Kopiert', 'Copied'),
  renew: text('Neue Adresse', 'New address'),
  end: text('Abo beenden', 'End the feed'),
  oldStops: text(
    'Die bisherige Adresse funktioniert danach in keiner App mehr.',
    'The present address will stop working in every app.',
  ),
  needsServer: text(
    'Die Adresse gibt es nur mit Verbindung zum Server.',
    'The address needs a connection to the server.',
  ),
});

export const cellarLabels = defineLabels({
  cellar: text('Kellerplan', 'Cellar plan'),
  period: text('Zeitraum', 'Period'),
  today: text('Heute', 'Today'),
  week: text('Diese Woche', 'This week'),
  next: text('Nächste Woche', 'Next week'),
  doneOf: (done: number, all: number) => text(`${done} von ${all} erledigt`, `${done} of ${all} done`),
  leftOver: text('Noch offen', 'Left over'),
  nothingToday: text('Für heute ist nichts geplant.', 'Nothing is planned for today.'),
  nothingInWeek: text('In dieser Woche ist nichts geplant.', 'Nothing is planned in this week.'),
  upNext: (title: string, when: string) => text(`Als Nächstes: ${title}, ${when}`, `Up next: ${title}, ${when}`),
  now: text('Jetzt', 'Now'),
  done: text('Erledigt', 'Done'),
  made: (amount: string) => text(`${amount} geschafft`, `${amount} made`),
  addQuantity: text('Menge melden', 'Report quantity'),
  addNote: text('Notiz', 'Note'),
  otherProduct: text('Etwas anderes', 'Something else'),
  save: text('Speichern', 'Save'),
  takeBack: (what: string) => text(`„${what}“ zurücknehmen`, `Take back “${what}”`),
  takenBack: (what: string) => text(`„${what}“ ist zurückgenommen.`, `“${what}” is taken back.`),
  unsent: text('noch nicht gesendet', 'not sent yet'),
  current: text('Aktuell, mit dem Büro verbunden', 'Up to date, connected to the office'),
  loading: text('Der Plan wird geladen …', 'The plan is loading…'),
  neverSynced: text('Noch keine Daten vom Büro', 'No data from the office yet'),
  asOf: (age: string, at: string) => text(`Stand ${age} (${at})`, `As of ${age} (${at})`),
  justNow: text('gerade eben', 'just now'),
  noConnection: text('Keine Verbindung. Sie können weiterarbeiten.', 'No connection. You can keep working.'),
  waiting: (count: number) =>
    text(
      count === 1 ? 'Keine Verbindung. 1 Meldung wartet.' : `Keine Verbindung. ${count} Meldungen warten.`,
      count === 1 ? 'No connection. 1 report is waiting.' : `No connection. ${count} reports are waiting.`,
    ),
});
