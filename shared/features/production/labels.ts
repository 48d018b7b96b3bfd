import { defineLabels, text } from '../../kernel/labels';

export const productionLabels = defineLabels({
  plan: text('Produktionstermin', 'Production plan'),
  resource: text('Ressource', 'Resource'),
  order: text('Auftrag im Keller', 'Order in the cellar'),
  entry: text('Meldung aus dem Keller', 'Cellar report'),
  tooLong: (days: number) =>
    text(`Mehr als ${days} Tage sind nicht möglich.`, `more than ${days} days are not possible`),
  noWeekday: text('Bitte wählen Sie mindestens einen Wochentag.', 'please choose at least one weekday'),
  unassigned: text('Nicht zugeteilt', 'Unassigned'),
  orderNamed: (number: string) => text(`Auftrag ${number}`, `Order ${number}`),
  shopOrderNamed: (number: string) => text(`Bestellung ${number}`, `Shop order ${number}`),
  draftOrder: text('Auftragsentwurf', 'Draft order'),
  deliveryOn: (day: string) => text(`Lieferung am ${day}`, `Delivery on ${day}`),
  delivered: (amount: string) => text(`${amount} schon geliefert`, `${amount} already delivered`),
  lotNamed: (lot: string) => text(`Los ${lot}`, `Lot ${lot}`),
});

export const warningLabels = defineLabels({
  clash: (resource: string, other: string) =>
    text(`${resource} ist zugleich für „${other}“ eingeteilt.`, `${resource} is also booked for “${other}”.`),
  unavailable: (resource: string, reason: string) =>
    text(
      `${resource} ist zu dieser Zeit nicht verfügbar${reason && ` (${reason})`}.`,
      `${resource} is not available at this time${reason && ` (${reason})`}.`,
    ),
  late: (day: string) => text(`Endet nach dem Liefertermin am ${day}.`, `Ends after the delivery date, ${day}.`),
});

export const planFields = defineLabels({
  title: text('Was ist zu tun', 'What to do'),
  start: text('Beginn', 'Start'),
  end: text('Ende', 'End'),
  resources: text('Ressourcen', 'Resources'),
  order: text('Auftrag', 'Order'),
  note: text('Notiz', 'Note'),
  steps: text('Arbeitsschritte', 'Steps'),
  'steps.title': text('Schritt', 'Step'),
  items: text('Sollmengen', 'Target quantities'),
  'items.title': text('Produkt', 'Product'),
  amount: text('Menge', 'Quantity'),
  unit: text('Einheit', 'Unit'),
});

export const entryFields = defineLabels({
  title: text('Produkt', 'Product'),
  amount: text('Menge', 'Quantity'),
  unit: text('Einheit', 'Unit'),
  lot: text('Losnummer', 'Lot number'),
  text: text('Notiz', 'Note'),
});

export const resourceFields = defineLabels({
  title: text('Bezeichnung', 'Title'),
  division: text('Bereich', 'Division'),
  color: text('Farbe', 'Colour'),
  font_color: text('Schriftfarbe', 'Text colour'),
  order: text('Reihenfolge', 'Position'),
  availableDates: text('Verfügbare Zeiten', 'Available times'),
  weekdays: text('Wochentage', 'Weekdays'),
  from: text('Von', 'From'),
  until: text('Bis', 'Until'),
  first_day: text('Erster Tag', 'First day'),
  last_day: text('Letzter Tag', 'Last day'),
  closures: text('Sperrtage', 'Days off'),
  reason: text('Grund', 'Reason'),
});

export const sheetLabels = defineLabels({
  title: text('Produktionsplan', 'Production plan'),
  where: text('Wo', 'Where'),
  steps: text('Schritte', 'Steps'),
  made: text('Menge, Los', 'Quantity, lot'),
  done: text('Erledigt', 'Done'),
  warning: text('Achtung', 'Warning'),
  nothingPlanned: text('In diesem Zeitraum ist nichts geplant.', 'Nothing is planned in this period.'),
  printed: (at: string) => text(`Stand: ${at}`, `As of ${at}`),
  page: (page: number, pages: number) => text(`Seite ${page} von ${pages}`, `Page ${page} of ${pages}`),
});
