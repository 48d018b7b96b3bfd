import { Emitter } from '@presshaus/shared/kernel/emitter';

export interface Logged {
  id: string;
  channel: string;
  seq: number;
  deleted: boolean;
  /** Work in progress, which a new device receives first. */
  current: boolean;
  /** Of its data, in characters. */
  size: number;
}

interface Channel {
  /** In rising order of `seq` once `sorted`. A record's older entries stay until they are half of the list. */
  entries: Logged[];
  sorted: boolean;
  outdated: number;
  current: Set<Logged>;
}

/** Each record's latest change, in order and per channel, so that a pull costs only what it returns. */
export class ChangeLog {
  /** The highest sequence number. */
  head = 0;
  /** Names the channel of each change. */
  readonly changed = new Emitter<string>();
  private readonly channels = new Map<string, Channel>();
  private readonly findersOfCurrent = new Map<string, () => Iterable<string>>();
  private readonly latest = new Map<string, Logged>();

  add({ id, channel: name, seq, deleted, current, size }: Logged): void {
    const entry = { id, channel: name, seq, deleted, current, size };
    const previous = this.latest.get(id);
    this.latest.set(id, entry);
    if (previous) this.outdate(previous);

    const channel = this.channel(name);
    channel.sorted &&= seq > (channel.entries.at(-1)?.seq ?? 0);
    channel.entries.push(entry);
    if (current) channel.current.add(entry);
    this.head = Math.max(this.head, seq);
    this.changed.emit(name);
  }

  get(id: string): Logged | undefined {
    return this.latest.get(id);
  }

  /** Changes after `seq`, oldest first. */
  *after(name: string, seq: number): Generator<Logged> {
    const entries = this.inOrder(name);
    for (let index = firstAbove(entries, seq); index < entries.length; index++) yield* this.ifLatest(entries[index]);
  }

  /** Changes up to and including `seq`, newest first. */
  *upTo(name: string, seq: number): Generator<Logged> {
    const entries = this.inOrder(name);
    for (let index = firstAbove(entries, seq) - 1; index >= 0; index--) yield* this.ifLatest(entries[index]);
  }

  *current(name: string): Generator<Logged> {
    yield* this.channel(name).current;
    for (const id of this.findersOfCurrent.get(name)?.() ?? []) yield* this.ifLatest(this.latest.get(id));
  }

  /** For records of which only other records tell whether they are in progress. It is asked once per new device. */
  findCurrentWith(name: string, finder: () => Iterable<string>): void {
    this.findersOfCurrent.set(name, finder);
  }

  /** At most this many changes lie at or below `seq`. */
  countUpTo(name: string, seq: number): number {
    return firstAbove(this.inOrder(name), seq);
  }

  private ifLatest(entry: Logged | undefined): Logged[] {
    return entry && this.latest.get(entry.id) === entry ? [entry] : [];
  }

  private outdate(entry: Logged): void {
    const channel = this.channel(entry.channel);
    channel.current.delete(entry);
    if (++channel.outdated * 2 <= channel.entries.length) return;
    channel.entries = channel.entries.flatMap((candidate) => this.ifLatest(candidate));
    channel.outdated = 0;
  }

  private inOrder(name: string): readonly Logged[] {
    const channel = this.channel(name);
    if (!channel.sorted) channel.entries.sort((a, b) => a.seq - b.seq);
    channel.sorted = true;
    return channel.entries;
  }

  private channel(name: string): Channel {
    const channel = this.channels.get(name) ?? { entries: [], sorted: true, outdated: 0, current: new Set() };
    this.channels.set(name, channel);
    return channel;
  }
}

function firstAbove(entries: readonly Logged[], seq: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((entries[middle]?.seq ?? Infinity) > seq) high = middle;
    else low = middle + 1;
  }
  return low;
}
