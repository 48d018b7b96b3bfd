import { expect, test } from 'vitest';
import { authorAt, withAuthors } from './authors';

const mark = (name) => ({ at: '', by: name, name });
const change = (stored, name, fields) => {
  const data = { ...stored.data, ...fields };
  return { ...stored, data, authors: withAuthors(stored, data, mark(name)) };
};
const made = { created: mark('maker'), data: { note: '', notes: '', items: [{ uuid: 'a', price: 1, title: '' }] } };

test('each value names whoever last changed it, something in it, or something around it', () => {
  const first = change(made, 'Anna', { note: 'x', items: [...made.data.items, { uuid: 'b', price: 1 }] });
  const stored = change(first, 'Bernd', { items: first.data.items.with(0, { uuid: 'a', price: 2, title: '' }) });
  const nameAt = (...path) => authorAt(stored, path).name;
  expect([nameAt('note'), nameAt('notes')]).toEqual(['Anna', 'maker']);
  expect([nameAt('items', { uuid: 'a' }), nameAt('items', { uuid: 'a' }, 'title')]).toEqual(['Bernd', 'maker']);
  expect(nameAt('items', { uuid: 'b' }, 'price')).toBe('Anna');
  expect(authorAt(stored, ['note'], ['items']).name).toBe('Bernd');
});

test('the list is bounded, and a change that fell out of it is not put down to the maker', () => {
  const many = (prefix) => Object.fromEntries(Array.from({ length: 400 }, (_, index) => [prefix + index, 1]));
  const stored = change(change(change(made, 'Anna', many('a')), 'Anna', { note: 'x' }), 'Anna', many('b'));
  expect(Object.keys(stored.authors)).toHaveLength(301);
  expect(authorAt(stored, ['note']).name).toBe('Anna');
});
