import { isObject, type JsonObject } from '@presshaus/shared/kernel/json';

export type Line = JsonObject & { uuid: string };

/** A list whose entries each have a `uuid`. An empty list counts as one. */
export function isKeyedList(value: unknown): value is Line[] {
  return Array.isArray(value) && value.every((entry) => isObject(entry) && typeof entry.uuid === 'string');
}

export function byUuid(list: readonly Line[]): Map<string, Line> {
  return new Map(list.map((line) => [line.uuid, line]));
}
