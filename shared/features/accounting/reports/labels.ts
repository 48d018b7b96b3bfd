import { defineLabels, text } from '../../../kernel/labels';

export const statusWords = defineLabels({
  issued: text('Ausgestellt', 'Issued'),
  corrected: text('Teils korrigiert', 'Part corrected'),
  cancelled: text('Storniert', 'Cancelled'),
});
