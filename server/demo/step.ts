import { addDays, instantAt, type Day, type Instant } from '@presshaus/shared/kernel/dates';
import { hashText } from '@presshaus/shared/kernel/hash';

/** Something that happened at the demo winery. Repeating it, even after later steps, must change nothing. */
export interface Step {
  at: Instant;
  run: () => Promise<unknown>;
}

/** A UUID like those of users' own records, but the same on every run. */
export function demoId(kind: string, key: string | number): string {
  return hashText(`demo:${kind}:${key}`).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}

export const daysAgo = (today: Day, days: number, time: string): Instant => instantAt(addDays(today, -days), time);

/** Goes round and round a list, which gives variety without chance. */
export function pick<Item>(list: readonly Item[], index: number): Item {
  return list[index % list.length] as Item;
}
