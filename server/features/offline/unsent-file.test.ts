import { draft } from '@presshaus/shared/features/accounting/draft';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { editConflict } from '@presshaus/shared/offline/conflict';
import { offlineLabels } from '@presshaus/shared/offline/labels';
import { exportUnsent, importUnsent } from '@presshaus/sync/replica/unsent-file';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Office } from './testing/office';

let office, broken, spare, id;
beforeEach(async () => {
  office = await Office.open();
  [broken, spare] = [(await office.staff('Anna')).device, (await office.staff('Bernd')).device];
  id = await office.sharedDraft(broken, spare);
  await broken.create(stockMovement, { product: 'wine', amount: 6, reason: 'adjustment' });
  await broken.edit(draft, id, () => ({ note: 'exported' }));
});
afterEach(() => office.close());

test('exported work is sent by another device, and takes effect once', async () => {
  const file = exportUnsent(broken.replica);
  expect(file).not.toContain(broken.replica.state.device.secret);
  expect([await importUnsent(spare.replica, `\ufeff${file}`), await importUnsent(spare.replica, file)]).toEqual([2, 0]);
  await spare.sync();
  expect(office.all(draft)).toMatchObject([{ note: 'exported' }]);
  await spare.edit(draft, id, () => ({ note: '' }));
  await office.sync(spare, broken);
  expect(office.all(draft)).toMatchObject([{ note: '' }]);
  expect([office.all(stockMovement).length, ...office.all(editConflict), ...broken.replica.outbox]).toEqual([1]);
});

test('what is typed after an export is not mistaken for what was exported', async () => {
  await importUnsent(spare.replica, exportUnsent(broken.replica));
  await broken.edit(draft, id, () => ({ reference: 'typed later' }));
  expect(broken.replica.outbox).toHaveLength(2);
  await office.sync(spare, broken);
  expect(office.all(draft)).toMatchObject([{ note: 'exported', reference: 'typed later' }]);
});

test('an entry that stands twice in a file is queued once', async () => {
  const file = JSON.parse(exportUnsent(broken.replica));
  const entries = [...file.entries, ...file.entries];
  expect(await importUnsent(spare.replica, JSON.stringify({ ...file, entries }))).toBe(2);
});

test('another file, or work that the server could never read, is refused and queues nothing', async () => {
  const file = exportUnsent(broken.replica);
  const deep = file.replace('"note": "exported"', `"note": ${'['.repeat(40)}${']'.repeat(40)}`);
  const huge = file.replace('"note": "exported"', `"note": "${'x'.repeat(4_000_000)}"`);
  for (const content of ['', 'null', '{"format":"other"}', file.slice(0, -20), deep, huge]) {
    await expect(importUnsent(spare.replica, content)).rejects.toMatchObject({ text: offlineLabels.notUnsentWork });
  }
  expect(spare.replica.outbox).toEqual([]);
});
