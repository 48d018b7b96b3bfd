import { defineLabels, text } from '../../kernel/labels';

export const wineFactLabels = defineLabels({
  style: text('Art', 'Style'),
  category: text('Kategorie', 'Category'),
  grape: text('Rebsorte', 'Grape'),
  vintage: text('Jahrgang', 'Vintage'),
  origin: text('Herkunft', 'Origin'),
  vineyard: text('Ried', 'Vineyard'),
  volume: text('Füllmenge', 'Volume'),
  alcohol: text('Alkohol', 'Alcohol'),
  acidity: text('Säure', 'Acidity'),
  sugar: text('Restzucker', 'Residual sugar'),
  test_number: text('Prüfnummer', 'State test number'),
  bottler: text('Abfüller', 'Bottler'),
  allergens: text('Allergene', 'Allergens'),
  ingredients: text('Zutaten', 'Ingredients'),
});

export const allergenLabels = defineLabels({
  contains: (names: string) => text(`Enthält ${names}`, `Contains ${names}`),
  sulphites: text('Sulfite', 'sulphites'),
  egg: text('Ei', 'egg'),
  milk: text('Milch', 'milk'),
});

export const nutritionLabels = defineLabels({
  heading: text('Nährwerte je 100 ml', 'Nutrition per 100 ml'),
  energy: text('Brennwert', 'Energy'),
  fat: text('Fett', 'Fat'),
  saturates: text('davon gesättigte Fettsäuren', 'of which saturates'),
  carbohydrate: text('Kohlenhydrate', 'Carbohydrate'),
  sugars: text('davon Zucker', 'of which sugars'),
  protein: text('Eiweiß', 'Protein'),
  salt: text('Salz', 'Salt'),
});

export const eLabelLabels = defineLabels({
  language: text('Deutsch', 'English'),
  unknown: text('Dieses Etikett gibt es nicht', 'There is no such label'),
  checkAddress: text('Bitte scannen Sie den Code noch einmal.', 'Please scan the code again.'),
});
