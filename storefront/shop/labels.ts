import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const shopLabels = defineLabels({
  empty: text(
    'Derzeit haben wir nichts im Angebot. Schauen Sie bald wieder vorbei.',
    'We have nothing on offer right now. Please come back soon.',
  ),
  vat: {
    inclusive: text('inkl. USt., zzgl.', 'incl. VAT, plus'),
    exclusive: text('zzgl. USt. und', 'plus VAT and'),
    none: text('umsatzsteuerfrei (Kleinunternehmer), zzgl.', 'no VAT (small business), plus'),
  },
  shipping: text('Versand', 'shipping'),
  byMail: text('als PDF per E-Mail, sobald bezahlt ist', 'as a PDF by email, once paid'),
  preview: text('Vorschau ansehen (PDF)', 'See a preview (PDF)'),
  askPrice: text('Preis anfragen', 'Request a price'),
  requests: text('Preisanfrage', 'Price request'),
  amount: text('Menge', 'Quantity'),
  addToCart: text('In den Warenkorb', 'Add to cart'),
  added: (amount: number) => text(`${amount} × im Warenkorb.`, `${amount} in your cart.`),
  toCart: text('Zum Warenkorb', 'View cart'),
  orderAhead: text('Vorbestellen', 'Order ahead'),
  ahead: text('Vorbestellbar', 'Order ahead'),
  sale: text('Angebot', 'On offer'),
  new: text('Neu', 'New'),
  from: (price: string) => text(`ab ${price}`, `from ${price}`),
  lowest: text('Niedrigster Preis der 30 Tage davor:', 'Lowest price of the 30 days before:'),
  bulk: (amount: number, price: string) => text(`Ab ${amount} Stück je ${price}`, `${price} each from ${amount}`),
  variants: text('Ausführung', 'Variant'),
  nutrition: text('Nährwerte je 100 ml', 'Nutrition per 100 ml'),
  bottlesOnly: text('Zum Preis der Flaschen', 'At the price of its bottles'),
  plusBottles: (count: number) =>
    text(`zuzüglich ${count} Flaschen Ihrer Wahl`, `plus ${count} bottles of your choice`),
  fill: (count: number) => text(`Wählen Sie ${count} Flaschen`, `Choose ${count} bottles`),
  filled: (count: number, size: number, price: string) =>
    text(
      `${count} von ${size} Flaschen, ${price} vor allfälligen Mengenrabatten`,
      `${count} of ${size} bottles, ${price} before any bulk discounts`,
    ),
});

export const shippingLabels = defineLabels({
  intro: text(
    'Die genauen Kosten sehen Sie vor dem Bestellen. Die Abholung ab Hof ist kostenlos.',
    'You see the exact cost before you order. Pickup at the winery is free.',
  ),
  none: text('Derzeit versenden wir nicht.', 'We do not ship at the moment.'),
  upTo: {
    count: (max: string) => text(`bis ${max} Stück`, `up to ${max} items`),
    weight: (max: string) => text(`bis ${max} kg`, `up to ${max} kg`),
  },
  zips: (start: string, end: string) => text(`PLZ ${start} bis ${end}`, `postcodes ${start} to ${end}`),
  freeFrom: (amount: string) => text(`kostenlos ab ${amount}`, `free from ${amount}`),
  beyond: text(
    'Größere Mengen gehen in mehreren Paketen, jedes zum Preis der höchsten Staffel.',
    'Larger orders go in several parcels, each at the price of the highest tier.',
  ),
  vat: {
    inclusive: text('Alle Preise inkl. USt.', 'All prices include VAT.'),
    exclusive: text('Alle Preise zzgl. USt.', 'All prices are before VAT.'),
    none: text('Als Kleinunternehmer verrechnen wir keine USt.', 'As a small business, we charge no VAT.'),
  },
});

export const listLabels = defineLabels({
  groups: text('Sortiment', 'Ranges'),
  trail: text('Sie sind hier', 'You are here'),
  specials: text('Neu und im Angebot', 'New and on offer'),
  everything: text('Alles auf einen Blick', 'Everything at a glance'),
  found: (count: number) => text(`${count} Treffer`, count === 1 ? '1 result' : `${count} results`),
  nothingFound: text(
    'Dazu haben wir nichts gefunden. Versuchen Sie es mit weniger Wörtern oder Filtern.',
    'We found nothing for that. Try fewer words or filters.',
  ),
  search: text('Suchen', 'Search'),
  searchHint: text('Wein, Rebsorte oder Ried', 'Wine, grape or vineyard'),
  filter: text('Filtern und sortieren', 'Filter and sort'),
  all: text('Alle', 'All'),
  sort: text('Sortierung', 'Order'),
  inStock: text('Nur Lagerndes', 'In stock only'),
  apply: text('Anwenden', 'Apply'),
  clear: text('Suche und Filter zurücksetzen', 'Clear search and filters'),
  previous: text('Vorige Seite', 'Previous page'),
  next: text('Nächste Seite', 'Next page'),
  priceList: text('Preisliste (PDF)', 'Price list (PDF)'),
  keep: text('♡ Merken', '♡ Add to favourites'),
  forget: text('♥ Nicht mehr merken', '♥ Remove from favourites'),
  noFavorites: text(
    'Mit „Merken“ sammeln Sie hier Weine für später.',
    'Add wines to your favourites to collect them here for later.',
  ),
});
