import { defineLabels, text } from '../../kernel/labels';

const range = (least: number, most: number): string => (least === most ? String(most) : `${least}–${most}`);

export const offerLabels = defineLabels({
  backOn: (day: string) => text(`voraussichtlich wieder verfügbar ab ${day}`, `expected back on ${day}`),
  shipsInWeeks: (least: number, most: number) =>
    text(
      `Versand in ${range(least, most)} ${most === 1 ? 'Woche' : 'Wochen'}`,
      `Ships in ${range(least, most)} ${most === 1 ? 'week' : 'weeks'}`,
    ),
  shipsAtOnce: text('Sofort versandfertig', 'Ready to ship'),
  dataSheet: text('Datenblatt', 'Data sheet'),
  notInShop: text('Dieses Produkt ist nicht im Sortiment.', 'this product is not in the shop'),
  shop: text('Shop', 'Shop'),
});

export const facetLabels = defineLabels({
  style: text('Art', 'Style'),
  grape: text('Rebsorte', 'Grape'),
  vintage: text('Jahrgang', 'Vintage'),
  color: text('Farbe', 'Colour'),
  tag: text('Thema', 'Topic'),
});

export const sortLabels = defineLabels({
  '': text('Unsere Reihenfolge', 'Our order'),
  price: text('Preis aufsteigend', 'Price, rising'),
  '-price': text('Preis absteigend', 'Price, falling'),
  name: text('Name', 'Name'),
  new: text('Neueste zuerst', 'Newest first'),
});
