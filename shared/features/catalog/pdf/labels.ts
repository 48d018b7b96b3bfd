import { defineLabels, text } from '../../../kernel/labels';

export const winePdfLabels = defineLabels({
  dataSheet: text('Datenblatt', 'Data sheet'),
  priceList: text('Preisliste', 'Price list'),
  asOf: (day: string) => text(`Stand: ${day}`, `As of ${day}`),
  page: (number: number, count: number) => text(`Seite ${number} von ${count}`, `Page ${number} of ${count}`),
  demo: text('Demo: Alle Angaben sind erfunden.', 'Demo: all details are invented.'),
  details: text('Der Wein', 'The wine'),
  scan: text('Zutaten und Nährwerte', 'Ingredients and nutrition'),
  otherGoods: text('Weiteres', 'More'),
  perLitre: text('je Liter', 'per litre'),
  price: text('Preis', 'Price'),
  tier: (amount: number, price: string) => text(`ab ${amount} Stück ${price}`, `${price} each from ${amount}`),
  soldOut: text('ausverkauft', 'sold out'),
  orderAhead: text('vorbestellbar', 'can be ordered ahead'),
  plusBottles: text('zuzüglich der gewählten Flaschen', 'plus the chosen bottles'),
  bottlesAlone: text('zum Preis der gewählten Flaschen', 'at the price of the chosen bottles'),
  nothing: text('Derzeit ist nichts im Angebot.', 'Nothing is on sale at present.'),
  sulphites: text('Alle Weine enthalten Sulfite.', 'All wines contain sulphites.'),
  vat: {
    inclusive: text('Preise inkl. USt., zuzüglich Versand.', 'Prices include VAT. Shipping is extra.'),
    exclusive: text('Preise zuzüglich USt. und Versand.', 'VAT and shipping are extra.'),
    none: text(
      'Als Kleinunternehmen berechnen wir keine USt. Preise zuzüglich Versand.',
      'As a small business we charge no VAT. Shipping is extra.',
    ),
  },
});
