import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeOrder } from './merge-order';

test.each([
  ['a move on each side', 'abcde', 'bacde', 'abced', 'baced'],
  ['a move and an addition', 'abc', 'abcs', 'cab', 'cabs'],
  ['two additions at one place, the stored one first', 'ab', 'asb', 'aeb', 'aseb'],
  ['an addition behind a line that the other side moved', 'abc', 'bca', 'aebc', 'bcae'],
  ['an addition behind a line that the other side removed', 'abc', 'ac', 'abec', 'abec'],
  ['additions to an empty list', '', 'st', 'ef', 'stef'],
])('%s', (_name, base, stored, edited, merged) => {
  expect(mergeOrder([...base], [...stored], [...edited]).join('')).toBe(merged);
});

test('each line comes once, and an order that only one side changed is kept', () => {
  const order = fc.shuffledSubarray([...'abcdefg']);
  const property = fc.property(order, order, order, (base, stored, edited) => {
    const within = (list, part) => list.filter((uuid) => part.includes(uuid));
    expect(mergeOrder(base, stored, edited).sort()).toEqual([...new Set([...stored, ...edited])].sort());
    expect(within(mergeOrder(base, base, edited), edited)).toEqual(edited);
    expect(within(mergeOrder(base, stored, base), stored)).toEqual(stored);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});
