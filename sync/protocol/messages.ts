import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Instant } from '@presshaus/shared/kernel/dates';
import { versionOf } from '@presshaus/shared/kernel/entity';
import { recordId, requiredText } from '@presshaus/shared/kernel/fields';
import { isObject } from '@presshaus/shared/kernel/json';
import type { Registry } from '@presshaus/shared/kernel/registry';
import { z } from 'zod';
import type { Envelope, Position } from './envelope';
import { MAX_OPERATIONS, MAX_RECORDS } from './limits';
import { operation, type Result } from './operation';
import type { Timeline } from './timeline';

export const SYNC_PATH = '/api/v1/sync';

/** Raise it when a device of the last version could no longer talk to this server. */
const PROTOCOL = 1;

const format = z.object({ protocol: z.int(), versions: z.record(z.string(), z.int()) });
export type Format = z.output<typeof format>;

export function formatOf(registry: Registry): Format {
  const versions = Object.fromEntries(registry.entities.map((entity) => [entity.type, versionOf(entity)]));
  return { protocol: PROTOCOL, versions };
}

/** It is read before the rest of a request, whose shape may be that of another version. */
export const formatHeader = z.object({ format });

const seq = z.int().min(0);
const position = z.object({ epoch: z.string().max(40), seq });

/** The device holds every change of a channel above `low`, up to `high`. With `low` at 0, it holds them all. */
const cursor = z.object({ low: seq, high: seq });
export type Cursor = z.output<typeof cursor>;
export type Cursors = Record<string, Cursor>;

const deviceIdentity = z.object({
  id: z.uuid(),
  secret: z.string().min(32).max(128),
  name: requiredText,
  user: recordId,
});
export type DeviceIdentity = z.output<typeof deviceIdentity>;

/** One round trip does everything: it pushes the front of the outbox, then pulls. */
export const exchangeRequest = z.object({
  format,
  device: deviceIdentity,
  /** The latest point of the server's history that the device has seen. */
  horizon: position.nullable(),
  cursors: z.record(z.string(), cursor),
  operations: z.array(operation).max(MAX_OPERATIONS),
  /** Entries of the outbox, those in this request and rejected ones included. */
  backlog: z.int().min(0),
});
export type ExchangeRequest = z.output<typeof exchangeRequest>;

/** Someone has a record open for editing. */
export interface EditLock {
  record: string;
  type: string;
  title: string;
  user: string;
  name: string;
  tab: string;
  since: Instant;
}

export interface Exchanged {
  status: 'ok';
  actor: Actor;
  /** By operation id. They are held back until the records that they changed have been pulled too. */
  results: Record<string, Result>;
  records: Envelope[];
  /** One for each channel that the user may read. The device drops the others. */
  cursors: Cursors;
  head: Position;
  /** About how many records are still to be pulled; 0 exactly when there are none. */
  remaining: number;
  locks: EditLock[];
  time: Instant;
}

export type ExchangeAnswer =
  | Exchanged
  /** The operations of the request are now in quarantine. */
  | { status: 'revoked' }
  /** The server was restored from a backup that is older than what the device has seen. */
  | { status: 'diverged'; timeline: Timeline }
  | { status: 'update_needed' | 'server_outdated' };

const mark = z.object({ at: z.string(), by: z.string(), name: z.string() });

const envelope = position.extend({
  id: recordId,
  type: z.string(),
  v: z.int().positive(),
  data: z.custom<object>(isObject),
  deleted: z.boolean(),
  channel: z.string(),
  created: mark,
  updated: mark,
  seal: z.string(),
});

/** Records that a restored server has lost. */
export const returnRequest = z.object({ device: deviceIdentity, records: z.array(envelope).max(MAX_RECORDS) });
export type ReturnRequest = z.output<typeof returnRequest>;

export const lockRequest = z.object({
  type: z.string().max(100),
  record: recordId,
  tab: z.uuid(),
  /** `hold` takes a free lock or renews one's own; `take` also takes it from someone else. */
  action: z.enum(['hold', 'take', 'release']),
});
export type LockRequest = z.output<typeof lockRequest>;
