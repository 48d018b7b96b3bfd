import type { Instant } from '@presshaus/shared/kernel/dates';
import { migrate, type Mark, type Row, type Versioned } from '@presshaus/shared/kernel/entity';

/** A point in the server's history. Every start of the server begins a new epoch. */
export interface Position {
  epoch: string;
  seq: number;
}

/** A record as it travels to devices, which keep it exactly so. */
export interface Envelope extends Position {
  id: string;
  type: string;
  /** The version of `data`, which selects the migrations to run. */
  v: number;
  /** Empty on a deleted record, except on the server. */
  data: object;
  deleted: boolean;
  /** The entity type whose readers receive it. */
  channel: string;
  created: Mark;
  updated: Mark;
  /** The server's signature, by which it trusts a record that a device returns after a restore. */
  seal: string;
}

/** Which write of which device. */
export interface Stamp {
  device: string;
  counter: number;
  operation: string;
}

/** A record as the server stores it. */
export interface StoredEnvelope extends Envelope {
  /** The last write of each device. It is stored with that write, so a crash cannot part the two. */
  stamps?: Stamp[];
  /** Who last changed a field or line, for those that changed since the record was made. */
  authors?: Record<string, Mark>;
  /** The time of the newest version that a device returned after a restore. */
  returned?: Instant;
}

export function forDevices(stored: Envelope): Envelope {
  const { id, type, v, data, deleted, channel, created, updated, epoch, seq, seal } = stored;
  return { id, type, v, data: deleted ? {} : data, deleted, channel, created, updated, epoch, seq, seal };
}

export function rowOf(entity: Versioned, { id, v, data, created, updated }: Envelope): Row<object> {
  return { id, data: Object.keys(data).length > 0 ? migrate(entity, v, data) : data, created, updated };
}
