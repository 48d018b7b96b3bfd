import { defineLabels, text } from '../../kernel/labels';
import { wineFactLabels } from './wine-labels';

/** For products, their groups and their colours. */
export const productFields = defineLabels({
  ...wineFactLabels,
  title: text('Bezeichnung', 'Title'),
  title_en: text('Bezeichnung auf Englisch', 'Title in English'),
  subtitle: text('Kurzbeschreibung', 'Short description'),
  subtitle_en: text('Kurzbeschreibung auf Englisch', 'Short description in English'),
  description: text('Beschreibung', 'Description'),
  description_en: text('Beschreibung auf Englisch', 'Description in English'),
  type: text('Produktart', 'Kind of product'),
  parent: text('Variante von', 'Variant of'),
  variantProps: text('Merkmal', 'Property'),
  name: text('Merkmal', 'Property'),
  value: text('Wert', 'Value'),
  price: text('Preis', 'Price'),
  bulk_prices: text('Staffelpreis', 'Bulk price'),
  from: text('Ab Stück', 'From a quantity of'),
  vat_groups: text('Steuergruppe', 'VAT group'),
  shipping_groups: text('Versandgruppe', 'Shipping group'),
  weight: text('Gewicht in Gramm', 'Weight in grams'),
  discount_groups: text('Rabattgruppen', 'Discount groups'),
  special_offers: text('Sonderangebot', 'Special offer'),
  start: text('Von', 'From'),
  end: text('Bis einschließlich', 'Up to and including'),
  product_groups: text('Produktgruppen', 'Product groups'),
  slots: text('Inhalt des Kartons', 'Contents of the carton'),
  count: text('Größe', 'Size'),
  products: text('Einzelne Produkte zur Wahl', 'Single products to choose from'),
  groups: text('Produktgruppen zur Wahl', 'Product groups to choose from'),
  voucher_template: text('Gutscheinvorlage', 'Voucher template'),
  customizations: text('Persönliche Angaben', 'Customisation'),
  label: text('Beschriftung', 'Label'),
  label_en: text('Beschriftung auf Englisch', 'Label in English'),
  max_length: text('Höchstzahl an Zeichen', 'Character limit'),
  required: text('Muss ausgefüllt werden', 'Must be filled in'),
  images: text('Bilder', 'Pictures'),
  downloads: text('Downloads', 'Downloads'),
  colors: text('Farben', 'Colours'),
  color_id: text('Farbton', 'Shade'),
  tags: text('Schlagwörter', 'Tags'),
  offline: text('Im Shop ausblenden', 'Hide in the shop'),
  order: text('Reihenfolge', 'Position'),
  sale: text('Als Aktion kennzeichnen', 'Mark as on sale'),
  new: text('Als neu kennzeichnen', 'Mark as new'),
  visible_again_from: text('Wieder lieferbar am', 'Back in stock on'),
  out_of_stock_table_text: text('Hinweis ohne Bestand', 'Note when out of stock'),
  expected_days_until_shipping_min: text('Tage bis zum Versand, mindestens', 'Days until shipping, at least'),
  expected_days_until_shipping: text('Tage bis zum Versand, höchstens', 'Days until shipping, at most'),
  low_stock: text('Warnen bei einem Bestand von', 'Warn at a stock of'),
  wine: text('Wein', 'Wine'),
  volume_ml: text('Füllmenge in ml', 'Volume in ml'),
  alcohol: text('Alkohol in % vol', 'Alcohol in % vol'),
  acidity: text('Säure in g/l', 'Acidity in g/l'),
  sugar: text('Restzucker in g/l', 'Residual sugar in g/l'),
  sulphites: text('Enthält Sulfite', 'Contains sulphites'),
  egg: text('Enthält Ei', 'Contains egg'),
  milk: text('Enthält Milch', 'Contains milk'),
  ingredients_en: text('Zutaten auf Englisch', 'Ingredients in English'),
  nutrition: text('Nährwerte', 'Nutrition'),
  kj: text('Brennwert in kJ', 'Energy in kJ'),
  kcal: text('Brennwert in kcal', 'Energy in kcal'),
  fat: text('Fett in g', 'Fat in g'),
  saturates: text('davon gesättigt', 'of which saturates'),
  carbohydrate: text('Kohlenhydrate in g', 'Carbohydrate in g'),
  sugars: text('davon Zucker', 'of which sugars'),
  protein: text('Eiweiß in g', 'Protein in g'),
  salt: text('Salz in g', 'Salt in g'),
});

export const productTypeLabels = defineLabels({
  product: text('Ware', 'Goods'),
  voucher: text('Wertgutschein', 'Value voucher'),
});

export const hierarchyLabels = defineLabels({
  ownAncestor: text(
    'Eine Gruppe kann nicht in sich selbst oder in einer ihrer Untergruppen liegen.',
    'a group cannot lie within itself or one of its subgroups',
  ),
  ownVariant: text('Ein Produkt kann nicht seine eigene Variante sein.', 'a product cannot be its own variant'),
  parentGone: text('Dieses Produkt gibt es nicht.', 'there is no such product'),
  oneLevel: text('Eine Variante kann keine Varianten haben.', 'a variant cannot have variants'),
});

export const bulkProblemLabels = defineLabels({
  noPrice: (title: string) =>
    text(`„${title}“ würde nichts mehr kosten oder weniger.`, `“${title}” would cost nothing, or less.`),
  belowTier: (title: string) =>
    text(`„${title}“ wäre einzeln billiger als mit Staffelpreis.`, `“${title}” would cost less singly than in bulk.`),
  pastLimit: (title: string) =>
    text(
      `Bei „${title}“ wäre der Preis zu hoch, die Liste zu lang oder ein Eintrag zu lang.`,
      `For “${title}”, the price would be too high, or the list or an entry too long.`,
    ),
});
