import { expect, test } from 'vitest';
import { sameApartFrom } from './same-apart-from';

const editor = { value: { note: 'a', items: [1] }, problems: [], readOnly: false, row: {} };
const rests = (changes) => sameApartFrom('items')({ editor }, { editor: { ...editor, ...changes } });

test('a section rests while only the other field changes or has a problem', () => {
  expect(rests({ value: { note: 'a', items: [2] }, problems: [{ field: 'items.0.title' }] })).toBe(true);
});

test.each([
  { value: { note: 'b', items: [1] } },
  { problems: [{ field: 'note' }] },
  { readOnly: true },
  { row: undefined },
])('a section renders again after %o', (changes) => {
  expect(rests(changes)).toBe(false);
});
