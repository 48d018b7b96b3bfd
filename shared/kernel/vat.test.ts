import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from './money';
import { taxTotals } from './vat';

const SEEDED = { seed: 3481, numRuns: 500 };
const line = (rate, amount) => ({ rate, amount });
const totals = (lines, changes = {}) =>
  taxTotals({ lines, shipping: 0, vat_type: 'inclusive', exempt: false, ...changes });

test('VAT is computed once on the sum of a rate, not per bottle', () => {
  const vat = [{ rate: 13, net: 10_513, amount: 1367 }];
  expect(totals(Array(12).fill(line(13, 990)))).toEqual({ net: 10_513, vat, total: 11_880 });
});

test('shipping shares the rates of the goods', () => {
  expect(totals([line(20, 2000), line(13, 8000)], { shipping: 1000, vat_type: 'exclusive' })).toEqual({
    net: 11_000,
    vat: [
      { rate: 13, net: 8800, amount: 1144 },
      { rate: 20, net: 2200, amount: 440 },
    ],
    total: 12_584,
  });
});

test('a credit note returns the discounted amount', () => {
  const credit = totals([line(13, -10_000), line(13, 1000)], { vat_type: 'exclusive' });
  expect(credit).toMatchObject({ vat: [{ amount: -1170 }], total: -10_170 });
});

test('an exempt buyer pays the net part of a gross price', () => {
  expect(totals([line(13, 11_300)], { exempt: true })).toEqual({ net: 10_000, vat: [], total: 10_000 });
});

test('shipping without goods is not lost', () => {
  expect(totals([], { shipping: 990 })).toEqual({ net: 990, vat: [], total: 990 });
});

test('any document adds up, in any order of lines, and its correction mirrors it', () => {
  const anyLine = fc.record({ rate: fc.constantFrom(0, 5.5, 13, 20), amount: fc.integer({ min: -1e5, max: 1e7 }) });
  const types = fc.constantFrom('inclusive', 'exclusive');
  const property = fc.property(fc.array(anyLine), fc.nat(5000), types, (lines, shipping, vat_type) => {
    const result = totals(lines, { shipping, vat_type });
    expect(vat_type === 'inclusive' ? result.total : result.net).toBe(sum(lines.map((l) => l.amount)) + shipping);
    expect(result.net + sum(result.vat.map((share) => share.amount))).toBe(result.total);
    expect(totals(lines.toReversed(), { shipping, vat_type })).toEqual(result);

    const negated = lines.map(({ rate, amount }) => line(rate, -amount));
    const mirror = totals(negated, { shipping: -shipping, vat_type });
    expect(mirror.total + result.total).toBe(0);
    expect(mirror.vat.map((share) => -share.amount)).toEqual(result.vat.map((share) => share.amount));
  });
  fc.assert(property, SEEDED);
});
