import { draft } from '@presshaus/shared/features/accounting/draft';
import { revokeDevice } from '@presshaus/shared/offline/device';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import { SYNC_PATH } from '@presshaus/sync/protocol/messages';
import { backOffMs, SyncLoop } from '@presshaus/sync/replica/sync-loop';
import { FailingStorage } from '@presshaus/sync/testing/failing-storage';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Office } from './testing/office';

let office, anna, disk, id, loops;
beforeEach(async () => {
  [office, disk, loops] = [await Office.open(), new FailingStorage(), []];
  anna = await office.staff('Anna', { storage: disk.storage, clock: () => addMinutes(office.clock(), 60) });
  id = await office.sharedDraft(anna.device);
});
afterEach(async () => {
  vi.useRealTimers();
  for (const { loop } of loops) loop.stop();
  await Promise.all(loops.map(({ ended }) => ended));
  await office.close();
});

function start({ device }, transport = device.transport) {
  const running = { status: undefined };
  running.loop = new SyncLoop(device.replica, transport, (status) => (running.status = status));
  running.ended = running.loop.run();
  loops.push(running);
  return running;
}

const reaches = (running, phase) => expect.poll(() => running.status?.phase).toBe(phase);
const note = (text) => anna.device.edit(draft, id, () => ({ note: text }));

// The loop polls only once a minute, which is longer than these tests wait.
test('an edit and a lock reach another device through the stream, also after a restart of the server', async () => {
  const bernd = await office.staff('Bernd');
  const [, watching] = [start(anna), start(bernd)];
  await reaches(watching, 'idle');
  for (const text of ['first', 'second']) {
    await note(text);
    await expect.poll(() => bernd.device.row(draft, id).data.note).toBe(text);
    if (text === 'first') await office.server.restart();
  }
  await anna.client.post(`${SYNC_PATH}/lock`, { type: draft.type, record: id, tab: newId(), action: 'hold' });
  await expect.poll(() => watching.status.locks).toMatchObject([{ name: 'Anna' }]);
});

test('it says offline, sends by itself when the line is back, and tells how wrong the clock is', async () => {
  anna.line.state = 'down';
  await note('offline');
  const running = start(anna);
  await reaches(running, 'offline');
  anna.line.state = 'up';
  await reaches(running, 'idle');
  expect(office.all(draft)).toMatchObject([{ note: 'offline' }]);
  expect(Math.round(running.status.clockAheadMs / 60_000)).toBe(60);
});

test('it names a full storage and an ended session', async () => {
  disk.room = 0;
  const running = start(anna);
  await reaches(running, 'storage_full');
  disk.room = Infinity;
  await anna.client.post('auth/logout', {});
  await reaches(running, 'login_needed');
});

test('revoking reaches a listening device at once, and ends its loop', async () => {
  const running = start(anna);
  await reaches(running, 'idle');
  await office.run(revokeDevice, anna.device.replica.state.device.id);
  await running.ended;
  expect([running.status.phase, ...anna.device.replica.view.envelopes()]).toEqual(['revoked']);
});

test('the waits between failed attempts double up to half a minute', async () => {
  expect([1, 2, 3, 7, 5000].map((failures) => backOffMs(failures, 1))).toEqual([500, 1000, 2000, 30_000, 30_000]);
  anna.line.state = 'down';
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const attempts = [];
  const exchange = (request) => {
    attempts.push(Date.now());
    return anna.device.transport.exchange(request);
  };
  start(anna, { ...anna.device.transport, exchange });
  while (attempts.length < 10) await vi.advanceTimersByTimeAsync(50);
  for (let failures = 1; failures < 10; failures++) {
    const wait = attempts[failures] - attempts[failures - 1];
    expect(wait).toBeGreaterThanOrEqual(backOffMs(failures, 0) - 1);
    expect(wait).toBeLessThanOrEqual(backOffMs(failures, 1) + 100);
  }
});
