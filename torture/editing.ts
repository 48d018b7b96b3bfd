import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import type { AnyEntity, Entity, Row } from '@presshaus/shared/kernel/entity';
import { uuidFrom } from '@presshaus/shared/kernel/ids';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import { removeRecord, saveRecord } from '@presshaus/sync/replica/outbox';
import { draftChange, newDraft, newPlan, planChange } from './changes';
import { tokensIn, tokensOnlyIn } from './tokens';
import type { Seat, World } from './world';

interface Opened {
  entity: AnyEntity;
  row: Row<object>;
}

/** Of each kind. With so few, people keep getting in each other's way. */
const WORKING_SET = 4;

const lastDeleted = new WeakMap<Seat, Opened>();
const leftOpen = new WeakMap<Seat, Opened>();

/** In an order that does not depend on when they arrived. */
export function rowsOf<Data>(seat: Seat, entity: Entity<Data, unknown>): Row<Data>[] {
  return seat.device.replica.view.rows(entity).toSorted((a, b) => (a.id < b.id ? -1 : 1));
}

function pickEntity({ random }: World, seat: Seat): AnyEntity {
  return random.chance(0.7) && mayReadAll(seat.device.replica.actor, draft) ? draft : productionPlan;
}

function open(world: World, seat: Seat): Opened | undefined {
  const entity = pickEntity(world, seat);
  const row = world.random.pick(rowsOf(seat, entity));
  return row && { entity, row };
}

export async function create(world: World, seat: Seat): Promise<void> {
  const entity = pickEntity(world, seat);
  if (seat.device.replica.view.rows(entity).length >= WORKING_SET) return;
  world.count('edits');
  const id = uuidFrom(`edit ${world.counts.get('edits') ?? 0}`);
  const fresh = (): string => world.edits.newToken(id);
  await saveRecord(seat.device.replica, entity, id, null, entity === draft ? newDraft(fresh) : newPlan(fresh));
}

/** Now and then in an editor that was opened a while ago, and has not seen what came since. */
export async function edit(world: World, seat: Seat): Promise<void> {
  const opened = world.random.chance(0.05) ? leftOpen.get(seat) : open(world, seat);
  await (opened ? editOpened(world, seat, opened) : create(world, seat));
}

/** If the device shows this draft or plan. */
export async function editRecord(world: World, seat: Seat, id: string): Promise<void> {
  for (const entity of [draft, productionPlan] as AnyEntity[]) {
    const row = seat.device.replica.view.row(entity, id);
    if (row) await editOpened(world, seat, { entity, row });
  }
}

async function editOpened(world: World, seat: Seat, { entity, row }: Opened): Promise<void> {
  const { random, edits } = world;
  const fresh = (): string => edits.newToken(row.id);
  const change = entity === draft ? draftChange(random, fresh, row.data as DocumentBody) : planChange(random, fresh);
  const data = await saveRecord(seat.device.replica, entity, row.id, row.data, { ...row.data, ...change });
  leftOpen.set(seat, { entity, row: { ...row, data } });
  noteReplaced(world, seat, row, data);
  world.count('edits');
}

/** The user saw `row`, and made `data` of it. */
function noteReplaced({ edits }: World, { user }: Seat, row: Row<object>, data: object): void {
  const replaced = tokensOnlyIn(row.data, data);
  edits.givenUp(replaced);
  for (const { uuid } of (row.data as Partial<DocumentBody>).items ?? []) {
    if (replaced.includes(uuid)) edits.removed({ record: row.id, user, line: uuid });
  }
}

export async function remove(world: World, seat: Seat): Promise<void> {
  const opened = open(world, seat);
  if (!opened) return;
  await removeRecord(seat.device.replica, opened.entity, opened.row);
  world.edits.givenUp(tokensIn(opened.row.data));
  world.edits.removed({ record: opened.row.id, user: seat.user });
  lastDeleted.set(seat, opened);
  world.count('deletes');
}

export async function undoRemove(world: World, seat: Seat): Promise<void> {
  const opened = lastDeleted.get(seat);
  if (!opened) return;
  lastDeleted.delete(seat);
  const { entity, row } = opened;
  world.edits.revived(row.id, row.data);
  await saveRecord(seat.device.replica, entity, row.id, null, row.data);
  leftOpen.set(seat, opened);
  world.count('undos');
}
