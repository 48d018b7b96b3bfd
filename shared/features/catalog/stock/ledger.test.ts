import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stockMovement } from '../stock-movement';
import { balanceOf, ledgerOf } from './ledger';
import { lotsOf } from './lots';

const hour = (number) => new Date(Date.UTC(2026, 11, 31, number)).toISOString();

/** It happened at one hour, and reached the server at another. */
function movement(id, at, fields, arrived = at) {
  const reason = 'counted' in fields ? 'count' : 'adjustment';
  return {
    id,
    data: stockMovement.schema.parse({ product: 'wine', reason, at: hour(at), ...fields }),
    created: { at: hour(arrived) },
  };
}
const lots = (movements, chosen = {}) => lotsOf(ledgerOf(movements), (id) => chosen[id]);

test('a count books what was found less the balance of its time, whatever is reported later', () => {
  const movements = [
    movement('opening', 1, { amount: 100 }),
    movement('sale after the count', 11, { amount: -6 }),
    movement('count', 10, { counted: 90, set_aside: 3 }, 12),
    movement('second count', 10, { counted: 90, set_aside: 3 }, 13),
  ];
  expect(ledgerOf(movements).map(({ amount }) => amount)).toEqual([100, -13, 0, -6]);
  const late = ledgerOf([...movements, movement('delivery before the count', 9, { amount: -12 }, 14)]);
  expect([late.map(({ amount }) => amount), balanceOf(late)]).toEqual([[100, -12, -1, 0, -6], 81]);
});

test('a count from a clock that runs fast does not swallow later sales', () => {
  expect(balanceOf(ledgerOf([movement('count', 20, { counted: 10 }, 2), movement('sale', 3, { amount: -1 })]))).toBe(9);
});

test('the stock of a day ends at Vienna’s midnight', () => {
  const ledger = ledgerOf([movement('old year', 22, { amount: 5 }), movement('new year', 23, { amount: 1 })]);
  expect(['2026-12-30', '2026-12-31', '2027-01-01'].map((day) => balanceOf(ledger, day))).toEqual([0, 5, 6]);
});

test('the oldest lot leaves first unless one is named, and what comes back returns to its lot', () => {
  const movements = [
    movement('a', 1, { amount: 10, lot: 'l 1' }),
    movement('b', 2, { amount: 10, lot: 'L2' }),
    movement('sale', 3, { amount: -12, source: 'order' }),
    movement('back', 4, { amount: 3, source: 'order' }),
  ];
  const { parts, left } = lots(movements);
  expect(parts.get('sale')).toEqual([
    { lot: 'L1', amount: -10 },
    { lot: 'L2', amount: -2 },
  ]);
  expect(left).toEqual([
    { lot: 'L1', amount: 1 },
    { lot: 'L2', amount: 10 },
  ]);
  expect(lots(movements, { sale: 'L2' }).left).toEqual([
    { lot: 'L1', amount: 10 },
    { lot: 'L2', amount: 1 },
  ]);
});

test('what was sold ahead gets the lot that arrives next, unless it was cancelled', () => {
  const { parts, left } = lots([
    movement('ahead', 1, { amount: -6, source: 'one' }),
    movement('dropped', 2, { amount: -2, source: 'two' }),
    movement('cancelled', 3, { amount: 2, source: 'two' }),
    movement('bottled', 4, { amount: 100, lot: 'L3' }),
  ]);
  expect([parts.get('ahead'), parts.get('dropped'), left]).toEqual([
    [{ lot: 'L3', amount: -6 }],
    [],
    [{ lot: 'L3', amount: 94 }],
  ]);
});

test('a bottling that is taken back leaves no lot with a buyer, and takes none from the shelf', () => {
  const report = (cause, at, amount, lot, arrived = at) =>
    movement(cause + amount, at, { reason: 'bottling', source: 'plan', cause, amount, lot }, arrived);
  const { parts, left } = lots([
    movement('ahead', 1, { amount: -6, source: 'order' }),
    report('typo', 2, 100, 'L9'),
    report('typo', 2, -100, 'L9', 8),
    report('right', 3, 100, 'L1'),
    report('no lot', 4, 500, ''),
    report('no lot', 4, -500, '', 8),
  ]);
  expect([parts.get('ahead'), left]).toEqual([[{ lot: 'L1', amount: -6 }], [{ lot: 'L1', amount: 94 }]]);
});

test('a cancelled delivery and a receipt that is taken back move their own lots', () => {
  const { left } = lots([
    movement('a', 1, { amount: 4, lot: 'L1' }),
    movement('b', 2, { amount: 10, lot: 'L2' }),
    movement('first', 3, { amount: -4, source: 'first', cause: 'line' }),
    movement('second', 4, { amount: -8, source: 'second', cause: 'line' }),
    movement('cancelled', 5, { amount: 4, source: 'first', cause: 'line' }),
    movement('received', 6, { reason: 'purchase', amount: 60, lot: 'L3', source: 'vendor', cause: 'one' }),
    movement('too many', 7, { reason: 'purchase', amount: -54, source: 'vendor', cause: 'two' }),
  ]);
  expect(left.map(({ lot, amount }) => `${lot} ${amount}`)).toEqual(['L1 4', 'L2 2', 'L3 6']);
});

test('in any order of arrival the balance is the same, and the lots add up to it', () => {
  const fields = fc.oneof(
    fc.record({
      amount: fc.integer({ min: 1, max: 20 }),
      lot: fc.constantFrom('', 'A', 'B'),
      source: fc.constantFrom('x', null),
    }),
    fc.record({ amount: fc.integer({ min: -20, max: -1 }), source: fc.constantFrom('x', 'y', null) }),
    fc.record({ counted: fc.nat(30) }),
  );
  const holds = fc.property(fc.array(fields, { maxLength: 20 }), (all) => {
    const ledger = ledgerOf(all.map((each, at) => movement(`m${at}`, at, each)));
    const reversed = ledgerOf(all.map((each, at) => movement(`m${at}`, at, each, 99 - at)).reverse());
    const inLots = lotsOf(ledger, () => undefined).left.reduce((total, { amount }) => total + amount, 0);
    expect([balanceOf(reversed), inLots]).toEqual([balanceOf(ledger), Math.max(0, balanceOf(ledger))]);
  });
  fc.assert(holds, { seed: 1 });
});
