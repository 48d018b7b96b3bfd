import type { ImportColumn, Importer } from '../../../tables/importer';
import { productFields as fields } from '../../catalog/field-labels';
import { idColumn, ownSources } from '../import-run';
import { columnLabels as labels } from '../labels';
import { NUTRITION } from './imported-product';

const option = (place: number): ImportColumn => ({
  label: labels.option(place),
  headings: [`Attribute ${place} name`, `Attribut ${place} Name`, `Option${place} Name`],
});
const optionValue = (place: number): ImportColumn => ({
  label: labels.optionValue(place),
  headings: [`Attribute ${place} value(s)`, `Attribut ${place} Wert(e)`, `Option${place} Value`],
});
const plain = <Key extends keyof typeof fields>(...keys: Key[]): Record<Key, ImportColumn> =>
  Object.fromEntries(keys.map((key) => [key, { label: fields[key], headings: [] }])) as unknown as Record<
    Key,
    ImportColumn
  >;

export const productColumns = {
  title: {
    label: fields.title,
    headings: [
      'Name',
      'Titel',
      'Produktname',
      'Product name',
      'Artikelname',
      'Artikelbezeichnung',
      'Produkt',
      'Product',
      'Wein',
      'Wine',
      'Artikel',
    ],
    required: true,
  },
  price: {
    label: fields.price,
    headings: [
      'Regular price',
      'Regulärer Preis',
      'Normaler Preis',
      'Variant Price',
      'Verkaufspreis',
      'VK',
      'VK brutto',
      'Bruttopreis',
      'Einzelpreis',
      'Flaschenpreis',
      'Ab-Hof-Preis',
    ],
    headingLike: /^(preis|price|vk|verkaufspreis)\b(?!.*(liter|litre|\/ ?l\b))/i,
    required: true,
  },
  id: idColumn,
  sku: { label: labels.sku, headings: ['Variant SKU', 'Art.-Nr.', 'Artikel-Nr.', 'Item number', 'Nummer', 'Nr.'] },
  handle: { label: labels.handle, headings: ['Handle', 'URL handle', 'ID'] },
  row_type: { label: labels.rowType, headings: [] },
  parent: { label: fields.parent, headings: ['Parent', 'Übergeordnetes Produkt', 'Übergeordnet', 'Hauptartikel'] },
  variant: { label: labels.variant, headings: ['Ausführung', 'Größe', 'Size'] },
  sale_price: { label: labels.salePrice, headings: ['Aktionspreis'] },
  stock: {
    label: labels.stock,
    headings: [
      'Variant Inventory Qty',
      'Inventory quantity',
      'Lagerbestand',
      'Lagerstand',
      'Lager',
      'Menge',
      'Quantity',
    ],
  },
  vat: {
    label: fields.vat_groups,
    headings: ['Tax class', 'Steuerklasse', 'MwSt', 'USt', 'Steuersatz', 'MwSt-Satz', 'USt-Satz', 'VAT', 'VAT rate'],
  },
  online: { label: labels.online, headings: ['Published', 'Veröffentlicht', 'Aktiv', 'Active', 'Online'] },
  subtitle: { label: fields.subtitle, headings: ['Untertitel', 'Subtitle'] },
  description: { label: fields.description, headings: ['Body (HTML)', 'Langtext', 'Text'] },
  groups: {
    label: fields.product_groups,
    headings: ['Categories', 'Kategorien', 'Kategorie', 'Category', 'Produktgruppe', 'Warengruppe', 'Gruppe'],
  },
  tags: { label: fields.tags, headings: ['Schlagworte'] },
  weight: {
    label: fields.weight,
    headings: ['Variant Grams', 'Weight value (grams)', 'Gewicht', 'Versandgewicht', 'Weight'],
    headingLike: /^(weight|(versand)?gewicht)\W+(in )?(kg|g|lbs|oz)\b/i,
  },
  pictures: {
    label: fields.images,
    headings: ['Images', 'Image Src', 'Product image URL', 'Bild', 'Bild-URL', 'Image', 'Foto'],
  },
  variant_picture: { label: labels.variantPicture, headings: ['Variant image URL'] },
  option1: option(1),
  value1: optionValue(1),
  option2: option(2),
  value2: optionValue(2),
  option3: option(3),
  value3: optionValue(3),
  option4: option(4),
  value4: optionValue(4),
  option5: option(5),
  value5: optionValue(5),
  style: { label: labels.style, headings: ['Weintyp', 'Weinfarbe', 'Style'] },
  category: { label: labels.category, headings: ['Qualität', 'Prädikat'] },
  grape: { label: fields.grape, headings: ['Sorte', 'Rebsorten', 'Grape variety'] },
  vintage: { label: fields.vintage, headings: ['Jahr', 'Jg.', 'Year'] },
  origin: { label: fields.origin, headings: ['Weinbaugebiet', 'Region'] },
  vineyard: { label: fields.vineyard, headings: ['Lage', 'Riede'] },
  volume_ml: {
    label: fields.volume_ml,
    headings: ['Flaschengröße', 'Liter', 'Gebinde'],
    headingLike: /^(füllmenge|inhalt|volumen?)\b/i,
  },
  alcohol: { label: fields.alcohol, headings: ['Alkohol', 'Alcohol', 'Alk.', 'Alkoholgehalt', 'Vol.-%', 'Alk. % vol'] },
  acidity: { label: fields.acidity, headings: ['Säure', 'Acidity', 'Säure g/l'] },
  sugar: { label: fields.sugar, headings: ['Restzucker', 'Residual sugar', 'Restzucker g/l', 'RZ'] },
  ...plain('test_number', 'bottler', 'sulphites', 'egg', 'milk', 'ingredients', 'ingredients_en', ...NUTRITION),
  ...plain('subtitle_en', 'description_en'),
};
export type ProductField = keyof typeof productColumns;

/** In Shopify's files, "Type" is a group, and "Status" says more than "Published". */
const shopify = { groups: 'Type', online: 'Status' };

export const productSources: Importer<ProductField, unknown>['sources'] = [
  ...ownSources,
  { name: 'WooCommerce', headings: ['Type', 'Regular price'], columns: { row_type: 'Type' } },
  { name: 'WooCommerce', headings: ['Typ', 'Veröffentlicht'], columns: { row_type: 'Typ' } },
  { name: 'Shopify', headings: ['Handle', 'Title'], columns: shopify },
  { name: 'Shopify', headings: ['URL handle', 'Title'], columns: shopify },
];
