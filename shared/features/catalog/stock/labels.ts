import { defineLabels, text } from '../../../kernel/labels';

export const stockLabels = defineLabels({
  movement: text('Lagerbewegung', 'Stock movement'),
  intoStock: text(
    'Abfüllung: Die gemeldete Menge geht ins Lager, sobald alles abgehakt ist',
    'Bottling: the reported quantity goes into stock once all is ticked off',
  ),
  countNeeded: text(
    'Eine Inventur, und nur sie, hat eine gezählte Menge.',
    'a count, and only a count, has a counted quantity',
  ),
  amountNeeded: text(
    'Eine Buchung braucht eine Menge, eine Inventur keine.',
    'a movement needs an amount other than 0, and a count has none',
  ),
});

export const stockFields = defineLabels({
  product: text('Produkt', 'Product'),
  amount: text('Menge', 'Quantity'),
  reason: text('Grund', 'Reason'),
  counted: text('Gezählt', 'Counted'),
  set_aside: text('Verkauft, noch da', 'Sold, still here'),
  lot: text('Los', 'Lot'),
  note: text('Notiz', 'Note'),
  at: text('Wann', 'When'),
});

export const reasonLabels = defineLabels({
  opening: text('Anfangsbestand', 'Opening stock'),
  adjustment: text('Korrektur', 'Adjustment'),
  return: text('Rückgabe', 'Return'),
  breakage: text('Bruch', 'Breakage'),
  own_use: text('Verkostung, Eigenbedarf', 'Tasting, own use'),
  count: text('Inventur', 'Stocktake'),
  sale: text('Verkauf', 'Sale'),
  cancellation: text('Storno', 'Cancellation'),
  delivery: text('Lieferschein', 'Delivery note'),
  invoice: text('Rechnung', 'Invoice'),
  correction: text('Rechnungskorrektur', 'Invoice correction'),
  purchase: text('Wareneingang', 'Goods received'),
  bottling: text('Abfüllung', 'Bottling'),
});
