import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BACKUP_SETTINGS_ID } from '@presshaus/shared/features/backup/backup-settings';
import { auditEntry } from '@presshaus/shared/features/identity/audit-entry';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { expect, test } from 'vitest';
import { snapshot } from '../../platform/store/snapshot';
import { fetchBytes } from '../files/testing/transfers';
import { Winery } from '../identity/testing/winery';
import { backupsOf } from './backups';
import { reachServer } from './control';
import { documentsIn } from './testing/restoring';

// It starts on Monday, 1 March 2027, at 10:00 in Vienna.
const winery = new Winery();
const DAY = 24 * 60;
const state = () => winery.server.admin.get('backups');
const backups = () => backupsOf(winery.server.platform);
const names = async () => (await state()).backups.map(({ name }) => name);

async function logged() {
  const { records } = winery.server.platform;
  const rows = await records.getMany(
    auditEntry,
    records.model.all(auditEntry).map(({ id }) => id),
  );
  return rows.filter(({ data }) => data.kind === 'backup').map(({ data }) => data.text.en);
}

test('an admin makes, downloads and removes a backup, and each is logged', async () => {
  const { admin, url } = winery.server;
  expect(await state()).toMatchObject({ backups: [], last: null, is_old: false, next: '2027-03-02T02:00:00.000Z' });
  await admin.post('backups', {});
  await expect.poll(async () => (await state()).running).toBe(false);
  const name = 'presshaus-2027-03-01T090000Z.tar.gz';
  expect(await state()).toMatchObject({ backups: [{ name, encrypted: false, scheduled: false }], last: winery.now });

  const path = join(backups().folder, name);
  expect([backups().folder, path].map((each) => statSync(each).mode & 0o777)).toEqual([0o700, 0o600]);
  const { bytes, headers } = await fetchBytes(`${url}/api/v0/backups/${name}`, { cookie: admin.cookie });
  expect(bytes.equals(readFileSync(path))).toBe(true);
  expect(headers.get('cache-control')).toBe('no-store');
  expect((await admin.send('GET', 'backups/..%2Fserver.json')).status).toBe(404);

  await admin.call('DELETE', `backups/${name}`);
  expect(await names()).toEqual([]);
  expect(await logged()).toEqual(['made', 'downloaded', 'removed'].map((what) => `Backup ${what}: ${name}`));
});

test('the schedule makes up for a missed time once, and keeps the newest and those made by hand', async () => {
  await winery.server.admin.put(`backup_settings/${BACKUP_SETTINGS_ID}`, { keep: 2 });
  await backups().make(SERVER);
  await backups().makeIfDue();
  expect(await names()).toHaveLength(1);

  winery.wait(3 * DAY);
  expect((await state()).is_old).toBe(true);
  for (const days of [0, 0, 1, 1]) {
    winery.wait(days * DAY);
    await backups().makeIfDue();
  }
  expect(await names()).toEqual([
    'presshaus-2027-03-06T090000Z-auto.tar.gz',
    'presshaus-2027-03-05T090000Z-auto.tar.gz',
    'presshaus-2027-03-01T090000Z.tar.gz',
  ]);
  expect((await state()).is_old).toBe(false);
});

test('a backup that fails removes no older one, is shown, and is tried again after an hour', async () => {
  const { platform, admin } = winery.server;
  await admin.put(`backup_settings/${BACKUP_SETTINGS_ID}`, { keep: 1 });
  const before = readdirSync(backups().folder);
  const unreadable = platform.files.pathOf('f'.repeat(64));
  mkdirSync(unreadable, { recursive: true });
  winery.wait(DAY);
  await expect(backups().makeIfDue()).rejects.toThrow();
  expect(readdirSync(backups().folder)).toEqual(before);
  expect((await state()).failure).toMatchObject({ at: winery.now });
  // Removals are held up during a backup, and must not stay so.
  await platform.files.remove('e'.repeat(64));

  rmSync(unreadable, { recursive: true });
  await backups().makeIfDue();
  expect(readdirSync(backups().folder)).toEqual(before);
  writeFileSync(join(backups().folder, 'presshaus-2027-03-07T080000Z.tar.gz.part'), 'left by a crash');
  winery.wait(60);
  await backups().makeIfDue();
  expect(readdirSync(backups().folder).sort()).toEqual([
    'presshaus-2027-03-01T090000Z.tar.gz',
    'presshaus-2027-03-07T100000Z-auto.tar.gz',
  ]);
  expect((await state()).failure).toBeNull();
});

test('only the key in the data folder lets a command use the server, with the stored passphrase', async () => {
  const { admin, settings } = winery.server;
  await admin.put('secrets/backup_passphrase', { value: 'Löss und Schotter' });
  const { path } = await (await reachServer(settings.dataDir)).backUp({});
  expect(readFileSync(path, 'latin1')).toMatch(/^PRESSHAUS-ENC01\n/);
  await expect((await reachServer(settings.dataDir)).backUp({ out: path })).rejects.toThrow(/exists already/);

  const file = join(settings.dataDir, 'server.json');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const { port } = JSON.parse(readFileSync(file, 'utf8'));
  const stranger = await fetch(`http://127.0.0.1:${port}`, { method: 'POST', body: '{}' });
  expect([stranger.status, await stranger.text()]).toEqual([403, expect.stringMatching(/permission/i)]);
  // A health check that hits this port must not take it for the shop.
  expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(403);
  renameSync(file, `${file}.own`);
  writeFileSync(file, JSON.stringify({ port, key: 'of an earlier run' }));
  expect(await reachServer(settings.dataDir)).toBeUndefined();
});

test('a snapshot takes in what is changed and removed behind its scan, and holds no write while it is read', async () => {
  const { store } = winery.server.platform;
  await store.private.overwrite([{ _id: 'a:changed', n: 1 }, { _id: 'a:removed' }]);
  const seen = new Map();
  let rounds = 0;
  for await (const [name, { _rev, ...doc }] of snapshot(store)) {
    if (name !== 'private') continue;
    if (doc._deleted) seen.delete(doc._id);
    else seen.set(doc._id, doc);
    if (doc._id === 'a:removed' && !doc._deleted) await store.private.overwrite([{ _id: 'a:removed', _deleted: true }]);
    if (doc._id === 'a:changed') await store.private.overwrite([{ _id: 'a:changed', n: ++rounds + 1 }]);
  }
  expect(seen.has('a:removed')).toBe(false);
  // The last write came after the instant of the snapshot.
  expect(seen.get('a:changed').n).toBe((await documentsIn(store.private)).get('a:changed').n - 1);
  expect(rounds).toBe(3);
});
