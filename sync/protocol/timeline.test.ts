import { expect, test } from 'vitest';
import { historyOf } from './timeline';

const has = historyOf([
  { epoch: 'first', from: 0 },
  { epoch: 'second', from: 10 },
  { epoch: 'restored', from: 15 },
]);

test.each([
  ['first', 10, true],
  ['first', 11, false],
  ['second', 15, true],
  ['second', 16, false],
  ['restored', 99, true],
  ['lost', 1, false],
])('%s at %i is in the history: %s', (epoch, seq, expected) => {
  expect(has({ epoch, seq })).toBe(expected);
});

test('a run that started below an earlier one cuts off all runs before it', () => {
  const timeline = [0, 10, 4].map((from, index) => ({ epoch: `run${index}`, from }));
  expect([4, 5].map((seq) => historyOf(timeline)({ epoch: 'run0', seq }))).toEqual([true, false]);
});
