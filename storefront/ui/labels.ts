import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const uiLabels = defineLabels({
  unreachable: text(
    'Der Shop ist gerade nicht erreichbar. Bitte versuchen Sie es noch einmal.',
    'The shop cannot be reached right now. Please try again.',
  ),
  checkFields: text('Bitte prüfen Sie die markierten Angaben.', 'Please check the marked fields.'),
});
