import { expect, test } from 'vitest';
import { lowestPriceOf, withPrice } from './price-history';

const day = (number) => new Date(Date.UTC(2027, 0, 1 + number)).toISOString();
const historyOf = (...changes) => ({
  product: 'wine',
  prices: changes.reduce((prices, [number, price]) => withPrice(prices, price, day(number)), []),
});

// prettier-ignore
test.each([
  ['a first price has none before it', [[0, 1000]], 1000, 50, undefined],
  ['a reduction names the price before it', [[0, 1000], [100, 800]], 800, 101, 1000],
  ['and still does after 30 days', [[0, 1000], [100, 800]], 800, 200, 1000],
  ['a rise just before a reduction does not count', [[0, 900], [95, 1200], [100, 800]], 800, 101, 900],
  ['a price that ended over 30 days before is forgotten', [[0, 700], [69, 1000], [100, 800]], 800, 101, 1000],
  ['one that ended within them is not', [[0, 700], [71, 1000], [100, 800]], 800, 101, 700],
  ['a price that is not recorded yet begins now', [[0, 700], [10, 1000]], 800, 100, 1000],
  ['nothing was asked while it was hidden', [[0, 1000], [10, null], [100, 800]], 800, 101, undefined],
  ['a clock that was set back keeps the order', [[0, 1000], [50, 900], [49, 800]], 800, 51, 1000],
])('%s', (_name, changes, price, today, lowest) => {
  expect(lowestPriceOf(historyOf(...changes), price, day(today))).toBe(lowest);
});

test('the history stays bounded, and never forgets the lowest price', () => {
  const changes = Array.from({ length: 500 }, (_, index) => [index / 100, index === 3 ? 500 : 1000 + index]);
  const prices = changes.reduce(
    (list, [days, price]) => withPrice(list, price, new Date(days * 86_400_000).toISOString()),
    [],
  );
  expect(prices).toHaveLength(100);
  expect(lowestPriceOf({ product: 'wine', prices }, 1499, day(0))).toBe(500);
});
