import { defineLabels, text } from '@presshaus/shared/kernel/labels';

export const labels = defineLabels({
  allSettings: text('Alle Einstellungen', 'All settings'),
  business: text('Betrieb & Shop', 'Business & shop'),
  seller: text('Absender auf Rechnungen und im Impressum', 'The sender on invoices and in the imprint'),
  bank: text('Bankverbindung', 'Bank account'),
  shop: text('Shop', 'Shop'),
  shopOpen: text('Der Shop nimmt Bestellungen an', 'The shop takes orders'),
  prepayment: text('Vorauskasse anbieten', 'Offer prepayment'),
});
