import type { Step } from '@presshaus/shared/features/offline/conflict';
import type { Mark } from '@presshaus/shared/kernel/entity';
import { isObject, sameJson } from '@presshaus/shared/kernel/json';
import { byUuid, isKeyedList } from './keyed-lists';

type Authors = Record<string, Mark>;

/** Old entries go first; a conflict about such a field then names whoever made the record. */
const MAX_AUTHORS = 300;

const keyOf = (path: readonly Step[]): string =>
  path.map((step) => (typeof step === 'string' ? step : step.uuid)).join('/');

/** The deepest paths at which two values differ. */
export function changedPaths(before: unknown, after: unknown, path: Step[] = []): Step[][] {
  if (sameJson(before, after)) return [];
  if (isObject(before) && isObject(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => changedPaths(before[key], after[key], [...path, key]));
  }
  if (isKeyedList(before) && isKeyedList(after)) {
    const [old, now] = [byUuid(before), byUuid(after)];
    const uuids = new Set([...old.keys(), ...now.keys()]);
    return [...uuids].flatMap((uuid) => changedPaths(old.get(uuid), now.get(uuid), [...path, { uuid }]));
  }
  return [path];
}

export function withAuthors(stored: { data: object; authors?: Authors }, data: object, mark: Mark): Authors {
  const changed = new Set(changedPaths(stored.data, data).map(keyOf));
  const untouched = Object.entries(stored.authors ?? {}).filter(([key]) => !changed.has(key));
  return Object.fromEntries([...untouched, ...[...changed].map((key) => [key, mark] as const)].slice(-MAX_AUTHORS));
}

/** Who last changed the value at a path, something inside it, or something around it. */
export function authorAt(stored: { created: Mark; updated: Mark; authors?: Authors }, path: readonly Step[]): Mark {
  if (path.length === 0) return stored.updated;
  const wanted = `${keyOf(path)}/`;
  const related = Object.entries(stored.authors ?? {}).filter(
    ([key]) => wanted.startsWith(`${key}/`) || key.startsWith(wanted),
  );
  return related.at(-1)?.[1] ?? stored.created;
}
