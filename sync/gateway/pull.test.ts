import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BATCH_BYTES, MAX_RECORDS } from '../protocol/limits';
import { ChangeLog } from './change-log';
import { FIRST_OLDER_RECORDS, pull } from './pull';

const write = (log, id, fields = {}) =>
  log.add({ id, seq: log.head + 1, channel: 'a', deleted: false, current: false, size: 1, ...fields });

function logOf(count) {
  const log = new ChangeLog();
  for (let index = 0; index < count; index++) write(log, `r${index}`);
  return log;
}

test('a new device gets work in progress first, then the newest, in pages', () => {
  const log = new ChangeLog();
  write(log, 'open', { current: true });
  write(log, 'gone', { deleted: true });
  write(log, 'secret', { channel: 'b' });
  for (let index = 0; index < 1500; index++) write(log, `r${index}`);

  const first = pull(log, ['a'], {}, log.head);
  expect(first.ids.slice(0, 3)).toEqual(['open', 'r1499', 'r1498']);
  expect([first.ids.length, first.remaining > 0]).toEqual([1 + FIRST_OLDER_RECORDS, true]);
  const second = pull(log, ['a'], first.cursors, log.head);
  expect([second.ids.length, second.remaining > 0]).toEqual([MAX_RECORDS, true]);
  const third = pull(log, ['a'], second.cursors, log.head);
  expect(third).toMatchObject({ remaining: 0, cursors: { a: { low: 0, high: log.head } } });
  expect(new Set([...first.ids, ...second.ids, ...third.ids]).size).toBe(1501);
});

test('work in progress may fill the whole first page', () => {
  const log = new ChangeLog();
  for (let index = 0; index < 1500; index++) write(log, `r${index}`, { current: true });
  expect(pull(log, ['a'], {}, log.head).ids).toHaveLength(MAX_RECORDS);
});

test('a page is full by size too, but always holds one record', () => {
  const log = new ChangeLog();
  for (const id of 'xy') write(log, id, { size: 2 * BATCH_BYTES });
  expect(pull(log, ['a'], { a: { low: 0, high: 0 } }, 2)).toMatchObject({ ids: ['x'], behind: true, remaining: 1 });
});

test('whatever is written between the pages, the device ends with exactly the living records', () => {
  const change = fc.record({ key: fc.nat(12), deleted: fc.boolean(), current: fc.boolean() });
  const property = fc.property(fc.array(fc.array(change), { minLength: 1 }), (rounds) => {
    const [log, held, living] = [new ChangeLog(), new Map(), new Map()];
    let last = { cursors: {}, remaining: 1 };
    const page = () => {
      last = pull(log, ['a', 'b'], last.cursors, log.head);
      for (const id of last.ids) held.set(id, log.get(id));
    };
    for (const changes of rounds) {
      for (const { key, ...fields } of changes) {
        write(log, `r${key}`, { ...fields, channel: key % 2 ? 'a' : 'b', size: BATCH_BYTES / 2 });
        living.set(`r${key}`, log.get(`r${key}`));
      }
      page();
    }
    while (last.remaining > 0) page();
    const alive = (map) => new Map([...map].filter(([, { deleted }]) => !deleted));
    expect(alive(held)).toEqual(alive(living));
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test('a pull looks at its own changes and two binary searches, however many records there are', () => {
  const looks = (count) => {
    const log = logOf(count);
    const cursors = { a: { low: 0, high: log.head } };
    for (const id of ['r1', 'r2', 'new']) write(log, id);
    let reads = 0;
    const channel = log['channels'].get('a');
    channel.entries = new Proxy(channel.entries, {
      get(entries, key) {
        if (/^\d+$/.test(String(key))) reads++;
        return entries[key];
      },
    });
    expect(pull(log, ['a'], cursors, log.head).ids).toEqual(['r1', 'r2', 'new']);
    return reads;
  };
  for (const count of [100, 100_000]) {
    expect(looks(count)).toBeGreaterThan(3);
    expect(looks(count)).toBeLessThanOrEqual(3 + 2 * Math.ceil(Math.log2(count + 3)));
  }
});
