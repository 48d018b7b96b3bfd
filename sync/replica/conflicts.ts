import { closeConflict, type Conflict } from '@presshaus/shared/offline/conflict';
import { migrate, versionOf, type AnyEntity, type Row } from '@presshaus/shared/kernel/entity';
import { conflict, found } from '@presshaus/shared/kernel/errors';
import type { JsonObject } from '@presshaus/shared/kernel/json';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { valueAt, withValueAt } from '../protocol/paths';
import { removeRecord, saveRecord, sendCommand } from './outbox';
import type { Replica } from './replica';

/** The value that stands today, which later edits may have changed since the conflict arose. */
export function standingValue(replica: Replica, { subject, kind, path, standing, kept }: Conflict): unknown {
  const entity = replica.registry.entity(subject.type);
  const data = entity && (replica.view.row(entity, subject.id)?.data as JsonObject | undefined);
  if (!data || kind !== 'value') return data ?? standing.value;
  if (path.length > 0) return valueAt(data, path);
  return Object.fromEntries(Object.keys(kept.value ?? {}).map((key) => [key, data[key]]));
}

/** A single value cannot be put back into a record that is gone, or whose fields have been migrated since. */
export function canTakeKept(replica: Replica, { subject, kind, path }: Conflict): boolean {
  const entity = replica.registry.entity(subject.type);
  if (!entity || kind !== 'value') return entity !== undefined;
  const data = replica.view.row(entity, subject.id)?.data;
  return subject.v === versionOf(entity) && valueAt(data, path.slice(0, -1)) !== undefined;
}

/** Taking the kept value is an ordinary edit, so it works offline and is merged like any other. */
export async function settleConflict(replica: Replica, row: Row<Conflict>, choice: 'standing' | 'kept'): Promise<void> {
  if (choice === 'kept' && !canTakeKept(replica, row.data)) throw conflict(errorLabels.changedMeanwhile);
  if (choice === 'kept') await takeKept(replica, found(replica.registry.entity(row.data.subject.type)), row.data);
  await sendCommand(replica, closeConflict, row, {});
}

async function takeKept(replica: Replica, entity: AnyEntity, { subject, kind, path, kept }: Conflict): Promise<void> {
  const current = replica.view.row(entity, subject.id);
  if (kind === 'deleted_edited') {
    if (current) await removeRecord(replica, entity, current);
  } else if (kind === 'edited_deleted') {
    await saveRecord(
      replica,
      entity,
      subject.id,
      current?.data ?? null,
      migrate(entity, subject.v, kept.value as object),
    );
  } else {
    const { data } = found(current);
    const next = path.length > 0 ? withValueAt(data, path, kept.value) : { ...data, ...(kept.value as object) };
    await saveRecord(replica, entity, subject.id, data, next);
  }
}
