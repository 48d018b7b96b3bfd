import type { Step } from '@presshaus/shared/offline/conflict';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { isObject, sameJson, type JsonObject } from '@presshaus/shared/kernel/json';
import { byUuid, isKeyedList, type Line } from './keyed-lists';
import { mergeOrder } from './merge-order';

/** One value in three versions: where the edit started, what is stored now, and what the edit made of it. */
export interface Versions<Value = unknown> {
  base: Value;
  stored: Value;
  edited: Value;
}

/** Both sides changed the value at `path`. With an empty path, the values are objects that name top-level fields. */
export interface Clash extends Versions {
  path: Step[];
}

export interface Merged {
  data: object;
  clashes: Clash[];
}

/** Three-way merge, by field and by line. Where both sides changed one value, the stored one stands. */
export function mergeEdit(entity: AnyEntity, versions: Versions<object>): Merged {
  const { base, stored, edited } = versions as Versions<JsonObject>;
  if (sameJson(base, stored)) return { data: edited, clashes: [] };

  const clashes: Clash[] = [];
  const groups = entity.together ?? [];
  const single = keysOf({ base, stored, edited }).filter((key) => !groups.flat().includes(key));
  const only = (keys: readonly string[]): Versions<JsonObject> =>
    each({ base, stored, edited }, (value) => Object.fromEntries(keys.map((key) => [key, value[key]])));

  const data = mergeFields(only(single), [], clashes);
  for (const group of groups) Object.assign(data, mergeWhole(only(group), [], clashes));
  if (entity.schema.safeParse(data).success) return { data, clashes };

  // Each edit is valid alone, but they break a rule together.
  const changed = keysOf({ base, stored, edited }).filter((key) => !sameJson(base[key], edited[key]));
  return { data: stored, clashes: [{ path: [], ...only(changed) }] };
}

function mergeValue(versions: Versions, path: Step[], clashes: Clash[]): unknown {
  const { base, stored, edited } = versions;
  if (sameJson(base, edited)) return stored;
  if (isObject(stored) && isObject(edited)) {
    return mergeFields({ base: isObject(base) ? base : {}, stored, edited }, path, clashes);
  }
  const baseList = base ?? [];
  if (isKeyedList(baseList) && isKeyedList(stored) && isKeyedList(edited)) {
    return mergeLines({ base: baseList, stored, edited }, path, clashes, base !== undefined);
  }
  return mergeWhole(versions, path, clashes);
}

function mergeWhole(versions: Versions, path: Step[], clashes: Clash[]): unknown {
  const { base, stored, edited } = versions;
  if (sameJson(base, stored)) return edited;
  if (!sameJson(base, edited) && !sameJson(stored, edited)) clashes.push({ path, ...versions });
  return stored;
}

function mergeFields(versions: Versions<JsonObject>, path: Step[], clashes: Clash[]): JsonObject {
  const fields = keysOf(versions).map((key) => {
    const field = each(versions, (value) => value[key]);
    return [key, mergeValue(field, [...path, key], clashes)] as const;
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** Without a base, as in an undo, a line that only the edit has may be one that the other side removed. */
function mergeLines(versions: Versions<Line[]>, path: Step[], clashes: Clash[], hasBase: boolean): unknown[] {
  const lines = each(versions, byUuid);
  const order = each(versions, (list) => list.map(({ uuid }) => uuid));
  const uuids = hasBase
    ? mergeOrder(order.base, order.stored, order.edited)
    : [...new Set([...order.stored, ...order.edited])];
  return uuids.flatMap((uuid) => {
    const line = each(lines, (found) => found.get(uuid));
    if (hasBase || line.stored) return mergeValue(line, [...path, { uuid }], clashes) ?? [];
    clashes.push({ path: [...path, { uuid }], ...line });
    return [];
  });
}

function each<From, To>({ base, stored, edited }: Versions<From>, map: (value: From) => To): Versions<To> {
  return { base: map(base), stored: map(stored), edited: map(edited) };
}

function keysOf({ base, stored, edited }: Versions<JsonObject>): string[] {
  return [...new Set([stored, edited, base].flatMap((value) => Object.keys(value)))];
}
