import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Instant } from '@presshaus/shared/kernel/dates';
import type { Position } from '../protocol/envelope';
import type { Cursors, DeviceIdentity } from '../protocol/messages';
import type { Operation, Result } from '../protocol/operation';

/** What a replica knows about itself. */
export interface DeviceState {
  device: DeviceIdentity;
  /** The user's rights as the server last reported them. */
  actor: Actor;
  /** The highest counter that has left the outbox. */
  counter: number;
  horizon: Position | null;
  cursors: Cursors;
  lastSync: Instant | null;
}

export interface OutboxEntry {
  operation: Operation;
  /** The server may have it, so it must not change any more. */
  sent: boolean;
  /** Set once the server has said no. The entry then only waits for the user, and blocks nothing. */
  refusal?: Result;
}
