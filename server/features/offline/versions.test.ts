import { editConflict } from '@presshaus/shared/offline/conflict';
import { resource } from '@presshaus/shared/features/production/resource';
import { Registry } from '@presshaus/shared/kernel/registry';
import { registry } from '@presshaus/shared/registry';
import { settleConflict } from '@presshaus/sync/replica/conflicts';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Office } from './testing/office';

const MIGRATIONS = [(data) => ({ ...data, order: data.order * 10 })];
const withResource = (entity) =>
  new Registry(
    registry.entities.map((each) => (each === resource ? entity : each)),
    registry.commands,
  );
const oldResource = { ...resource };

let office, anna, id;
beforeEach(async () => {
  office = await Office.open();
  anna = (await office.staff('Anna', { registry: withResource(oldResource) })).device;
  id = await anna.create(oldResource, { title: 'Presse', order: 1 });
  await anna.sync();
});
afterEach(() => {
  delete resource.migrations;
  return office.close();
});

const updateServer = () => office.server.restart(() => (resource.migrations = MIGRATIONS));

test('an old app is told to update and keeps its queue, which then migrates with the replica', async () => {
  await anna.edit(oldResource, id, () => ({ order: 2 }));
  await updateServer();
  expect(await anna.sync()).toEqual({ status: 'update_needed' });
  expect(office.all(resource)).toMatchObject([{ order: 10 }]);

  anna = office.own(await anna.restart({ registry }));
  expect(anna.row(resource, id)).toMatchObject({ unsent: true, data: { order: 20 } });
  await anna.edit(resource, id, () => ({ title: 'Korbpresse' }));
  await anna.sync();
  expect([...office.all(resource), ...office.all(editConflict)]).toMatchObject([{ title: 'Korbpresse', order: 20 }]);
  expect(anna.row(resource, id)).toMatchObject({ unsent: false, data: { order: 20 } });
});

test('an app that is newer than the server waits for it', async () => {
  const newResource = { ...resource, migrations: MIGRATIONS };
  anna = office.own(await anna.restart({ registry: withResource(newResource) }));
  await anna.edit(newResource, id, () => ({ order: 11 }));
  expect(await anna.sync()).toEqual({ status: 'server_outdated' });
  await updateServer();
  await anna.sync();
  expect(office.all(resource)).toMatchObject([{ order: 11 }]);
});

test('a kept value from before a migration is not put into the migrated record', async () => {
  await anna.edit(oldResource, id, () => ({ order: 2 }));
  await office.server.platform.records.step().update(resource, id, (data) => ({ ...data, order: 3 }));
  await anna.sync();
  await updateServer();
  anna = office.own(await anna.restart({ registry }));
  const [row] = anna.replica.view.rows(editConflict);
  await expect(settleConflict(anna.replica, row, 'kept')).rejects.toMatchObject({ code: 'conflict' });
  expect(anna.replica.outbox).toEqual([]);
});
