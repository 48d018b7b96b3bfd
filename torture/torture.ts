import { found } from '@presshaus/shared/kernel/errors';
import type { Outcome } from './command-line';
import { issue, rename } from './commanding';
import { create, edit, remove, undoRemove } from './editing';
import { changePermissions, cutOff, deliverLate, restartApp, restartServer, setWrongClock, syncOnce } from './faults';
import { chooseInConflict, clearRefusals } from './inbox';
import { settleAndCheck } from './settle';
import { World, type Seat } from './world';

type Action = (world: World, seat: Seat) => Promise<void> | void;

const CHECK_EVERY = 500;

const COUNTS = [
  ...['edits', 'deletes', 'undos', 'choices', 'rejections', 'commands', 'syncs', 'lost_requests', 'lost_answers'],
  ...['repeats', 'late_requests', 'partitions', 'clock_changes', 'full_disks', 'app_restarts', 'permission_changes'],
  ...['store_outages', 'server_restarts', 'crashes', 'checks'],
];

function actions({ slowFaultRate }: World): [weight: number, action: Action][] {
  return [
    [36, edit],
    [6, create],
    [1.5, remove],
    [1, undoRemove],
    [10, chooseInConflict],
    [3, clearRefusals],
    [2, issue],
    [2, rename],
    [34, syncOnce],
    [1.3, deliverLate],
    [0.6, cutOff],
    [0.5, setWrongClock],
    [0.8 * slowFaultRate, restartApp],
    [0.8 * slowFaultRate, changePermissions],
    [0.25 * slowFaultRate, restartServer],
  ];
}

/** Runs until the last step, or until the first one after which something is wrong. */
export async function torture(seed: number, steps: number, onCheck?: (step: number) => void): Promise<Outcome> {
  const world = new World(seed);
  const { random, edits, issues } = world;
  const violations: string[] = [];
  await world.open();
  try {
    while (world.step < steps && violations.length + edits.violations.length + issues.violations.length === 0) {
      world.step++;
      await random.weighted(actions(world))(world, found(random.pick(world.seats)));
      if (world.step % CHECK_EVERY !== 0 && world.step < steps) continue;
      violations.push(...(await settleAndCheck(world, world.step === steps)));
      world.count('checks');
      onCheck?.(world.step);
    }
  } catch (error) {
    violations.push(error instanceof Error ? (error.stack ?? error.message) : String(error));
  } finally {
    await world.close();
  }

  const counts = {
    steps: world.step,
    conflicts: edits.conflicts,
    main_invoices: issues.counts.main,
    device_invoices: issues.counts.device,
    ...Object.fromEntries(COUNTS.map((name) => [name, world.counts.get(name) ?? 0])),
  };
  return { counts, violations: [...edits.violations, ...issues.violations, ...violations] };
}
