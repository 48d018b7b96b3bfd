import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyedQueue } from './keyed-queue';

test('work on one key runs alone and in order, however it is timed and whatever fails', async () => {
  const tasks = fc.array(fc.record({ key: fc.constantFrom('a', 'b'), fails: fc.boolean() }));
  const property = fc.asyncProperty(fc.scheduler(), tasks, async (scheduler, list) => {
    const queue = new KeyedQueue();
    const events = { a: [], b: [] };
    const runs = list.map(({ key, fails }, index) =>
      queue.run(key, async () => {
        events[key].push(index);
        await scheduler.schedule(Promise.resolve());
        events[key].push(index);
        if (fails) throw new Error('failed');
      }),
    );
    const results = await scheduler.waitFor(Promise.allSettled(runs));
    expect(results.map(({ status }) => status === 'rejected')).toEqual(list.map(({ fails }) => fails));
    for (const key of ['a', 'b']) {
      expect(events[key]).toEqual(list.flatMap((task, index) => (task.key === key ? [index, index] : [])));
    }
  });
  await fc.assert(property, { seed: 3481 });
});

test('one key does not wait for another', async () => {
  const queue = new KeyedQueue();
  void queue.run('stuck', () => new Promise(() => {}));
  expect(await queue.run('free', async () => 'done')).toBe('done');
});
