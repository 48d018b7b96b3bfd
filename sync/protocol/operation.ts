import { migrate, versionOf, type AnyEntity } from '@presshaus/shared/kernel/entity';
import { instant, recordId } from '@presshaus/shared/kernel/fields';
import { isObject, sameJson } from '@presshaus/shared/kernel/json';
import type { Text } from '@presshaus/shared/kernel/labels';
import { z } from 'zod';
import { mergeEdit, type Clash } from './merge';

const data = z.custom<object>(isObject);

const common = z.object({
  /** Unique, so that a repeated push is recognised even if a cloned device repeats a counter. */
  id: z.uuid(),
  /** Its place in the device's outbox. */
  counter: z.int().positive(),
  /** By the device's clock. It is shown to people, and decides nothing. */
  at: instant,
  type: z.string().max(100),
  record: recordId,
  /** The version of `base` and `value`. */
  v: z.int().positive(),
});

/** One change that a user made on a device. `base` is the record as they saw it. */
export const operation = z.discriminatedUnion('kind', [
  /** Without a base, it makes the record or brings it back. */
  common.extend({ kind: z.literal('save'), base: data.nullable(), value: data }),
  common.extend({ kind: z.literal('remove'), base: data }),
  common.extend({ kind: z.literal('command'), base: data, name: z.string().max(100), input: data }),
  /** A record that has already taken effect outside, such as an invoice given to a customer. */
  common.extend({ kind: z.literal('handover'), value: data }),
]);

export type Operation = z.output<typeof operation>;
export type OperationOf<Kind extends Operation['kind']> = Extract<Operation, { kind: Kind }>;
export type Edit = OperationOf<'save' | 'remove'>;

export const outcomes = ['done', 'rejected', 'failed', 'uncertain'] as const;

export interface Result {
  outcome: (typeof outcomes)[number];
  reason: Text | null;
}

/** An operation may wait in an outbox, a file or the quarantine while the app is updated. */
export function migrateOperation<Op extends Operation>(entity: AnyEntity, op: Op): Op {
  if (op.v === versionOf(entity)) return op;
  return {
    ...op,
    v: versionOf(entity),
    ...('base' in op && op.base && { base: migrate(entity, op.v, op.base) }),
    ...('value' in op && { value: migrate(entity, op.v, op.value) }),
  };
}

export interface RecordState {
  data: object;
  deleted: boolean;
}

export interface EditEffect {
  /** Without it, the record stays as it is. */
  next?: RecordState;
  clashes: Clash[];
  /** One side deleted what the other edited. Whichever came first stands. */
  deletion?: 'edited_deleted' | 'deleted_edited';
}

/** What an edit does to a record. The server stores this; a device shows it until the server has answered. */
export function effectOf(entity: AnyEntity, stored: RecordState | undefined, edit: Edit): EditEffect {
  if (edit.kind === 'remove') {
    if (!stored || stored.deleted) return { clashes: [] };
    if (!sameJson(edit.base, stored.data)) return { clashes: [], deletion: 'deleted_edited' };
    return { next: { data: stored.data, deleted: true }, clashes: [] };
  }
  if (stored?.deleted && edit.base) return { clashes: [], deletion: 'edited_deleted' };
  if (!stored || stored.deleted) return { next: { data: edit.value, deleted: false }, clashes: [] };
  const { data, clashes } = mergeEdit(entity, { base: edit.base ?? {}, stored: stored.data, edited: edit.value });
  return { next: { data, deleted: false }, clashes };
}
