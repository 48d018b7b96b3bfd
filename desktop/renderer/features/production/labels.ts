import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  calendar: text('Kalender', 'Calendar'),
  newPlan: text('Neuer Termin', 'New plan'),
  moved: (title: string, start: string) =>
    text(`„${title}“ beginnt jetzt am ${start}.`, `“${title}” now starts on ${start}.`),
  resources: text('Ressourcen', 'Resources'),
  newResource: text('Neue Ressource', 'New resource'),
  noResources: text(
    'Legen Sie an, womit im Keller gearbeitet wird: Presse, Füllanlage, Tanks, Teams.',
    'Add what the cellar works with: press, filling line, tanks, crews.',
  ),
});
