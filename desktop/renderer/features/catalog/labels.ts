import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  products: text('Produkte', 'Products'),
  newProduct: text('Neues Produkt', 'New product'),
  noProducts: text(
    'Legen Sie Ihren ersten Wein an, dann erscheint er im Shop.',
    'Add your first wine, and it appears in the shop.',
  ),
  priceAndShipping: text('Preis und Versand', 'Price and shipping'),
  defaultGroup: (title: string) => text(`Standard (${title})`, `Default (${title})`),
  noDefaultGroup: text('Keine', 'None'),
  grossPrice: text('Preis inkl. USt.', 'Price incl. VAT'),
  netPrice: text('Preis ohne USt.', 'Price excl. VAT'),
  inShop: text('Im Shop anbieten', 'Offer in the shop'),
  isWine: text('Dieses Produkt ist ein Wein', 'This product is a wine'),
  stock: text('Lager', 'Stock'),
  inStock: (amount: string) => text(`Bestand: ${amount}`, `In stock: ${amount}`),
  stockChange: text('Zugang oder Abgang', 'Goods in or out'),
  stockChangeHint: text('Ein Abgang beginnt mit Minus, etwa -6.', 'Goods going out start with a minus, such as -6.'),
  book: text('Buchen', 'Book'),
  when: text('Zeit', 'Time'),
  reason: text('Grund', 'Reason'),
  amount: text('Menge', 'Quantity'),
});

export const onlineStateLabels = defineLabels({
  online: text('Im Shop', 'In the shop'),
  sold_out: text('Ausverkauft', 'Sold out'),
  offline: text('Ausgeblendet', 'Hidden'),
  unsellable: text('Nicht verkäuflich', 'Cannot be sold'),
});
