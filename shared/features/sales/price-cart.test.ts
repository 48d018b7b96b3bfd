import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { address } from '../../kernel/address';
import { sum } from '../../kernel/money';
import { Catalog } from '../catalog/catalog';
import { unsellableLabels } from '../catalog/labels';
import { product } from '../catalog/product';
import { whyNotSellable } from '../catalog/vat-rates';
import { config } from '../settings/config';
import { GUEST_BUYER } from './discounts';
import { priceCart } from './price-cart';

const NEARBY = { start: '3400', end: '3499', costs: 200, free_from: 3000 };

const shopWith = (vat = {}) =>
  config.schema.parse({
    shop: {
      vat: {
        default_vat_group: 'wine',
        groups: [
          { uuid: 'wine', title: 'Wein', rates: { at: 13, de: 19, ch: 8.1 } },
          { uuid: 'goods', title: 'Waren', rates: { at: 20 } },
          { uuid: 'abroad', title: 'Ausland', rates: { de: 19 } },
        ],
        ...vat,
      },
      shipping: {
        countries: ['at', 'de', 'ch', 'it'].map((code) => ({ code, title: code })),
        default_shipping_group: 'box',
        groups: [
          {
            uuid: 'box',
            title: 'Karton',
            type: 'count',
            free_from: { at: 15_000 },
            tiers: [
              {
                max: 6,
                countries: {
                  at: { costs: 600, zips: [NEARBY] },
                  de: { costs: 1200 },
                  ch: { costs: 2260 },
                  fr: { costs: 1 },
                },
              },
              { max: 12, countries: { at: { costs: 900 }, de: { costs: 1500 }, ch: { costs: 3000 } } },
            ],
          },
          {
            uuid: 'heavy',
            title: 'Fracht',
            type: 'weight',
            tiers: [{ max: 10_000, countries: { at: { costs: 2000 } } }],
          },
        ],
      },
    },
  }).shop;

const line = (amount, price, fields = {}) => ({
  item: 'x',
  amount,
  product: product.schema.parse({ title: 'Wein', price, ...fields }),
});

function price(lines, to = {}, { pickup = false, vat_type = 'inclusive', buyer = to, regime } = {}) {
  const market = { catalog: new Catalog([], []), today: '2027-03-01', buyer: GUEST_BUYER };
  return priceCart(
    { ...market, shop: shopWith({ vat_type, regime }) },
    {
      lines,
      pickup,
      shippingAddress: address.parse(to),
      invoiceAddress: address.parse(buyer),
    },
  );
}

const GERMAN_FIRM = { type: 'company', uid: 'DE 136 695 976', country: 'de' };

describe('the tax regime', () => {
  test.each(['inclusive', 'exclusive'])(
    'of a small business leaves %s prices as they stand, everywhere',
    (vat_type) => {
      for (const to of [{}, { country: 'de' }, GERMAN_FIRM, { country: 'ch' }]) {
        const { totals, exemption } = price([line(6, 1130)], to, { vat_type, regime: 'small_business' });
        expect([totals.total - totals.shipping, totals.vat, exemption]).toEqual([6780, [], null]);
      }
    },
  );

  test('of a flat-rate farmer knows no exempt EU supply', () => {
    const regime = 'flat_rate_farmer';
    const { totals, exemption } = price([line(6, 1130)], GERMAN_FIRM, { regime });
    expect([totals.total, totals.vat.length, exemption]).toEqual([7980, 1, null]);
    expect(price([line(6, 1130)], { country: 'ch' }, { regime }).exemption).toBe('export');
  });
});

describe('VAT', () => {
  test('comes out of the sum, not out of each bottle', () => {
    const { totals } = price([line(12, 990)], {}, { pickup: true });
    expect([totals.total, totals.vat]).toEqual([11_880, [{ rate: 13, net: 10_513, amount: 1367 }]]);
  });

  test('is added to exclusive prices, with shipping shared between the rates', () => {
    const { totals } = price([line(2, 1000), line(1, 1000, { vat_groups: ['goods'] })], {}, { vat_type: 'exclusive' });
    expect(totals.vat).toEqual([
      { rate: 13, net: 2400, amount: 312 },
      { rate: 20, net: 1200, amount: 240 },
    ]);
    expect(totals.total).toBe(4152);
  });

  test('is the destination’s where the group lists it, else Austria’s', () => {
    const { lines } = price([line(1, 1000), line(1, 1000, { vat_groups: ['goods'] })], { country: 'de' });
    expect(lines.map(({ vat_rate }) => vat_rate)).toEqual([19, 20]);
  });

  test.each([
    ['an EU company', GERMAN_FIRM, {}, 'eu_supply', 2062],
    ['an export, at the Austrian rate', { country: 'ch' }, {}, 'export', 3000],
    ['not for pickup', GERMAN_FIRM, { pickup: true }, null, 1130],
    ['not for an Austrian address', { country: 'at' }, { buyer: GERMAN_FIRM }, null, 1730],
    ['not for an Austrian VAT id', { ...GERMAN_FIRM, uid: 'ATU12345675' }, {}, null, 2330],
    ['not for a mistyped VAT id', { ...GERMAN_FIRM, uid: 'DE136695977' }, {}, null, 2330],
    ['not for a person', { ...GERMAN_FIRM, type: 'person' }, {}, null, 2330],
  ])('exempt: %s', (_name, to, options, exemption, total) => {
    const priced = price([line(1, 1130)], to, options);
    expect([priced.exemption, priced.totals.total, priced.totals.vat.length]).toEqual([
      exemption,
      total,
      exemption ? 0 : 1,
    ]);
  });

  test.each([
    [[], '', unsellableLabels.noGroup],
    [['deleted'], 'wine', unsellableLabels.groupGone],
    [['abroad'], 'wine', unsellableLabels.noHomeRate('Ausland')],
    [[], 'wine', undefined],
  ])('groups %j with the default %j', (vat_groups, default_vat_group, reason) => {
    expect(whyNotSellable({ vat_groups }, shopWith({ default_vat_group }))).toEqual(reason);
  });

  test('a product without a usable group gets no price', () => {
    expect(() => price([line(1, 1000, { vat_groups: ['deleted'] })])).toThrow(/VAT group/);
  });
});

describe('shipping', () => {
  const heavy = { shipping_groups: ['heavy'], shipping_data: { weight: 5001 } };

  test.each([
    ['nothing', [], {}, 0],
    ['a tier includes its maximum', [line(2, 100), line(4, 100)], {}, 600],
    ['the next tier', [line(7, 100)], {}, 900],
    ['each started parcel beyond the last', [line(25, 100)], {}, 2700],
    ['a cent below the threshold', [line(1, 14_999)], {}, 600],
    ['at the threshold', [line(1, 15_000)], {}, 0],
    ['a zip range', [line(1, 100)], { zip: '3499' }, 200],
    ['a zip with its country', [line(1, 100)], { zip: 'A-3400' }, 200],
    ['outside the range', [line(1, 100)], { zip: '34000' }, 600],
    ['the range’s threshold', [line(1, 3000)], { zip: '3430' }, 0],
    ['each group on its own', [line(1, 100), line(2, 20_000, heavy)], {}, 4600],
    ['goods without a weight', [line(1, 100, { shipping_groups: ['heavy'] })], {}, 2000],
  ])('%s', (_name, lines, to, shipping) => {
    expect(price(lines, to)).toMatchObject({ shippable: true, totals: { shipping } });
  });

  test.each([
    ['a country with no cost', [line(1, 100)], 'it'],
    ['a country that is switched off', [line(1, 100)], 'fr'],
    ['a country that one group lacks', [line(1, 100), line(1, 100, heavy)], 'de'],
    ['a group that is gone', [line(1, 100, { shipping_groups: ['deleted'] })], 'at'],
  ])('is impossible for %s, but pickup is not', (_name, lines, country) => {
    expect([price(lines, { country }).shippable, price(lines, { country }, { pickup: true }).shippable]).toEqual([
      false,
      true,
    ]);
  });
});

test('the parts of any cart add up, in any order of lines', () => {
  const anyLine = fc
    .tuple(fc.integer({ min: 1, max: 200 }), fc.nat(50_000), fc.constantFrom('wine', 'goods'))
    .map(([amount, cents, group]) => line(amount, cents, { vat_groups: [group] }));
  const anyPlace = fc.constantFrom({}, { zip: '3430' }, { country: 'de' }, { country: 'ch' }, GERMAN_FIRM);
  const anyOptions = fc.record({ pickup: fc.boolean(), vat_type: fc.constantFrom('inclusive', 'exclusive') });

  const property = fc.property(fc.array(anyLine, { maxLength: 8 }), anyPlace, anyOptions, (lines, to, options) => {
    const { totals, exemption } = price(lines, to, options);
    const base = totals.items + totals.shipping;
    const vat = sum(totals.vat.map(({ amount }) => amount));

    expect(totals.items).toBe(sum(lines.map(({ amount, product }) => amount * product.price)));
    if (options.vat_type === 'exclusive') expect(totals.total).toBe(base + vat);
    else if (!exemption) expect(totals.total).toBe(base);
    else expect(totals.total >= Math.floor(base / 1.2) - 1 && totals.total <= Math.ceil(base / 1.13) + 1).toBe(true);
    for (const { rate, net, amount } of totals.vat) expect(Math.abs((net * rate) / 100 - amount)).toBeLessThan(1);
    expect(price(lines.toReversed(), to, options).totals).toEqual(totals);
  });
  fc.assert(property, { seed: 3470, numRuns: 300 });
});
