import { BATCH_BYTES, MAX_RECORDS } from '../protocol/limits';
import type { Cursor, Cursors } from '../protocol/messages';
import type { ChangeLog, Logged } from './change-log';

export interface Pulled {
  ids: string[];
  cursors: Cursors;
  /** Changes above a cursor are still waiting. */
  behind: boolean;
  remaining: number;
}

/** A device shows nothing of a page until it has stored all of it, so its first brings only this many older records. */
export const FIRST_OLDER_RECORDS = 200;

/** Room in one answer. It always has room for its first record. */
class Page {
  readonly ids = new Set<string>();
  private bytes = 0;
  private limit = MAX_RECORDS;

  get isFull(): boolean {
    return this.ids.size >= this.limit || this.bytes >= BATCH_BYTES;
  }

  leaveRoomFor(count: number): void {
    this.limit = Math.min(this.limit, this.ids.size + count);
  }

  add({ id, size }: Logged): void {
    if (!this.ids.has(id)) this.bytes += size;
    this.ids.add(id);
  }
}

/**
 * Chooses the next page for a device: first what changed since its last pull; for a channel that is new to it, the
 * work in progress; then older records, newest first and from all channels in turn. `start` is where new channels begin.
 */
export function pull(log: ChangeLog, channels: readonly string[], known: Cursors, start: number): Pulled {
  const page = new Page();
  const cursors = new Map(channels.map((name) => [name, { ...(known[name] ?? { low: start, high: start }) }]));

  let behind = false;
  for (const [name, cursor] of cursors) behind = !pullForward(log, name, cursor, page) || behind;
  const fresh = channels.filter((name) => !known[name]);
  takeInTurn(
    fresh.map((name) => log.current(name)),
    page,
  );
  if (fresh.length === channels.length) page.leaveRoomFor(FIRST_OLDER_RECORDS);
  takeInTurn(
    [...cursors].map(([name, cursor]) => backwards(log, name, cursor)),
    page,
  );

  let remaining = behind ? 1 : 0;
  for (const [name, { low }] of cursors) remaining += low > 0 ? Math.max(1, log.countUpTo(name, low)) : 0;
  return { ids: [...page.ids], cursors: Object.fromEntries(cursors), behind, remaining };
}

/** Answers whether the cursor reached the channel's end. */
function pullForward(log: ChangeLog, name: string, cursor: Cursor, page: Page): boolean {
  for (const entry of log.after(name, cursor.high)) {
    if (page.isFull) return false;
    page.add(entry);
    cursor.high = entry.seq;
  }
  return true;
}

/** Moves the cursor down as entries are taken. A device that is still loading needs no news of deleted records. */
function* backwards(log: ChangeLog, name: string, cursor: Cursor): Generator<Logged> {
  for (const entry of log.upTo(name, cursor.low)) {
    cursor.low = entry.seq - 1;
    if (!entry.deleted) yield entry;
  }
  cursor.low = 0;
}

function takeInTurn(sources: Iterator<Logged>[], page: Page): void {
  for (let source = sources.shift(); source && !page.isFull; source = sources.shift()) {
    const next = source.next();
    if (next.done) continue;
    page.add(next.value);
    sources.push(source);
  }
}
