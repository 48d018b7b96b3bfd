import { defineLabels, text } from '../../kernel/labels';

export const settingsLabels = defineLabels({
  config: text('Einstellungen', 'Settings'),
  tiersOutOfOrder: text('Die Staffeln müssen aufsteigend sein.', 'tiers must be in rising order'),
  repeatedTier: text('Zwei Staffeln beginnen beim selben Betrag.', 'two tiers start at the same amount'),
  badDiscount: {
    percent: text(
      'Bitte 0 bis 100 % mit höchstens zwei Nachkommastellen.',
      'must be 0 to 100%, with up to two decimals',
    ),
    flat: text('Bitte einen Betrag ab 0 in ganzen Cent.', 'must be whole cents, 0 or more'),
  },
  iban: text('Das ist keine gültige IBAN.', 'not a valid IBAN'),
});

export const businessFields = defineLabels({
  title: text('Name des Betriebs', 'Business name'),
  email: text('E-Mail', 'Email'),
  iban: text('IBAN', 'IBAN'),
  bic: text('BIC', 'BIC'),
});
