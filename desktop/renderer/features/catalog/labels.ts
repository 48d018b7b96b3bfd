import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  products: text('Produkte', 'Products'),
  newProduct: text('Neues Produkt', 'New product'),
  noProducts: text(
    'Legen Sie Ihren ersten Wein an, dann erscheint er im Shop.',
    'Add your first wine, and it appears in the shop.',
  ),
  allProducts: text('Sortiment', 'Range'),
  inShop: text('Im Shop anbieten', 'Offer in the shop'),
  inStore: text('Lager', 'Stock'),
  fromPrice: text('ab', 'from'),
  mark: text('Kennzeichen', 'Marks'),
  orderHint: text('Kleinere Zahlen stehen im Shop weiter vorn.', 'Smaller numbers come first in the shop.'),
  language: text('Sprache', 'Language'),
  languages: { de: text('Deutsch', 'German'), en: text('Englisch', 'English') },

  discountGroup: text('Rabattgruppe', 'Discount group'),
  discountsHint: text(
    'Gelten immer. Ein Sonderangebot gilt nur an seinen Tagen.',
    'These always hold. A special offer holds only on its days.',
  ),
  noDiscountGroups: text(
    'Für Rabatte und Sonderangebote legen Sie zuerst in den Einstellungen des Shops eine Rabattgruppe an.',
    'For discounts and special offers, first add a discount group in the shop’s settings.',
  ),
  addOffer: text('Sonderangebot hinzufügen', 'Add a special offer'),
  offerDiscount: text('Rabatt in dieser Zeit', 'Discount during that time'),
  openEnd: text('ohne Ende', 'no end'),
  pleaseChoose: text('Bitte wählen', 'Please choose'),

  groups: text('Produktgruppen', 'Product groups'),
  newGroup: text('Neue Produktgruppe', 'New product group'),
  noGroups: text(
    'Gruppen wie „Weißwein“ oder „Geschenke“ gliedern den Shop.',
    'Groups such as “White wine” or “Gifts” give the shop its sections.',
  ),
  parentGroups: text('Liegt in', 'Lies within'),
  showGroup: text('Im Shop zeigen', 'Show in the shop'),
  showGroupHint: text(
    'Die Produkte einer ausgeblendeten Gruppe bleiben im Verkauf, mit deren Rabatten.',
    'The products of a hidden group stay on sale, with its discounts.',
  ),
  groupDiscounts: text('Rabatte für alles in dieser Gruppe', 'Discounts for all in this group'),
  inLoop: text('Liegt in sich selbst', 'Lies within itself'),

  colors: text('Farben', 'Colours'),
  newColor: text('Neue Farbe', 'New colour'),
  noColors: text('Legen Sie Farben an, nach denen Kunden filtern können.', 'Add colours that customers can filter by.'),
  swatchPicture: text('Bild statt des Farbtons', 'Picture in place of the shade'),

  cartons: text('Mischkartons', 'Mixed cartons'),
  newCarton: text('Neuer Mischkarton', 'New mixed carton'),
  noCartons: text(
    'Legen Sie einen Karton für 6 oder 12 Flaschen an, den Ihre Kunden selbst füllen.',
    'Add a carton for 6 or 12 bottles that your customers fill themselves.',
  ),
  bottles: (count: number) => text(`${count} Flaschen`, `${count} bottles`),
  toChooseFrom: text('Zur Wahl', 'On offer'),
});

export const onlineStateLabels = defineLabels({
  online: text('Im Shop', 'In the shop'),
  ahead: text('Vorbestellbar', 'To order ahead'),
  sold_out: text('Ausverkauft', 'Sold out'),
  offline: text('Ausgeblendet', 'Hidden'),
  unsellable: text('Nicht verkäuflich', 'Cannot be sold'),
});

export const markLabels = defineLabels({
  sale: text('Aktion', 'Sale'),
  new: text('Neu', 'New'),
  incomplete: text('Angaben zum Wein fehlen', 'Wine details are missing'),
});
