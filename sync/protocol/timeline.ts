import type { Position } from './envelope';

/** The server's runs in order, each with the last sequence number that it found when it started. */
export type Timeline = readonly { epoch: string; from: number }[];

/**
 * A test for whether a position is part of the server's history. After a restore from a backup, the positions that
 * came later are not: their epoch is unknown, or a later run started below them.
 */
export function historyOf(timeline: Timeline): (position: Position) => boolean {
  const ends = new Map<string, number>();
  let end = Infinity;
  for (const { epoch, from } of timeline.toReversed()) {
    ends.set(epoch, end);
    end = Math.min(end, from);
  }
  return ({ epoch, seq }) => seq <= (ends.get(epoch) ?? -1);
}
