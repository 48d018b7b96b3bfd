import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecordTable } from './record-table';

test('after any changes, the index finds what a scan finds', () => {
  const tags = ['red', 'white', 'rosé'];
  const change = fc.record({
    id: fc.constantFrom('a', 'b', 'c'),
    tags: fc.option(fc.subarray(tags)),
    gone: fc.boolean(),
  });
  const property = fc.property(fc.array(change, { maxLength: 30 }), (changes) => {
    const [table, expected] = [new RecordTable(), new Map()];
    for (const item of changes) {
      if (item.gone) for (const each of [table, expected]) each.delete(item.id);
      else {
        table.set(item, { tag: item.tags, other: 'red' });
        expected.set(item.id, item);
      }
      expect(table.all()).toEqual([...expected.values()]);
    }
    for (const tag of tags) {
      const scanned = table.all().filter((item) => item.tags?.includes(tag));
      expect(new Set(table.find('tag', tag))).toEqual(new Set(scanned));
    }
  });
  fc.assert(property, { seed: 3481 });
});

test('the list stays the same array until something changes', () => {
  const table = new RecordTable();
  table.set({ id: 'a' });
  const before = table.all();
  table.delete('never there');
  expect(table.all()).toBe(before);
  table.set({ id: 'b' });
  expect([before.length, table.all().length]).toEqual([1, 2]);
});
