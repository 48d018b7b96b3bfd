import { defineLabels, text } from '../../../kernel/labels';

export const masterDataLabels = defineLabels({
  customer: text('Kunde', 'Customer'),
  item: text('Artikel', 'Item'),
  label: text('Etikett', 'Label'),
  factor: text('Zuschlag', 'Surcharge'),
  nameNeeded: text('Bitte geben Sie eine Firma oder einen Namen ein.', 'please enter a company or a name'),
});

export const masterDataFields = defineLabels({
  title: text('Bezeichnung', 'Title'),
  description: text('Beschreibung', 'Description'),
  archived: text('Archiviert', 'Archived'),
  email: text('E-Mail', 'Email'),
  group: text('Kundengruppe', 'Customer group'),
  language: text('Sprache der Belege', 'Language of documents'),
  addresses: text('Weitere Adressen', 'Further addresses'),
  contacts: text('Ansprechpersonen', 'Contacts'),
  name: text('Name', 'Name'),
  unit: text('Einheit', 'Unit'),
  price: text('Preis', 'Price'),
  prices: text('Staffelpreise', 'Quantity prices'),
  from: text('Ab Menge', 'From quantity'),
  vat_type: text('Preisart', 'Kind of price'),
  vat_rate: text('USt. %', 'VAT %'),
  factors: text('Zuschläge', 'Surcharges'),
});
