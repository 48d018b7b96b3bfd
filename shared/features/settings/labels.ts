import { defineLabels, text } from '../../kernel/labels';

export const settingsLabels = defineLabels({
  config: text('Einstellungen', 'Settings'),
  tiersOutOfOrder: text('Die Staffeln müssen aufsteigend sein.', 'tiers must be in rising order'),
  iban: text('Das ist keine gültige IBAN.', 'not a valid IBAN'),
});

export const businessFields = defineLabels({
  title: text('Name des Betriebs', 'Business name'),
  email: text('E-Mail', 'Email'),
  iban: text('IBAN', 'IBAN'),
  bic: text('BIC', 'BIC'),
});
