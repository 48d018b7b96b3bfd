import { expect, test } from 'vitest';
import { torture } from './torture';

test('five replicas lose nothing under every kind of fault', async () => {
  const { counts, violations } = await torture(2, 500);
  expect(violations).toEqual([]);
  expect(Object.keys(counts).filter((name) => counts[name] === 0)).toEqual([]);
});

test('a seed repeats its run', async () => {
  expect(await torture(1, 120)).toEqual(await torture(1, 120));
});
