import { editConflict, type Conflict } from '@presshaus/shared/offline/conflict';
import type { Row } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { canTakeKept, settleConflict } from '@presshaus/sync/replica/conflicts';
import type { Operation } from '@presshaus/sync/protocol/operation';
import { settleRefusal, waitingCommands } from '@presshaus/sync/replica/outbox';
import { noteCommand } from './commanding';
import { tokensIn, tokensOnlyIn } from './tokens';
import type { Seat, World } from './world';

/** What only this operation holds of its user's typing. */
export function typedIn(operation: Operation): string[] {
  return operation.kind === 'save' ? tokensOnlyIn(operation.value, operation.base) : [];
}

export async function chooseInConflict(world: World, seat: Seat): Promise<void> {
  const { replica } = seat.device;
  const seqOf = ({ id }: Row<Conflict>): number => found(replica.view.envelope(id)).seq;
  const open = replica.view.rows(editConflict).filter(({ id }) => waitingCommands(replica, id).length === 0);
  const row = world.random.pick(open.sort((a, b) => seqOf(a) - seqOf(b)));
  if (!row) return;

  const takesKept = world.random.chance(0.4) && canTakeKept(replica, row.data);
  if (takesKept) noteTaken(world, seat, row.data);
  else world.edits.givenUp(tokensIn(row.data.kept.value));
  await settleConflict(replica, row, takesKept ? 'kept' : 'standing');
  noteCommand(world, seat, () => found(world.docs.get(row.id)).deleted);
  world.count('choices');
}

function noteTaken({ edits }: World, { device, user }: Seat, { subject, kind, path, kept }: Conflict): void {
  const { replica } = device;
  const current = replica.view.row(found(replica.registry.entity(subject.type)), subject.id)?.data;
  if (!current) {
    if (kind === 'edited_deleted') edits.revived(subject.id, kept.value);
    return;
  }
  if (kind === 'deleted_edited') edits.removed({ record: subject.id, user });
  edits.givenUp(tokensOnlyIn(kind === 'value' ? shownAt(current, path, kept.value) : current, kept.value));
  edits.askedAgain(tokensIn(kept.value));
}

/** The part of a record that the inbox shows beside the kept value. */
function shownAt(data: object, path: Conflict['path'], kept: unknown): unknown {
  if (path.length === 0) return Object.fromEntries(Object.entries(data).filter(([key]) => key in (kept as object)));
  return path.reduce<unknown>(
    (value, step) =>
      typeof step === 'string'
        ? (value as Record<string, unknown>)[step]
        : (value as { uuid: string }[]).find(({ uuid }) => uuid === step.uuid),
    data,
  );
}

/** Notes what the inbox shows as rejected. */
export function readRefusals(world: World, { device, user }: Seat): void {
  for (const { operation, refusal } of device.replica.outbox) {
    if (!refusal) continue;
    const command = world.commands.get(operation.id);
    if (command) command.refusal = refusal.outcome;
    if (operation.kind !== 'command') world.edits.refused(operation.record, user);
    if (refusal.outcome === 'failed') throw new Error(`The server failed on ${JSON.stringify(operation)}`);
  }
}

/** Goes through the rejections: most are dismissed, and some edits are sent again. */
export async function clearRefusals(world: World, seat: Seat): Promise<void> {
  const { replica } = seat.device;
  readRefusals(world, seat);
  for (const { operation } of replica.outbox.filter(({ refusal }) => refusal)) {
    const again = operation.kind === 'save' && world.random.chance(0.2);
    if (again) world.edits.askedAgain(typedIn(operation));
    else world.edits.givenUp(typedIn(operation));
    if (again && !operation.base) world.edits.revived(operation.record, operation.value);
    await settleRefusal(replica, operation.id, again ? (same) => same : undefined);
    world.count('rejections');
  }
}
