import type { Step } from '@presshaus/shared/offline/conflict';
import { isObject, sameJson, type JsonObject } from '@presshaus/shared/kernel/json';
import { byUuid, isKeyedList } from './keyed-lists';

export function valueAt(value: unknown, [step, ...rest]: readonly Step[]): unknown {
  if (step === undefined) return value;
  if (typeof step === 'string') return valueAt(isObject(value) ? value[step] : undefined, rest);
  return valueAt(isKeyedList(value) ? value.find(({ uuid }) => uuid === step.uuid) : undefined, rest);
}

/** A copy with `next` at the path. Undefined removes a line, and a line that is missing is added at the end. */
export function withValueAt(value: unknown, [step, ...rest]: readonly Step[], next: unknown): unknown {
  if (step === undefined) return next;
  const child = withValueAt(valueAt(value, [step]), rest, next);
  if (typeof step === 'string') return { ...(value as JsonObject | null), [step]: child };
  const list = isKeyedList(value) ? value : [];
  const line = child === undefined ? [] : [{ ...(child as JsonObject), uuid: step.uuid }];
  const index = list.findIndex(({ uuid }) => uuid === step.uuid);
  return index < 0 ? [...list, ...line] : list.toSpliced(index, 1, ...line);
}

/** The deepest paths at which two values differ. The order of lines does not count. */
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
