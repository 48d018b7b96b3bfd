import type { Step } from '@presshaus/shared/offline/conflict';
import type { Mark } from '@presshaus/shared/kernel/entity';
import { changedPaths } from './paths';

/** In the order of their changes, oldest first. */
type Authors = Record<string, Mark>;

/** Old entries go first. The newest of those then stands for the whole record, so no change looks older than it is. */
const MAX_AUTHORS = 300;

const keyOf = (path: readonly Step[]): string =>
  path.map((step) => `/${typeof step === 'string' ? step : step.uuid}`).join('');

export function withAuthors(stored: { data: object; authors?: Authors }, data: object, mark: Mark): Authors {
  const changed = new Set(changedPaths(stored.data, data).map(keyOf));
  const untouched = Object.entries(stored.authors ?? {}).filter(([key]) => !changed.has(key));
  const entries = [...untouched, ...[...changed].map((key) => [key, mark] as const)];
  const dropped = entries.at(-MAX_AUTHORS - 1);
  return { ...(dropped && { [keyOf([])]: dropped[1] }), ...Object.fromEntries(entries.slice(-MAX_AUTHORS)) };
}

/** Who last changed a value at one of the paths, something inside it, or something around it. */
export function authorAt(stored: { created: Mark; authors?: Authors }, ...paths: (readonly Step[])[]): Mark {
  const wanted = paths.map((path) => `${keyOf(path)}/`);
  const isRelated = (key: string): boolean => wanted.some((path) => path.startsWith(key) || key.startsWith(path));
  return Object.entries(stored.authors ?? {}).findLast(([key]) => isRelated(`${key}/`))?.[1] ?? stored.created;
}
