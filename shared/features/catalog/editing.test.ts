import { expect, test } from 'vitest';
import { bulkChanges } from './bulk-edit';
import { Catalog } from './catalog';
import { product } from './product';
import { followParent, retitled, splitOffParent, wineOfVariant } from './variants';
import { wine } from './wine';
import { wineGaps } from './wine-gaps';
import { nutritionFrom } from './wine-nutrition';

const make = (fields) => product.schema.parse({ title: 'Riesling', price: 1000, ...fields });
const rows = (products) => Object.entries(products).map(([id, data]) => ({ id, data }));

test('a wine that gets a second vintage sells as before, and keeps its reductions to itself', () => {
  const whole = make({
    subtitle: 'Trocken',
    tags: ['Sommer'],
    vat_groups: ['own'],
    discount_groups: ['old-stock'],
    wine: { vintage: 2024, grape: 'Riesling', alcohol: 12.5, test_number: 'N 1/25' },
  });
  const { parent, variant } = splitOffParent(whole, 'parent');
  const sold = new Catalog(rows({ parent, variant }), []).get('variant').data;
  expect(sold).toEqual({ ...whole, parent: 'parent', title: 'Riesling 2024' });
  expect(parent.discount_groups).toEqual([]);
  expect(wineOfVariant(parent.wine, [variant], 2025, 750)).toMatchObject({
    grape: 'Riesling',
    alcohol: null,
    test_number: '',
  });
  expect(wineOfVariant(parent.wine, [variant], 2024, 1500)).toEqual({ ...whole.wine, volume_ml: 1500 });
});

test('titles and common details follow, unless someone gave the variant its own', () => {
  const before = make({ wine: { origin: 'Wagram' } });
  const after = make({ title: 'Riesling Reserve ', wine: { origin: 'Kamptal' } });
  const plain = make({ title: 'Riesling 2024', wine: { origin: 'Wagram', vintage: 2024 } });
  const own = make({ title: 'Rieslingsekt', wine: { origin: 'Wachau' } });
  expect(followParent(before, after, plain)).toMatchObject({
    title: 'Riesling Reserve 2024',
    wine: { origin: 'Kamptal' },
  });
  expect(followParent(before, after, own)).toEqual(own);
  const magnum = (data) => retitled('Riesling', data, { ...data, wine: { ...data.wine, volume_ml: 1500 } }).title;
  expect([magnum(plain), magnum(own)]).toEqual(['Riesling 2024 1,5 l', 'Rieslingsekt']);
});

const family = rows({
  parent: make({ tags: ['alt'] }),
  young: make({ title: 'Jung', parent: 'parent', price: 990, bulk_prices: [{ from: 6, price: 900 }], tags: ['alt'] }),
  other: make({}),
});

test('a bulk edit of prices reaches each variant once, with its bulk prices', () => {
  expect(bulkChanges(family, ['parent', 'young'], { kind: 'percent', value: 5, step: 1 })).toMatchObject([
    { id: 'young', after: { price: 1040, bulk_prices: [{ from: 6, price: 945 }] } },
  ]);
  expect(bulkChanges(family, ['young'], { kind: 'percent', value: 3, step: 10 })[0].after.price).toBe(1020);
  const changed = (edit) => bulkChanges(family, ['parent'], edit).map(({ id }) => id);
  expect(changed({ kind: 'add', key: 'tags', entries: ['neu'] })).toEqual(['parent']);
  expect(changed({ kind: 'remove', key: 'tags', entries: ['alt'] })).toEqual(['parent', 'young']);
});

test.each([
  [{ kind: 'percent', value: -100, step: 1 }, /“Jung” would cost nothing/],
  [{ kind: 'amount', value: -950 }, /“Jung” would cost nothing/],
  [{ kind: 'price', value: 800 }, /“Jung” would cost less singly/],
  [{ kind: 'price', value: 2e9 }, /too high/],
])('%j is refused for all', (edit, message) => {
  expect(() => bulkChanges(family, ['parent', 'other'], edit)).toThrow(message);
});

test('missing details are named, and an old vintage needs no declaration', () => {
  const gaps = (fields) => wineGaps(wine.parse({ origin: 'Wagram', alcohol: 12, ...fields })).map(({ en }) => en);
  expect(gaps({ category: 'Qualitätswein', vintage: 2024 })).toEqual([
    'State test number',
    'Ingredients',
    'Nutrition per 100 ml',
  ]);
  expect(gaps({ category: 'Landwein', vintage: 2022 })).toEqual([]);
});

test('nutrition follows from the analysis', () => {
  // 9.86 g of alcohol, 0.99 g of glycerol, 0.2 g of sugar and 0.6 g of acid.
  expect(nutritionFrom({ alcohol: 12.5, sugar: 2, acidity: 6 })).toMatchObject({
    kj: 307,
    kcal: 74,
    carbohydrate: 1.2,
    sugars: 0.2,
  });
  expect(nutritionFrom({ alcohol: 12.5, sugar: null, acidity: 6 })).toBeUndefined();
});
