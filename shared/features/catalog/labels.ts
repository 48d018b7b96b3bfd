import { defineLabels, text } from '../../kernel/labels';

export const catalogLabels = defineLabels({
  product: text('Produkt', 'Product'),
  productGroup: text('Produktgruppe', 'Product group'),
  color: text('Farbe', 'Colour'),
  eLabel: text('E-Label', 'E-label'),
  priceHistory: text('Preisverlauf', 'Price history'),
  repeatedTier: text('Zwei Staffeln beginnen bei derselben Menge.', 'two tiers start at the same quantity'),
  stockMovement: text('Lagerbewegung', 'Stock movement'),
});

export const unsellableLabels = defineLabels({
  noGroup: text(
    'Das Produkt hat keine Steuergruppe, und es gibt keine Standardgruppe. Bitte wählen Sie eine.',
    'The product has no VAT group, and there is no default group. Please choose one.',
  ),
  groupGone: text(
    'Die Steuergruppe des Produkts gibt es nicht mehr. Bitte wählen Sie eine andere.',
    'The product’s VAT group no longer exists. Please choose another.',
  ),
  noHomeRate: (group: string) =>
    text(
      `Die Steuergruppe „${group}“ hat keinen Satz für Österreich. Bitte tragen Sie ihn ein.`,
      `The VAT group “${group}” has no rate for Austria. Please enter it.`,
    ),
});

export const wineStyleLabels = defineLabels({
  white: text('Weißwein', 'White wine'),
  red: text('Rotwein', 'Red wine'),
  rose: text('Rosé', 'Rosé'),
  sparkling: text('Schaumwein', 'Sparkling wine'),
  sweet: text('Süßwein', 'Sweet wine'),
});
