import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  bookings: text('Buchungen', 'Bookings'),
  calendar: text('Buchungskalender', 'Booking calendar'),
  list: text('Alle Buchungen', 'All bookings'),
  calendarTab: text('Kalender', 'Calendar'),
  listTab: text('Liste', 'List'),
  services: text('Verkostungen und Führungen', 'Tastings and tours'),
  servicesTab: text('Angebote', 'Services'),
  hours: text('Öffnungszeiten', 'Opening hours'),
  settingsTab: text('Einstellungen', 'Settings'),
  newBooking: text('Neue Buchung', 'New booking'),
  newService: text('Neues Angebot', 'New service'),
  noBookings: text(
    'Noch keine Buchung. Gäste buchen auf der Website; einen Anruf tragen Sie hier ein.',
    'No bookings yet. Guests book on the website; enter a phone call here.',
  ),
  noServices: text(
    'Legen Sie zuerst an, was sich buchen lässt, etwa eine Verkostung oder eine Kellerführung.',
    'First add what can be booked, such as a tasting or a cellar tour.',
  ),
  terms: text('Dauer und Preis', 'Length and price'),
  state: text('Status', 'Status'),
  when: text('Termin', 'Date'),
  guest: text('Gast', 'Guest'),
  next: text('Als Nächstes', 'Coming up'),
  nothingNext: text('Nichts gebucht.', 'Nothing is booked.'),
  noSlots: text('An diesem Tag wird das sonst nicht angeboten.', 'This is not usually offered on that day.'),
  slot: (time: string, left: number) => text(`${time} · ${left} frei`, `${time} · ${left} left`),
  moved: (name: string, when: string) => text(`${name}: verschoben auf ${when}.`, `${name}: moved to ${when}.`),
  informsHint: text(
    'Bestätigung, Änderung und Storno gehen etwa zwei Minuten nach Ihrer letzten Eingabe hinaus.',
    'A confirmation, change or cancellation goes out about two minutes after your last edit.',
  ),
  customerHint: text('Leer: nach Konto oder E-Mail, sonst ein neuer.', 'Empty: by account or email, else a new one.'),
  cancel: text('Stornieren', 'Cancel booking'),
  restore: text('Wieder aufnehmen', 'Restore'),
  makeInvoice: text('Rechnung erstellen', 'Create invoice'),
  openInvoice: text('Zur Rechnung', 'Open the invoice'),
  sharedHint: text(
    'Angebote mit demselben Gastgeber oder Raum überschneiden sich nie.',
    'Services with the same host or room never overlap.',
  ),
  timesHint: text(
    'Ohne Beginnzeiten folgt ab dem Öffnen ein Termin auf den anderen. Angeboten wird nur, was in die Öffnungszeiten passt.',
    'Without starting times, one slot follows the other from opening time. Only what fits the opening hours is offered.',
  ),
  addTime: text('Zeit hinzufügen', 'Add a time'),
  addHours: text('Zeiten hinzufügen', 'Add hours'),
  addException: text('Ausnahme hinzufügen', 'Add an exception'),
  exceptionsHint: text(
    'Geschlossene Tage oder andere Zeiten, auch an Feiertagen. Bestehende Buchungen bleiben.',
    'Closed days or other hours, on holidays too. Existing bookings stay.',
  ),
  closed: text('Geschlossen', 'Closed'),
  nextHolidays: (days: string) => text(`Die nächsten: ${days}`, `The next ones: ${days}`),
  reminderHint: text('0 sendet keine.', '0 sends none.'),
  directionsHint: text(
    'Etwa zu Anreise und Treffpunkt. Er steht in Bestätigung und Erinnerung.',
    'Such as where to park and meet. It stands in the confirmation and the reminder.',
  ),
  blockHint: text('Ohne Auswahl alle, die online buchbar sind.', 'Without a choice, all that are bookable online.'),
  online: text('Online', 'Online'),
  onlyStaff: text('Nur intern', 'Staff only'),
});

export const stateLabels = defineLabels({
  coming: text('Bestätigt', 'Confirmed'),
  overbooked: text('Überbucht', 'Overbooked'),
  past: text('Vorbei', 'Past'),
  cancelled: text('Storniert', 'Cancelled'),
});
