import { expect, test } from 'vitest';
import { ChangeLog } from './change-log';

const entry = (id, seq, fields = {}) => ({ id, seq, channel: 'a', deleted: false, current: false, size: 1, ...fields });
const ids = (entries) => [...entries].map(({ id }) => id).join('');

test('entries come in order however they were added, each record once', () => {
  const log = new ChangeLog();
  for (const each of [entry('z', 3), entry('x', 1), entry('y', 2), entry('x', 4)]) log.add(each);
  expect([ids(log.after('a', 0)), ids(log.after('a', 3)), ids(log.upTo('a', 3))]).toEqual(['yzx', 'x', 'zy']);
  expect(log.head).toBe(4);
});

test('a record leaves the work in progress, and its old channel', () => {
  const log = new ChangeLog();
  for (const each of [entry('x', 1, { current: true }), entry('y', 2, { current: true })]) log.add(each);
  log.add(entry('x', 3, { channel: 'b' }));
  expect([ids(log.current('a')), ids(log.after('a', 0)), ids(log.after('b', 0))]).toEqual(['y', 'y', 'x']);
});

test('old versions do not pile up', () => {
  const log = new ChangeLog();
  for (let seq = 1; seq <= 10_000; seq++) log.add(entry(`record${seq % 10}`, seq));
  expect(log.countUpTo('a', Infinity)).toBeLessThanOrEqual(21);
});
