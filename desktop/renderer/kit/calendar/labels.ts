import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const viewLabels = defineLabels({
  day: text('Tag', 'Day'),
  week: text('Woche', 'Week'),
  month: text('Monat', 'Month'),
  lanes: text('Ressourcen', 'Resources'),
});

export const calendarLabels = defineLabels({
  view: text('Ansicht', 'View'),
  previousMonth: text('Voriger Monat', 'Previous month'),
  nextMonth: text('Nächster Monat', 'Next month'),
  weekNumber: (week: number) => text(`KW ${week}`, `Week\u00a0${week}`),
  slot: text('Raster', 'Grid'),
  minutes: (count: number) => text(`${count} Minuten`, `${count} minutes`),
  more: (count: number) => text(`+${count} weitere`, `+${count} more`),
  showDay: (day: string) => text(`${day} ansehen`, `Show ${day}`),
  noLane: text('Nicht zugeteilt', 'Unassigned'),
  hours: text('Uhrzeiten', 'Times of day'),
  done: text('Erledigt', 'Done'),
  keys: text(
    'Pfeiltasten verschieben den gewählten Termin, mit Umschalt sein Ende. Enter öffnet ihn, Strg+Z macht rückgängig.',
    'Arrow keys move the chosen event, and with Shift its end. Enter opens it, and Ctrl+Z undoes.',
  ),
  undone: (what: string) => text(`Rückgängig gemacht: ${what}`, `Undone: ${what}`),
});
