import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { address } from '../../kernel/address';
import { sum } from '../../kernel/money';
import { check } from '../../kernel/validation';
import { documentTotals } from '../accounting/document-totals';
import { bodyOfOrder } from '../accounting/shop-order-body';
import { Catalog } from '../catalog/catalog';
import { product } from '../catalog/product';
import { productGroup } from '../catalog/product-group';
import { config } from '../settings/config';
import { codeLabels } from './code-labels';
import { coupon } from './coupon';
import { priceCart } from './price-cart';
import { shownPrice } from './shown-price';

const TODAY = '2027-03-01';
const group = (uuid, discount, fields = {}) => ({
  uuid,
  title: uuid,
  type: 'percent',
  items: [{ from: 0, discount }],
  ...fields,
});
const parcel = (tiers = [{ max: 12, countries: { at: { costs: 990 }, ch: { costs: 3000 } } }]) => ({
  countries: ['at', 'ch'].map((code) => ({ code, title: code })),
  default_shipping_group: 'post',
  groups: [{ uuid: 'post', title: 'Post', type: 'count', free_from: { at: 20_000 }, tiers }],
});
const shopWith = (discount_groups = [], vat_type = 'inclusive') =>
  config.schema.parse({
    shop: {
      discount_groups,
      shipping: parcel(),
      vat: {
        vat_type,
        default_vat_group: 'wine',
        groups: [
          {
            uuid: 'wine',
            title: 'Wein',
            rates: { at: 13 },
            changes: [{ from: '2027-07-01', country: 'at', rate: 4.9 }],
          },
          { uuid: 'goods', title: 'Waren', rates: { at: 20 } },
        ],
      },
    },
  }).shop;
const catalog = new Catalog(
  [],
  [
    { id: 'white', data: productGroup.schema.parse({ title: 'Weiß', product_groups: ['wines'] }) },
    { id: 'wines', data: productGroup.schema.parse({ title: 'Wein', discount_groups: ['wines'] }) },
  ],
);
const line = (item, amount, price, fields = {}) => ({
  item,
  amount,
  product: product.schema.parse({ title: item, price, ...fields }),
});

function price(lines, { groups, vat_type, buyer, today = TODAY, code, country = 'at', ...cart } = {}) {
  const to = address.parse({ country });
  return priceCart(
    { shop: shopWith(groups, vat_type), catalog, today, buyer: { roles: ['guest'], ...buyer } },
    {
      lines,
      shippingAddress: to,
      invoiceAddress: to,
      pickup: false,
      coupon: code && coupon.schema.parse({ id: 'CODE', ...code }),
      ...cart,
    },
  );
}

const WINE = line('wine', 10, 1130);
const GLASSES = line('glasses', 1, 6000, { vat_groups: ['goods'] });
const GIFT = line('gift', 1, 30_000, {
  type: 'voucher',
  discount_groups: ['sale'],
  bulk_prices: [{ from: 2, price: 1 }],
});
const ALL = { type: 'percent', value: 10, appliesToAll: true };

describe('item discounts', () => {
  const offer = (start, end) => ({ special_offers: [{ start, end, discount_groups: ['sale'] }] });
  const groups = [
    group('sale', 10),
    group('wines', 5, { additiv: true }),
    group('club', 70, { additiv: true, type: 'flat' }),
    group('staff', 50, { roles: ['member'] }),
    group('huge', 5000, { type: 'flat' }),
    group('dear', 0, {
      items: [
        { from: 900, discount: 30 },
        { from: 895, discount: 20 },
      ],
    }),
    group('cart', 0, { global: true }),
  ];
  test.each([
    ['are rounded per bottle', { discount_groups: ['sale'] }, 90],
    ['come through a group above', { product_groups: ['white'] }, 45],
    ['add up, and beat a smaller single one', { discount_groups: ['wines', 'club', 'sale'] }, 115],
    ['give way to a larger single one', { discount_groups: ['wines', 'sale'] }, 90],
    ['never pass the price', { discount_groups: ['huge'] }, 895],
    ['take the tier that the unit price reaches', { discount_groups: ['dear'] }, 179],
    ['ignore other roles and groups that are gone', { discount_groups: ['staff', 'gone'] }, 0],
    ['hold on the only day of an offer', offer(TODAY, TODAY), 90],
    ['end with the offer', offer(null, '2027-02-28'), 0],
  ])('%s', (_name, fields, each) => {
    const bottles = line('wine', 6, 895, fields);
    expect(price([bottles], { groups }).totals.discount).toBe(6 * each);
    const shown = shownPrice(shopWith(groups), catalog, { data: bottles.product }, TODAY);
    expect(shown).toEqual({ price: 895 - each, regular: 895 });
  });
});

test('a buyer’s own percentage competes with the cart discounts', () => {
  const groups = [group('cart', 5, { global: true, additiv: true })];
  expect([3, 8].map((percent) => price([WINE], { groups, buyer: { percent } }).totals.discount)).toEqual([565, 904]);
});

test.each([
  [{}, 990, 8700],
  [{ free_shipping_from: 0 }, 0, null],
  [{ free_shipping_from: 11_300 }, 0, null],
  [{ free_shipping_from: 11_301 }, 990, 1],
])('a buyer %j pays %i for shipping, and lacks %s', (buyer, shipping, toFreeShipping) => {
  expect(price([WINE], { buyer })).toMatchObject({ totals: { shipping }, toFreeShipping });
});

test('a VAT rate changes on its day', () => {
  expect(['2027-06-30', '2027-07-01'].map((today) => price([WINE], { today }).lines[0].vat_rate)).toEqual([13, 4.9]);
});

describe('a coupon', () => {
  test('is rounded once, not per bottle', () => {
    expect(price([line('wine', 60, 895)], { code: ALL, pickup: true }).totals).toMatchObject({
      discount: 5370,
      total: 48_330,
    });
  });

  test.each([
    ['a product’s variants', { selectedItem: 'mother' }, 100, null],
    ['further products', { selectedItem: 'other', more_items: ['glasses'] }, 600, null],
    ['groups under its group', { selectedGroups: ['wines'] }, 100, null],
    ['everything once, if flat', { type: 'flat', value: 9000, selectedItem: 'mother' }, 7000, null],
    ['nothing', { selectedItem: 'other' }, 0, codeLabels.noMatch],
    ['another role', { appliesToAll: true, roles: ['user'] }, 0, codeLabels.otherRole],
  ])('for %s', (_name, fields, amount, note) => {
    const variant = line('variant', 1, 1000, { parent: 'mother', product_groups: ['white'] });
    expect(price([variant, GLASSES], { code: { type: 'percent', value: 10, ...fields } }).coupon).toEqual({
      amount,
      note,
    });
  });

  test('says that it gives way to a discount', () => {
    const groups = [group('cart', 1, { global: true })];
    expect(price([WINE], { groups, code: ALL }).coupon).toEqual({ amount: 0, note: codeLabels.otherDiscount });
  });
});

test('a voucher pays, and changes no VAT', () => {
  const { totals } = price([WINE], { pickup: true, voucherBalance: 5000 });
  expect([totals.total, totals.vat[0].amount]).toEqual([6300, 1300]);
});

test('a voucher being bought has no discount, VAT or shipping, reaches no threshold, and is not paid by voucher', () => {
  const groups = [group('sale', 10), group('cart', 0, { global: true, items: [{ from: 20_000, discount: 5 }] })];
  const options = { groups, code: ALL, voucherBalance: 50_000 };
  const alone = price([WINE], options).totals;
  expect(alone).toMatchObject({ discount: 1130, shipping: 990, voucher_used: 11_160, total: 0 });
  expect(price([WINE, GIFT, GIFT], options).totals).toEqual({ ...alone, items: 71_300, total: 60_000 });
  expect(price([GIFT], { country: 'it' })).toMatchObject({ shippable: true, totals: { vat: [], total: 30_000 } });
});

test('a carton is no shipping unit, and its bottles count toward bulk prices', () => {
  const bulk = { bulk_prices: [{ from: 12, price: 900 }] };
  const carton = line('carton', 1, 250, { slots: { count: 6 }, vat_groups: ['goods'] });
  const { totals } = price([carton, line('wine', 6, 1000, bulk), line('wine', 6, 1000, bulk)]);
  expect([totals.items, totals.shipping, totals.vat.map(({ rate }) => rate)]).toEqual([11_050, 990, [13, 20]]);
});

test.each([
  [{ discount_groups: [group('a', 100.01)] }, 'discount_groups.0.items.0.discount'],
  [{ discount_groups: [group('a', 1.5, { type: 'flat' })] }, 'discount_groups.0.items.0.discount'],
  [
    {
      discount_groups: [
        group('a', 0, {
          items: [
            { from: 5, discount: 1 },
            { from: 5, discount: 2 },
          ],
        }),
      ],
    },
    'discount_groups.0.items',
  ],
  [
    {
      shipping: parcel([
        { max: 12, countries: {} },
        { max: 12, countries: {} },
      ]),
    },
    'shipping.groups.0.tiers',
  ],
  ...[
    [
      [
        { start: '3400', end: '3499', costs: 1 },
        { start: '3000', end: '3400', costs: 2 },
      ],
      '',
    ],
    [[{ start: '3499', end: '3400', costs: 1 }], '.0.end'],
  ].map(([zips, at]) => [
    { shipping: parcel([{ max: 6, countries: { at: { costs: 1, zips } } }]) },
    `shipping.groups.0.tiers.0.countries.at.zips${at}`,
  ]),
])('settings %# that would make a price unclear are refused', (shop, field) => {
  expect(check(config.schema, { shop })).toMatchObject({ problems: [{ field: `shop.${field}` }] });
});

test('any cart adds up, has nothing negative, ignores the order of lines, and is billed as it was priced', () => {
  const percent = fc.integer({ min: 1, max: 10_000 }).map((hundredths) => hundredths / 100);
  const anyValue = fc.oneof(
    percent.map((value) => ({ type: 'percent', value })),
    fc.integer({ min: 1, max: 30_000 }).map((value) => ({ type: 'flat', value })),
  );
  const anyGroups = fc
    .array(fc.tuple(anyValue, fc.boolean(), fc.boolean()), { maxLength: 3 })
    .map((all) =>
      all.map(([{ type, value }, global, additiv], index) => group(`g${index}`, value, { type, global, additiv })),
    );
  const anyLine = fc
    .tuple(
      fc.constantFrom('a', 'b', 'c'),
      fc.integer({ min: 1, max: 40 }),
      fc.nat(9000),
      fc.constantFrom({}, { vat_groups: ['goods'] }, { type: 'voucher' }),
      fc.subarray(['g0', 'g1', 'g2']),
    )
    .map(([item, amount, cents, kind, discount_groups]) =>
      line(item, amount, cents, { ...kind, discount_groups, bulk_prices: [{ from: 24, price: cents >> 1 }] }),
    );
  const anyOptions = fc.record({
    groups: fc.oneof(fc.constant([]), anyGroups),
    code: fc.option(
      fc.tuple(anyValue, fc.boolean()).map(([value, appliesToAll]) => ({ ...value, appliesToAll, selectedItem: 'a' })),
      { nil: undefined },
    ),
    voucherBalance: fc.nat(100_000),
    vat_type: fc.constantFrom('inclusive', 'exclusive'),
    country: fc.constantFrom('at', 'at', 'ch'),
    pickup: fc.boolean(),
  });

  const property = fc.property(fc.array(anyLine, { minLength: 1, maxLength: 6 }), anyOptions, (lines, options) => {
    const priced = price(lines, options);
    const { vat, ...figures } = priced.totals;
    const { items, discount, shipping, voucher_used, voucher_rest, total } = figures;
    const added = options.vat_type === 'exclusive' ? sum(vat.map(({ amount }) => amount)) : 0;
    if (!priced.exemption || options.vat_type === 'exclusive')
      expect(total).toBe(items - discount + shipping + added - voucher_used);
    expect(voucher_used + voucher_rest).toBe(options.voucherBalance);
    const all = [...Object.values(figures), items - discount, ...vat.flatMap(({ net, amount }) => [net, amount])];
    expect(all.filter((cents) => cents < 0 || !Number.isInteger(cents))).toEqual([]);
    expect(price(lines.toReversed(), options).totals).toEqual(priced.totals);

    const body = bodyOfOrder({
      ...priced,
      email: '',
      vat_type: options.vat_type,
      cart_discount: { amount: priced.cartDiscount.amount + priced.coupon.amount },
      items: priced.lines.map((each, index) => ({
        ...each,
        uuid: `l${index}`,
        discount: each.discount.amount,
        customization: [],
      })),
    });
    expect(documentTotals(body)).toMatchObject({ vat, total: total + voucher_used });
  });
  fc.assert(property, { seed: 3470, numRuns: 400 });
});
