import { defineLabels, text } from '../../kernel/labels';

export const bookingLabels = defineLabels({
  booking: text('Buchung', 'Booking'),
  bookVisit: text('Besuch buchen', 'Book a visit'),
  service: text('Buchbares Angebot', 'Bookable service'),
  settings: text('Einstellungen der Buchung', 'Booking settings'),
  nameNeeded: text('Bitte geben Sie einen Namen an.', 'please give a name'),
  tooLong: text('Eine Buchung dauert höchstens eine Woche.', 'a booking lasts a week at most'),
  guests: (count: number) =>
    count === 1 ? text('1 Person', '1 person') : text(`${count} Personen`, `${count} people`),
  seatsLeft: (count: number) =>
    count === 1 ? text('1 Platz frei', '1 seat left') : text(`${count} Plätze frei`, `${count} seats left`),
  length: (minutes: number) => text(`${minutes} Minuten`, `${minutes} minutes`),
  each: (price: string) => text(`${price} pro Person`, `${price} per person`),
  free: text('kostenlos', 'free of charge'),
  gone: text(
    'Dieser Termin ist nicht mehr frei. Bitte wählen Sie einen anderen.',
    'This time is no longer free. Please choose another.',
  ),
  tooFewSeats: (count: number) =>
    text(
      `Zu diesem Termin ist nur noch Platz für ${count}. Bitte wählen Sie einen anderen oder weniger Personen.`,
      `At this time there is room for only ${count}. Please choose another, or fewer people.`,
    ),
  tooLateToCancel: text(
    'Online lässt sich diese Buchung nicht mehr stornieren. Bitte rufen Sie uns an.',
    'This booking can no longer be cancelled online. Please call us.',
  ),
  arrived: (what: string) => text(`Neue Buchung: ${what}`, `New booking: ${what}`),
  cancelledByGuest: (what: string) => text(`Vom Gast storniert: ${what}`, `Cancelled by the guest: ${what}`),
  overbooked: (what: string) => text(`Überbucht: ${what}`, `Overbooked: ${what}`),
  overSeats: (taken: number, seats: number) =>
    text(`Überbucht: ${taken} Personen bei ${seats} Plätzen.`, `Overbooked: ${taken} people for ${seats} seats.`),
  takenElsewhere: (name: string) =>
    text(`Überbucht: ${name} ist zur selben Zeit vergeben.`, `Overbooked: ${name} is taken at the same time.`),
  perPerson: text('Pers.', 'pers.'),
});

export const bookingFields = defineLabels({
  service: text('Angebot', 'Service'),
  title: text('Bezeichnung', 'Title'),
  start: text('Beginn', 'Start'),
  end: text('Ende', 'End'),
  guests: text('Personen', 'People'),
  price: text('Bruttopreis pro Person', 'Gross per person'),
  vat_rate: text('Umsatzsteuer in %', 'VAT in %'),
  first_name: text('Vorname', 'First name'),
  last_name: text('Nachname', 'Last name'),
  email: text('E-Mail', 'Email'),
  phone: text('Telefon', 'Phone'),
  language: text('Sprache', 'Language'),
  message: text('Nachricht des Gastes', 'Guest’s message'),
  note: text('Interne Notiz', 'Internal note'),
  informs: text('Gast per E-Mail verständigen', 'Tell the guest by email'),
  cancelled: text('Storniert', 'Cancelled'),
  customer: text('Kunde', 'Customer'),
  invoice: text('Rechnung', 'Invoice'),
});

export const serviceFields = defineLabels({
  title: bookingFields.title,
  description: text('Beschreibung', 'Description'),
  minutes: text('Dauer in Minuten', 'Length in minutes'),
  seats: text('Plätze', 'Seats'),
  price: bookingFields.price,
  vat_rate: bookingFields.vat_rate,
  lead_hours: text('Vorlauf in Stunden', 'Lead time in hours'),
  host: text('Gastgeber', 'Host'),
  room: text('Raum', 'Room'),
  weekdays: text('Wochentage', 'Weekdays'),
  times: text('Beginnzeiten', 'Starting times'),
  time: text('Beginn', 'Start'),
  color: text('Farbe', 'Colour'),
  online: text('Online buchbar', 'Bookable online'),
});

export const settingsFields = defineLabels({
  hours: text('Öffnungszeiten', 'Opening hours'),
  weekdays: serviceFields.weekdays,
  from: text('Von', 'From'),
  until: text('Bis', 'Until'),
  exceptions: text('Ausnahmen', 'Exceptions'),
  first_day: text('Erster Tag', 'First day'),
  last_day: text('Letzter Tag', 'Last day'),
  open: text('Geöffnet', 'Open'),
  reason: text('Anlass', 'Occasion'),
  closed_on_holidays: text('An gesetzlichen Feiertagen geschlossen', 'Closed on public holidays'),
  horizon_days: text('Buchbar für so viele Tage im Voraus', 'Bookable this many days ahead'),
  reminder_hours: text('Erinnerung, Stunden vorher', 'Reminder, hours before'),
  cancel_hours: text('Stornieren bis, Stunden vorher', 'Cancelling until, hours before'),
  directions: text('Hinweis für Gäste', 'Note for guests'),
});

export const holidayNames = defineLabels({
  newYear: text('Neujahr', 'New Year’s Day'),
  epiphany: text('Heilige Drei Könige', 'Epiphany'),
  easterMonday: text('Ostermontag', 'Easter Monday'),
  mayDay: text('Staatsfeiertag', 'May Day'),
  ascension: text('Christi Himmelfahrt', 'Ascension Day'),
  whitMonday: text('Pfingstmontag', 'Whit Monday'),
  corpusChristi: text('Fronleichnam', 'Corpus Christi'),
  assumption: text('Mariä Himmelfahrt', 'Assumption Day'),
  nationalDay: text('Nationalfeiertag', 'National Day'),
  allSaints: text('Allerheiligen', 'All Saints’ Day'),
  conception: text('Mariä Empfängnis', 'Immaculate Conception'),
  christmas: text('Christtag', 'Christmas Day'),
  stStephen: text('Stefanitag', 'St Stephen’s Day'),
});

export const bookingMails = defineLabels({
  subject: {
    confirmed: text('Ihre Buchung', 'Your booking'),
    changed: text('Ihre Buchung wurde geändert', 'Your booking has changed'),
    cancelled: text('Ihre Buchung ist storniert', 'Your booking is cancelled'),
    reminder: text('Erinnerung an Ihren Besuch', 'A reminder of your visit'),
  },
  opening: {
    confirmed: text('Ihre Buchung ist bestätigt. Wir freuen uns auf Sie!', 'Your booking is confirmed. See you soon!'),
    changed: text('Ihre Buchung wurde geändert. Jetzt gilt:', 'Your booking has changed. It is now:'),
    cancelled: text('Diese Buchung ist storniert:', 'This booking is cancelled:'),
    reminder: text('Bald ist es so weit. Wir erwarten Sie:', 'It is nearly time. We are expecting you:'),
  },
  greeting: text('Guten Tag!', 'Hello,'),
  link: text('Buchung ansehen oder stornieren:', 'See or cancel your booking:'),
  closing: text('Mit freundlichen Grüßen', 'Kind regards'),
  fileName: text('Termin.ics', 'booking.ics'),
});
