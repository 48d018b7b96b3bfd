import { setAccess } from '@presshaus/shared/features/identity/user';
import { SERVER, type Profile } from '@presshaus/shared/kernel/actor';
import { AppError } from '@presshaus/shared/kernel/errors';
import { isStorageFull } from '@presshaus/sync/replica/storage-full';
import { edit, editRecord } from './editing';
import type { Seat, World } from './world';

type Line = Seat['line'];

const DAY_MINUTES = 24 * 60;
const lost = (): Promise<never> => Promise.reject(new Error('Lost on the way'));

/** The writes of a step: records, and the receipts in the private database. */
const isOfStep = (id: string): boolean => !/^(job|session|device_access|issue_checkpoint|document_pdf):/.test(id);

/** One round of sync, on a line and against a server that may fail in any of their ways. */
export async function syncOnce(world: World, seat: Seat): Promise<void> {
  if (seat.cutUntil > world.step) return;
  const [name, line] = pickLine(world, seat);
  const sound = seat.line;
  seat.line = line;
  try {
    await seat.device.exchange.round();
  } catch (error) {
    const isExpected = (error instanceof AppError && error.code === 'unavailable') || isStorageFull(error);
    if (!isExpected || name === 'syncs') throw error;
  } finally {
    seat.line = sound;
    seat.disk.room = Infinity;
  }
  if (name) world.count(name);
}

function pickLine(world: World, seat: Seat): [count: string | undefined, line: Line] {
  const { random, store, slowFaultRate } = world;
  const read = async (deliver: Parameters<Line>[0]): Promise<string> => (await deliver()).text();

  const dying =
    (count: string, recover: () => Promise<void> | void): Line =>
    async (deliver) => {
      let writes = random.below(1 + 2 * Math.min(8, seat.device.replica.outbox.length));
      store.dieAt({ at: (id) => isOfStep(id) && writes-- === 0, lands: random.chance(0.5) });
      const response = await deliver();
      const { dead } = store;
      if (dead) await response.text().then(recover);
      store.mend();
      if (!dead) return response;
      world.count(count);
      await interfere(world, seat);
      return lost();
    };
  const late: Line = (deliver) => {
    world.delayed.push(deliver);
    return lost();
  };
  const whileTyping: Line = async (deliver) => {
    const response = await deliver();
    await edit(world, seat);
    return response;
  };
  const onFullDisk: Line = (deliver) => {
    seat.disk.room = random.below(3);
    return deliver();
  };

  return random.weighted<[string | undefined, Line]>([
    [55, ['syncs', (deliver) => deliver()]],
    [5, ['syncs', whileTyping]],
    [7, ['lost_requests', lost]],
    [9, ['lost_answers', (deliver) => read(deliver).then(lost)]],
    [4, ['repeats', (deliver) => read(deliver).then(deliver)]],
    [4, [undefined, late]],
    [2, ['full_disks', onFullDisk]],
    [9, [undefined, dying('store_outages', () => undefined)]],
    [6 * slowFaultRate, [undefined, dying('crashes', () => world.restartServer())]],
  ]);
}

/** A repeat does harm only if the record has changed in between, which chance alone would seldom arrange. */
async function interfere(world: World, victim: Seat): Promise<void> {
  const { random, lastStored } = world;
  const other = random.pick(world.seats.filter((seat) => seat !== victim && seat.cutUntil <= world.step));
  if (!other || world.docs.get(lastStored)?.updated.by !== victim.user || random.chance(0.3)) return;
  await other.device.sync();
  for (let edits = 0; edits < 4; edits++) await editRecord(world, other, lastStored);
  await other.device.sync();
}

/** A request that its device gave up on long ago. */
export async function deliverLate(world: World): Promise<void> {
  const [deliver] = world.delayed.splice(world.random.below(world.delayed.length), 1);
  if (!deliver) return;
  await (await deliver()).text();
  world.count('late_requests');
}

export function cutOff(world: World, seat: Seat): void {
  seat.cutUntil = world.step + world.random.below(300);
  world.count('partitions');
}

export function setWrongClock(world: World, seat: Seat): void {
  seat.clockAheadMinutes = world.random.pick([0, 60, -60, DAY_MINUTES, -DAY_MINUTES, 400 * DAY_MINUTES]) ?? 0;
  world.count('clock_changes');
}

export async function restartApp(world: World, seat: Seat): Promise<void> {
  seat.device = await seat.device.restart();
  world.count('app_restarts');
}

export async function restartServer(world: World): Promise<void> {
  await world.restartServer();
  world.count('server_restarts');
}

export async function changePermissions(world: World, { role, user }: Seat): Promise<void> {
  if (role === 'admin') return;
  const profiles = world.random.pick<Profile[]>([['office'], ['office'], ['office', 'cellar'], ['cellar'], []]);
  const input = { roles: [role], profiles };
  await world.server.platform.commands.run(setAccess, { actor: SERVER, subjectId: user, input });
  world.count('permission_changes');
}
