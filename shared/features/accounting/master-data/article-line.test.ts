import { beforeEach, expect, test } from 'vitest';
import { product } from '../../catalog/product';
import { TestOffice } from '../testing/test-office';
import { articleFields } from './article-line';
import { item, printedLabel } from './articles';
import { factor } from './factor';

const vat = { default_vat_group: 'wine', groups: [{ uuid: 'wine', title: 'Wein', rates: { at: 13, de: 19 } }] };

let office;
beforeEach(() => void (office = new TestOffice({ shop: { vat } })));

const fieldsOf = (id, vatType = 'exclusive', amount = 1) => articleFields(office.model, id, amount, vatType);

test('an item is priced as the document is, to the nearest cent', () => {
  office.store(item, { title: 'Karton', unit: 'Stk.', price: 104 }, 'net');
  office.store(item, { title: 'Glas', price: 499, vat_type: 'inclusive' }, 'gross');
  expect(fieldsOf('net')).toMatchObject({ article: 'net', title: 'Karton', unit: 'Stk.', price: 104, vat_rate: 20 });
  expect(fieldsOf('net', 'inclusive').price).toBe(125);
  expect([fieldsOf('gross').price, fieldsOf('gross', 'inclusive').price]).toEqual([416, 499]);
});

test.each([
  [99, 40],
  [100, 25],
  [999, 25],
  [1000, 18],
  [-1000, 18],
])('%i labels cost %i cents each, in whatever order the tiers were typed', (amount, price) => {
  const prices = [
    { from: 1000, price: 18 },
    { from: 100, price: 25 },
  ];
  office.store(printedLabel, { title: 'Halsschleife', price: 40, prices }, 'label');
  expect(fieldsOf('label', 'exclusive', amount).price).toBe(price);
});

test('a line starts with a copy of those factors that still exist', () => {
  office.store(factor, { title: 'Rüsten', type: 'flat', tiers: [{ from: 0, value: 2500 }] }, 'set-up');
  office.store(item, { title: 'Druck', factors: ['gone', 'set-up'] }, 'print');
  expect(fieldsOf('print').factors).toMatchObject([{ title: 'Rüsten', type: 'flat', tiers: [{ value: 2500 }] }]);
});

test('a shop product has its Austrian rate, and its vintage in the title', () => {
  office.store(product, { title: 'Riesling', price: 1130, wine: { vintage: 2025 } }, 'wine');
  expect(fieldsOf('wine')).toMatchObject({ title: 'Riesling 2025', price: 1000, vat_rate: 13 });
  expect(fieldsOf('wine', 'inclusive').price).toBe(1130);
});

test('a title that names the vintage does not get it twice', () => {
  office.store(product, { title: 'Riesling 2025 Reserve', price: 1130, wine: { vintage: 2025 } }, 'wine');
  expect(fieldsOf('wine').title).toBe('Riesling 2025 Reserve');
});

test('an unknown record, or a product whose VAT group is gone, gives no line', () => {
  office.store(product, { title: 'Saft', price: 300, vat_groups: ['gone'] }, 'juice');
  expect([fieldsOf('nothing'), fieldsOf('juice')]).toEqual([undefined, undefined]);
});

test('a variant is taxed as its parent is, and the parent is not offered', () => {
  const groups = [...vat.groups, { uuid: 'goods', title: 'Handelsware', rates: { at: 20 } }];
  office = new TestOffice({ shop: { vat: { ...vat, groups } } });
  office.store(product, { title: 'Sekt', price: 0, vat_groups: ['goods'] }, 'parent');
  office.store(product, { title: 'Sekt 2022', price: 2400, parent: 'parent' }, 'variant');
  expect([fieldsOf('parent'), fieldsOf('variant')]).toMatchObject([undefined, { price: 2000, vat_rate: 20 }]);
});
