import { defineLabels, text, type Text } from '@presshaus/shared/kernel/labels';

const products = (count: number): Text =>
  count === 1 ? text('1 Produkt', '1 product') : text(`${count} Produkte`, `${count} products`);

export const bulkLabels = defineLabels({
  edit: (count: number) => text(`${products(count).de} bearbeiten`, `Edit ${products(count).en}`),
  changed: (count: number) => text(`${products(count).de} geändert.`, `${products(count).en} changed.`),
  removed: (count: number) => text(`${products(count).de} gelöscht.`, `${products(count).en} deleted.`),
  willChange: (count: number) =>
    count === 0
      ? text('Das ändert nichts.', 'This changes nothing.')
      : text(`Ändert ${products(count).de}.`, `Changes ${products(count).en}.`),
  action: text('Änderung', 'Change'),
  apply: text('Übernehmen', 'Apply'),
  before: text('Bisher', 'Before'),
  after: text('Neu', 'After'),
  percent: text('Prozent', 'Percent'),
  round: text('Auf 10 Cent runden', 'Round to 10 cents'),
  amount: text('Betrag', 'Amount'),
  price: text('Neuer Preis', 'New price'),
  hints: {
    percent: text(
      'Mit Minus wird es billiger, etwa -10. Varianten und Staffelpreise ändern sich mit.',
      'A minus lowers it, such as -10. Variants and bulk prices change too.',
    ),
    amount: text(
      'Mit Minus wird es billiger, etwa -0,50. Varianten und Staffelpreise ändern sich mit.',
      'A minus lowers it, such as -0.50. Variants and bulk prices change too.',
    ),
    price: text('Gilt auch für Varianten. Staffelpreise bleiben.', 'Variants get it too. Bulk prices stay.'),
  },
});

export const bulkActionLabels = defineLabels({
  percent: text('Preis um Prozent ändern', 'Change the price by a percentage'),
  amount: text('Preis um einen Betrag ändern', 'Change the price by an amount'),
  price: text('Preis festlegen', 'Set the price'),
  show: text('Im Shop anbieten', 'Offer in the shop'),
  hide: text('Im Shop ausblenden', 'Hide in the shop'),
  markSale: text('Als Aktion kennzeichnen', 'Mark as on sale'),
  unmarkSale: text('Nicht mehr als Aktion kennzeichnen', 'No longer mark as on sale'),
  markNew: text('Als neu kennzeichnen', 'Mark as new'),
  unmarkNew: text('Nicht mehr als neu kennzeichnen', 'No longer mark as new'),
  addGroups: text('In Produktgruppen aufnehmen', 'Add to product groups'),
  removeGroups: text('Aus Produktgruppen nehmen', 'Take out of product groups'),
  addDiscounts: text('Rabattgruppen hinzufügen', 'Add discount groups'),
  removeDiscounts: text('Rabattgruppen entfernen', 'Remove discount groups'),
  addTags: text('Schlagwörter hinzufügen', 'Add tags'),
  removeTags: text('Schlagwörter entfernen', 'Remove tags'),
  addColors: text('Farben hinzufügen', 'Add colours'),
  removeColors: text('Farben entfernen', 'Remove colours'),
  vatGroup: text('Steuergruppe festlegen', 'Set the VAT group'),
  shippingGroup: text('Versandgruppe festlegen', 'Set the shipping group'),
});
