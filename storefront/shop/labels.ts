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
  amount: text('Menge', 'Quantity'),
  addToCart: text('In den Warenkorb', 'Add to cart'),
  added: (amount: number) => text(`${amount} × im Warenkorb.`, `${amount} in your cart.`),
  toCart: text('Zum Warenkorb', 'View cart'),
  volume: text('Füllmenge', 'Volume'),
  alcohol: text('Alkohol', 'Alcohol'),
  allergens: text('Allergene', 'Allergens'),
  sulphites: text('enthält Sulfite', 'contains sulphites'),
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
