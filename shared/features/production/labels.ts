import { defineLabels, text } from '../../kernel/labels';

export const productionLabels = defineLabels({
  plan: text('Produktionstermin', 'Production plan'),
  resource: text('Ressource', 'Resource'),
  endBeforeStart: text('Das Ende muss nach dem Beginn liegen.', 'the end must be after the start'),
});

export const planFields = defineLabels({
  title: text('Was ist zu tun', 'What to do'),
  start: text('Beginn', 'Start'),
  end: text('Ende', 'End'),
  resources: text('Ressourcen', 'Resources'),
  note: text('Notiz', 'Note'),
});

export const resourceFields = defineLabels({
  title: text('Bezeichnung', 'Title'),
  color: text('Farbe', 'Colour'),
  order: text('Reihenfolge', 'Position'),
});
