import { closeConflict, editConflict, type Conflict } from '@presshaus/shared/offline/conflict';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { versionOf, type AnyEntity } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { canonicalJson, sameJson } from '@presshaus/shared/kernel/json';
import { mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import type { Platform } from '../../platform/platform';

export interface NewConflict extends Omit<Conflict, 'subject'> {
  /** The value that the kept edit started from. */
  base?: unknown;
}

export interface ConflictSubject {
  entity: AnyEntity;
  id: string;
  data: object;
}

/**
 * Puts conflicts into the inbox. Their ids follow from `cause` and from what they keep: repeating the step adds none,
 * unless the record has changed since, and there is something else to keep.
 */
export async function fileConflicts(
  { records }: Platform,
  actor: Actor,
  cause: string,
  { entity, id, data }: ConflictSubject,
  conflicts: readonly NewConflict[],
): Promise<void> {
  const subject = { type: entity.type, id, title: entity.title(data), v: versionOf(entity) };
  for (const { base, ...conflict } of conflicts) {
    const matter = canonicalJson([cause, conflict.kind, conflict.path, conflict.kept.value]);
    const conflictId = derivedId('conflict', hashText(matter).slice(0, 32));
    await records.step(actor).ensure(editConflict, { ...conflict, subject }, conflictId);

    // Someone who went on editing their own value has replaced it knowingly; only the latest needs a decision.
    for (const earlier of records.model.find(editConflict, 'subject', id)) {
      const { kind, path, kept } = earlier.data;
      const isSameMatter = kind === conflict.kind && sameJson(path, conflict.path) && kept.mark.by === actor.id;
      if (earlier.id !== conflictId && isSameMatter && base !== undefined && sameJson(kept.value, base)) {
        await records.step(actor).remove(editConflict, earlier.id);
      }
    }
  }
}

export function handleConflictCommands({ commands, records, registry }: Platform): void {
  commands.handle(closeConflict, {
    isDone: (id) => records.model.get(editConflict, id) === undefined,
    async run({ actor, subject: { id, data } }) {
      const entity = found(registry.entity(data.subject.type));
      const mayChange = mayWrite(actor, 'update', entity, records.model.get(entity, data.subject.id));
      requireThat(actor, mayChange || data.kept.mark.by === actor.id);
      await records.step(actor).remove(editConflict, id);
    },
  });
}
