import { expect, test } from 'vitest';
import { kills } from './kills';

test('a server that is killed during mixed work loses no confirmed write, and has every figure right', async () => {
  const { counts, violations } = await kills(1, 5);
  expect(violations).toEqual([]);
  expect(counts.kills).toBe(5);
  for (const name of ['lost_answers', 'orders', 'documents', 'device_operations'])
    expect(counts[name], name).toBeGreaterThan(0);
});
