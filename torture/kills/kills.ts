import { setTimeout as sleep } from 'node:timers/promises';
import { ServerProcess } from '../../e2e/support/server-process';
import type { Outcome } from '../command-line';
import { Random } from '../random';
import { checkCodes, checkOrders } from './check-money';
import { checkNumbers } from './check-numbers';
import { checkStock } from './check-stock';
import { editCustomer, handOutCodes, restock } from './housekeeping';
import { supply } from './invoicing';
import { marksIn } from './marks';
import { OfficeDevice } from './office-device';
import { shop } from './shopping';
import { takeSnapshot } from './snapshot';
import { Winery } from './winery';

type Client = (random: Random) => Promise<void>;

/** Between two kills. Counting answers instead of time gives a slow machine as much to do as a fast one. */
const MOST_ANSWERS = 120;
const LOOK_MS = 15;
const KILLS_IN_START = 0.2;
/** A check reads every record, so a long run has at most this many. */
const MOST_CHECKS = 40;

/** Kills the built server again and again while clients work, and checks what each restart finds. */
export async function kills(seed: number, times: number, onCheck?: (kills: number) => void): Promise<Outcome> {
  const server = await ServerProcess.start();
  const devices: OfficeDevice[] = [];
  try {
    const winery = await Winery.setUp(server);
    for (const name of ['Anna', 'Bernd']) devices.push(await OfficeDevice.open(winery, name));
    await handOutCodes(winery, new Random(seed));
    const stopClients = startClients(winery, seed, devices);
    try {
      await killRepeatedly(winery, new Random(seed), times, onCheck);
    } finally {
      await stopClients();
    }
    // Every step has its answer now, so nothing may be there or not as it likes.
    await server.restart('SIGKILL');
    await check(winery);
    const errors = server.output.split('\n').filter((line) => /"level":"(error|fatal)"/.test(line));
    return { counts: Object.fromEntries(winery.counts), violations: [...new Set(winery.violations), ...errors] };
  } finally {
    for (const device of devices) await device.close();
    await server.dispose();
  }
}

/** Answers what lets each client finish the work that it has begun. */
function startClients(winery: Winery, seed: number, devices: OfficeDevice[]): () => Promise<unknown> {
  const buyer: Client = (random) => shop(winery, random);
  const clerk: Client = (random) => supply(winery, random);
  const keeper: Client = async (random) => {
    await restock(winery, random);
    await (random.chance(0.5) ? handOutCodes : editCustomer)(winery, random);
  };
  const offices = devices.map((device): Client => device.work.bind(device));
  let isOver = false;
  const working = [buyer, buyer, buyer, buyer, buyer, clerk, clerk, keeper, ...offices].map(async (client, place) => {
    const random = new Random(seed * 100 + place + 1);
    try {
      while (!isOver) await client(random);
    } catch (error) {
      winery.violations.push(`A client gave up: ${String(error)}`);
    }
  });
  return () => {
    isOver = true;
    return Promise.all(working);
  };
}

async function killRepeatedly(
  winery: Winery,
  random: Random,
  times: number,
  onCheck?: (kills: number) => void,
): Promise<void> {
  const { server } = winery;
  let [done, checkedAt, startMs] = [0, 0, 0];
  const isSound = (): boolean => winery.violations.length === 0;
  const answers = (): number => winery.counts.get('answers') ?? 0;
  const kill = async (): Promise<void> => {
    if (!server.isRunning) winery.violations.push('The server has ended by itself');
    await server.stop('SIGKILL');
    winery.count('kills');
    done++;
  };

  while (done < times && isSound()) {
    const due = answers() + random.below(MOST_ANSWERS);
    do await sleep(LOOK_MS);
    while (answers() < due && isSound());
    await winery.withClientsWaiting(async () => {
      await kill();
      while (done < times && startMs > 0 && random.chance(KILLS_IN_START)) {
        const starting = server.launch().catch(() => winery.count('kills_in_start'));
        // The first half of a start only loads the program.
        await Promise.race([starting, sleep(startMs / 2 + random.below(startMs / 2))]);
        await kill();
        await starting;
      }
      const began = performance.now();
      await server.launch();
      startMs = performance.now() - began;
      if (done - checkedAt < times / MOST_CHECKS) return;
      // Before any client repeats a step, which might mend what the start has left open.
      await check(winery);
      onCheck?.((checkedAt = done));
    });
  }
}

async function check(winery: Winery): Promise<void> {
  const snapshot = await takeSnapshot(winery.server.admin);
  winery.violations.push(
    ...winery.promises.broken(marksIn(snapshot)),
    ...checkStock(winery, snapshot),
    ...checkCodes(snapshot),
    ...checkOrders(winery, snapshot),
    ...checkNumbers(snapshot),
  );
  winery.count('checks');
  winery.counts.set('documents', snapshot.documents.length).set('records', snapshot.records.length);
}
