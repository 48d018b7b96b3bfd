import { draft } from '@presshaus/shared/features/accounting/draft';
import { editConflict } from '@presshaus/shared/offline/conflict';
import { device, revokeDevice } from '@presshaus/shared/offline/device';
import { quarantinedWork, reviewQuarantined } from '@presshaus/shared/offline/quarantine';
import { resource } from '@presshaus/shared/features/production/resource';
import { newId } from '@presshaus/shared/kernel/ids';
import { SYNC_PATH } from '@presshaus/sync/protocol/messages';
import { nextOperation, sendCommand, unsent } from '@presshaus/sync/replica/outbox';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { ADMIN } from '../../testing/fixtures';
import { Office } from './testing/office';

let office, anna, client, deviceId, id;
beforeEach(async () => {
  office = await Office.open();
  ({ device: anna, client } = await office.staff('Anna'));
  deviceId = anna.replica.state.device.id;
  id = await office.sharedDraft(anna);
  await anna.edit(draft, id, () => ({ note: 'unsent' }));
});
afterEach(() => office.close());

const logIn = () => client.post('auth/login', { handle: client.handle, password: ADMIN.password });
const notes = () => office.all(draft).map(({ note }) => note);

test('only an admin sees the last sync and the backlog', async () => {
  await office.setProfiles(anna, ['cellar']);
  office.pass(10);
  await anna.sync();
  const last_sync = expect.stringContaining('2026-12-20T10:10');
  expect(await office.server.admin.get(`${SYNC_PATH}/devices`)).toEqual({
    contacts: [{ device: deviceId, backlog: 1, last_sync }],
  });
  expect(office.all(device)).toEqual([{ name: 'Anna', user: client.id, revoked: false }]);
  expect((await client.send('GET', `${SYNC_PATH}/devices`)).status).toBe(403);
});

describe('a revoked device', () => {
  test('hands in its unsent and its refused work, is wiped, and is a new device after a login', async () => {
    await office.setProfiles(anna, ['cellar']);
    await anna.sync();
    await anna.create(resource, { title: 'Presse' });
    await office.run(revokeDevice, deviceId);
    expect(await anna.sync()).toEqual({ status: 'revoked' });

    expect([...notes(), ...office.all(resource)]).toEqual(['']);
    const held = office.all(quarantinedWork).map(({ operation }) => operation.value);
    expect(held).toMatchObject([{ title: 'Presse' }, { note: 'unsent' }]);
    anna = office.own(await anna.restart());
    expect([...anna.replica.outbox, ...anna.replica.view.envelopes()]).toEqual([]);
    await expect(anna.sync()).rejects.toMatchObject({ code: 'not_logged_in' });
    await logIn();
    await anna.sync();
    expect(office.all(device).map(({ revoked }) => revoked)).toEqual([true, false]);
  });

  test('keeps its work until the quarantine has it', async () => {
    await office.run(revokeDevice, deviceId);
    await office.syncUntil(anna, 'quarantined:', { lands: true });
    expect(anna.replica.outbox).toHaveLength(1);
    await anna.sync();
    expect([office.all(quarantinedWork).length, anna.replica.outbox.length]).toEqual([1, 0]);
  });

  test('has its work accepted or discarded by an admin', async () => {
    await anna.create(resource, { title: 'Presse' });
    await office.run(revokeDevice, deviceId);
    await anna.sync();
    const chef = (await office.staff('Chef', { role: 'admin' })).device;
    for (const row of chef.replica.view.rows(quarantinedWork)) {
      await sendCommand(chef.replica, reviewQuarantined, row, { accept: row.data.operation.record === id });
    }
    await chef.sync();
    expect([...notes(), ...office.all(resource), ...office.all(quarantinedWork)]).toEqual(['unsent']);
  });

  test('cannot make a review wait for itself', async () => {
    const operationId = newId();
    const record = `quarantined:${operationId}`;
    const operation = { ...nextOperation(anna.replica, draft, record), id: operationId, kind: 'remove', base: {} };
    await anna.replica.exclusive(({ commit }) => commit({ entries: [unsent(operation)] }));
    await office.run(revokeDevice, deviceId);
    await anna.sync();
    await expect(office.run(reviewQuarantined, record, { accept: true })).rejects.toMatchObject({ code: 'conflict' });
  });
});

test('an expired session keeps unsent work for after the login', async () => {
  office.pass(31 * 24 * 60);
  await expect(anna.sync()).rejects.toMatchObject({ code: 'not_logged_in' });
  expect(anna.row(draft, id)).toMatchObject({ unsent: true, data: { note: 'unsent' } });
  await logIn();
  await anna.sync();
  expect(notes()).toEqual(['unsent']);
});

test("another user's session cannot send it, nor can that user claim the device", async () => {
  const other = await office.server.user('admin');
  client.cookie = other.cookie;
  await expect(anna.sync()).rejects.toMatchObject({ code: 'not_logged_in' });
  const claimed = { ...anna.replica.state.device, user: other.id };
  await anna.replica.exclusive(({ commit }) => commit({ state: { device: claimed } }));
  await expect(anna.sync()).rejects.toMatchObject({ code: 'C100' });
  expect([...notes(), anna.replica.outbox[0].refusal]).toEqual(['', undefined]);
});

test('a registration that was stored without the server hearing so is simply repeated', async () => {
  await anna.sync();
  await anna.replica.wipe();
  await office.syncUntil(anna, anna.replica.state.device.id, { lands: true });
  expect((await anna.sync()).status).toBe('ok');
});

test('a conflict reaches only those who may read its record', async () => {
  await office.editOnServer(id, { note: 'of the server' });
  await anna.sync();
  const eva = (await office.staff('Eva', { profiles: ['cellar'] })).device;
  expect([anna, eva].map(({ replica }) => replica.view.rows(editConflict).length)).toEqual([1, 0]);
});
