import type { Actor } from '@presshaus/shared/kernel/actor';
import type { AnyEntity, Mark } from '@presshaus/shared/kernel/entity';
import { validate } from '@presshaus/shared/kernel/validation';
import { authorAt } from '@presshaus/sync/protocol/authors';
import { effectOf, type Edit, type EditEffect } from '@presshaus/sync/protocol/operation';
import type { Platform } from '../../platform/platform';
import type { Stored } from '../../platform/records/pipeline';
import { fileConflicts, type NewConflict } from './conflicts';

/** Merges a device's edit into the stored record. What cannot be merged is in the inbox before the record is written. */
export async function applyEdit(
  platform: Platform,
  actor: Actor,
  device: string,
  entity: AnyEntity,
  sent: Edit,
): Promise<void> {
  const { record: id } = sent;
  const stamp = { device, counter: sent.counter, operation: sent.id };

  await platform.records.pipeline.write({ actor, entity, id, removing: sent.kind === 'remove', stamp }, (stored) => {
    const edit = sent.kind === 'save' ? { ...sent, value: validate(entity.schema, sent.value) } : sent;
    const effect = effectOf(entity, stored, edit);
    if (!stored) return { next: effect.next };
    const conflicts = conflictsOf(effect, stored, edit, { at: edit.at, by: actor.id, name: actor.name });
    const data = edit.kind === 'save' && stored.deleted ? edit.value : stored.data;
    return {
      next: effect.next,
      prepare:
        conflicts.length > 0
          ? () => fileConflicts(platform, actor, edit.id, { entity, id, data }, conflicts)
          : undefined,
    };
  });
}

function conflictsOf({ clashes, deletion }: EditEffect, stored: Stored, edit: Edit, mark: Mark): NewConflict[] {
  if (deletion) {
    const standing = { value: stored.deleted ? undefined : stored.data, mark: stored.updated };
    const kept = { value: edit.kind === 'save' ? edit.value : undefined, mark };
    return [{ kind: deletion, path: [], base: edit.base, standing, kept }];
  }
  return clashes.map(({ path, base, stored: value, edited }) => {
    const paths = path.length > 0 ? [path] : Object.keys(value as object).map((key) => [key]);
    return {
      kind: 'value',
      path,
      base,
      standing: { value, mark: authorAt(stored, ...paths) },
      kept: { value: edited, mark },
    };
  });
}
