import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const groupLabels = defineLabels({
  shop: text('Shop', 'Shop'),
  office: text('Büro', 'Office'),
  cellar: text('Keller', 'Cellar'),
  administration: text('Verwaltung', 'Administration'),
});
