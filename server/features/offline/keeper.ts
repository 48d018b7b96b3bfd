import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import type { Sender } from '@presshaus/sync/gateway/gateway';
import type { Envelope } from '@presshaus/sync/protocol/envelope';

/** Stores the records of one entity that must never be refused or overwritten, such as issued invoices. */
export interface Keeper {
  entity: AnyEntity;
  /** A device made it. Repeating the call changes nothing. */
  receive(sender: Sender, data: object): Promise<void>;
  /** A device returns it after a restore; its seal has been checked. Repeating the call changes nothing. */
  restore(envelope: Envelope): Promise<void>;
}
