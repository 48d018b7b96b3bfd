import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatMoney, percentOf, scale, spread, sum, timesQuantity, vatIncludedIn } from './money';

const SEEDED = { seed: 3481, numRuns: 500 };
const amounts = fc.integer({ min: -1e9, max: 1e9 });

describe('rounding', () => {
  test.each([
    [5, 1, 10, 1],
    [4, 1, 10, 0],
    [-5, 1, 10, -1],
    [-4, 1, 10, 0],
    [25, 1, 10, 3],
    [999_999_999, 999_999_999, 1000, 999_999_998_000_000],
  ])('%i × %i / %i is %i', (value, numerator, denominator, expected) => {
    expect(scale(value, numerator, denominator)).toBe(expected);
  });

  test('is exact where binary fractions are not', () => {
    expect(timesQuantity(100, 1.005)).toBe(101);
    expect(percentOf(5000, 0.29)).toBe(15);
    expect(percentOf(60 * 895, 10)).toBe(5370);
    expect(vatIncludedIn(12 * 990, 13)).toBe(1367);
  });

  test('is off by half a cent at most, and a credit mirrors its charge', () => {
    const property = fc.property(amounts, fc.integer({ min: 0, max: 10_000 }), (amount, hundredths) => {
      const part = percentOf(amount, hundredths / 100);
      expect(Math.abs(part * 10_000 - amount * hundredths)).toBeLessThanOrEqual(5000);
      expect(part + percentOf(-amount, hundredths / 100)).toBe(0);
    });
    fc.assert(property, SEEDED);
  });
});

describe('spread', () => {
  test.each([
    [100, [1, 1, 1], [33, 33, 34]],
    [-100, [1, 1, 1], [-33, -33, -34]],
    [10, [7, 0, 2], [8, 0, 2]],
    [990, [0, 0], [0, 990]],
    [-1, [1, 1], [0, -1]],
  ])('%i over %j is %j', (amount, weights, parts) => {
    expect(spread(amount, weights)).toEqual(parts);
  });

  test('adds up exactly, with each part less than a cent from its share', () => {
    const someWeights = fc.array(fc.nat(1e6), { minLength: 1 }).filter((weights) => sum(weights) > 0);
    const property = fc.property(amounts, someWeights, (amount, weights) => {
      const [parts, total] = [spread(amount, weights), sum(weights)];
      expect(sum(parts)).toBe(amount);
      parts.forEach((part, index) => expect(Math.abs(part * total - amount * weights[index])).toBeLessThan(total));
    });
    fc.assert(property, SEEDED);
  });
});

test.each([
  [123_450, 'de', '€\u00a01.234,50'],
  [123_450, 'en', '€\u00a01,234.50'],
  [-5, 'de', '-€\u00a00,05'],
  [-0, 'de', '€\u00a00,00'],
])('%i cents in %s read %s', (amount, language, shown) => {
  expect(formatMoney(amount, language)).toBe(shown);
});
