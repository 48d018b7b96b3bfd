import { rmSync } from 'node:fs';
import leveldown from 'leveldown';
import { expect, onTestFinished, test, vi } from 'vitest';
import { testSettings } from '../../testing/test-server';
import { openStore } from './store';

// The sync rests on a private method of leveldown, which an update could stop using without any other test noticing.
test('a write is confirmed only after LevelDB was told to sync it', async () => {
  const batch = vi.spyOn(leveldown.prototype, '_batch');
  const settings = testSettings({ couchUrl: undefined });
  const store = await openStore(settings);
  onTestFinished(() => store.close().then(() => rmSync(settings.dataDir, { recursive: true })));

  await store.records.putMany([{ _id: 'invoice:1' }]);
  const [operations, options] = batch.mock.lastCall;
  expect(operations.map(({ key }) => String(key)).join()).toContain('invoice:1');
  expect(options.sync).toBe(true);
});
