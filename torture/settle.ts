import { isDeepStrictEqual } from 'node:util';
import { finishOpenIssues } from '@presshaus/server/features/accounting/finish-issue';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { actorFor, user } from '@presshaus/shared/features/identity/user';
import type { CommandRun } from '@presshaus/shared/offline/command-run';
import { editConflict, type Conflict } from '@presshaus/shared/offline/conflict';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import type { Envelope } from '@presshaus/sync/protocol/envelope';
import { readRefusals, typedIn } from './inbox';
import { tokensIn } from './tokens';
import type { Seat, World } from './world';

/** Lets every device sync on a sound line, and answers all that is then not as it should be. */
export async function settleAndCheck(world: World, isLast: boolean): Promise<string[]> {
  const { platform } = world.server;
  await platform.records.catchUp();
  await finishOpenIssues(platform);
  for (const seat of [...world.seats, ...world.seats]) await seat.device.sync();
  for (const seat of world.seats) readRefusals(world, seat);

  const docs = isLast ? await platform.records.journal.load([...world.docs.keys()]) : [...world.docs.values()];
  const live = docs.filter(({ deleted }) => !deleted);
  const conflicts = live.filter(({ type }) => type === editConflict.type).map(({ data }) => data as Conflict);
  const refused = world.seats.flatMap(({ device }) => device.replica.outbox.map(({ operation }) => operation));
  const inInbox = new Set([...tokensIn(conflicts.map(({ kept }) => kept.value)), ...refused.flatMap(typedIn)]);
  world.edits.check((id) => [world.docs.get(id)].find((doc) => doc?.deleted === false)?.data, inInbox);
  world.issues.check();

  return [
    ...(docs.length === world.docs.size ? [] : ['The store lacks records that it was given']),
    ...world.seats.flatMap((seat) => differences(world, seat, live, isLast)),
    ...commandFaults(world),
  ];
}

/** Between the ends of a run, an equal number and seal stand for equal data. */
function differences(world: World, seat: Seat, live: readonly Envelope[], thorough: boolean): string[] {
  const { view, registry, actor } = seat.device.replica;
  const rights = actorFor(found(world.server.platform.records.model.get(user, seat.user)));
  const channels = new Set(registry.entities.filter((entity) => mayReadAll(rights, entity)).map(({ type }) => type));
  const expected = live.filter(({ channel }) => channels.has(channel));

  const isHeld = ({ id, seq, seal, data }: Envelope): boolean => {
    const held = view.envelope(id);
    return held?.seq === seq && held.seal === seal && (!thorough || isDeepStrictEqual(held.data, plain(data)));
  };
  const isShown = (entity: AnyEntity): boolean => {
    const wanted = expected.filter(({ type }) => type === entity.type).map(({ id, data }) => [id, plain(data)]);
    const shown = view.rows(entity).map(({ id, data }) => [id, data]);
    return isDeepStrictEqual(Object.fromEntries(shown), Object.fromEntries(wanted));
  };
  const surplus = view.envelopes().filter(({ deleted }) => !deleted).length - expected.length;
  return [
    ...expected.filter((doc) => !isHeld(doc)).map(({ id }) => `lacks the server's ${id}`),
    ...(surplus > 0 ? [`holds ${surplus} records too many`] : []),
    ...[draft, productionPlan, editConflict]
      .filter((each) => !isShown(each))
      .map(({ type }) => `shows a wrong ${type}`),
  ].map((fault) => `The device of ${actor.name} ${fault}`);
}

const plain = (data: object): unknown => JSON.parse(JSON.stringify(data));

/** What the user was told, what the server noted, and what happened must agree. */
function commandFaults({ commands, docs }: World): string[] {
  const faults = [...commands.values()].flatMap(({ id, name, tookEffect, isSoleCause, refusal = 'done' }) => {
    // A user who may no longer read the subject is refused before anything is noted.
    const noted = (docs.get(`command:${id}`)?.data as CommandRun | undefined)?.outcome ?? 'rejected';
    if (noted !== refusal) return `${name} is ${noted} on the server, but ${refusal} on its device`;
    if (noted === 'done' && !tookEffect()) return `${name} is done, but had no effect`;
    if (noted === 'rejected' && isSoleCause && tookEffect()) return `${name} was rejected, but ran`;
    return [];
  });
  commands.clear();
  return faults;
}
