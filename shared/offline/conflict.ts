import { z } from 'zod';
import { defineCommand } from '../kernel/command';
import { defineEntity } from '../kernel/entity';
import { recordId } from '../kernel/fields';
import { offlineLabels } from './labels';

const mark = z.object({ at: z.string(), by: z.string(), name: z.string() });

/** A step into a record: a field's name, or the line with a uuid. */
const step = z.union([z.string(), z.object({ uuid: z.string() })]);
export type Step = z.output<typeof step>;

const conflictData = z.object({
  subject: z.object({ type: z.string(), id: recordId, title: z.string(), v: z.int() }),
  /**
   * - `value`: both changed the value at `path`. An empty path means the fields that the values name.
   * - `edited_deleted`: the record was deleted first. `kept` is the whole record with the edit.
   * - `deleted_edited`: the record was edited first, so it was not deleted.
   */
  kind: z.enum(['value', 'edited_deleted', 'deleted_edited']),
  path: z.array(step),
  /** What the record holds. A missing value means that the line or record was removed. */
  standing: z.object({ value: z.unknown().optional(), mark }),
  /** What came second, and lives only here. */
  kept: z.object({ value: z.unknown().optional(), mark }),
});
export type Conflict = z.output<typeof conflictData>;

/** Two people changed the same thing. Settling it removes it. */
export const editConflict = defineEntity({
  type: 'conflict',
  area: 'offline',
  policy: 'server',
  audience: 'cellar',
  schema: conflictData,
  name: offlineLabels.conflict,
  title: ({ subject }) => subject.title,
  subjectType: ({ subject }) => subject.type,
  indexes: ({ subject }) => ({ subject: subject.id }),
  isCurrent: () => true,
});

export const closeConflict = defineCommand({
  name: 'conflict.close',
  label: offlineLabels.closeConflict,
  subject: editConflict,
  input: z.object({}),
  // The server checks the right to change the record that the conflict is about.
  allowed: () => true,
});
