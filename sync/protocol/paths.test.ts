import { expect, test } from 'vitest';
import { changedPaths, valueAt, withValueAt } from './paths';

const [a, b] = [
  { uuid: 'a', price: 1 },
  { uuid: 'b', price: 2 },
];
const data = { address: { city: 'Krems' }, wine: null, tags: ['x'], items: [a, b] };

test('a path leads through fields and lines, or to nothing', () => {
  expect(valueAt(data, ['items', { uuid: 'b' }, 'price'])).toBe(2);
  expect(valueAt(data, ['items', { uuid: 'gone' }, 'price'])).toBeUndefined();
  expect(valueAt(data, ['wine', 'vintage'])).toBeUndefined();
});

test('a value is replaced, a line removed or added, and the original stays as it was', () => {
  const before = structuredClone(data);
  expect(withValueAt(data, ['items', { uuid: 'a' }, 'price'], 9).items).toEqual([{ uuid: 'a', price: 9 }, b]);
  expect(withValueAt(data, ['items', { uuid: 'a' }], undefined).items).toEqual([b]);
  expect(withValueAt(data, ['items', { uuid: 'c' }], { price: 3 }).items).toEqual([a, b, { uuid: 'c', price: 3 }]);
  expect(withValueAt(data, ['wine', 'vintage'], 2025).wine).toEqual({ vintage: 2025 });
  expect(data).toEqual(before);
});

test('changes are named at their deepest place, and a move is none', () => {
  expect(changedPaths(data, { ...data, items: [b, a] })).toEqual([]);
  expect(changedPaths(data, { ...data, address: { city: 'Tulln' }, tags: ['y'], items: [{ ...b, price: 3 }] })).toEqual(
    [['address', 'city'], ['tags'], ['items', { uuid: 'a' }], ['items', { uuid: 'b' }, 'price']],
  );
});
