import { documentEvent } from '@presshaus/shared/features/accounting/document-event';
import { Family } from '@presshaus/shared/features/accounting/family';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { Replica } from '@presshaus/sync/replica/replica';
import { useReplica } from '../../data/hooks';

const latest = new WeakMap<Replica, { inputs: unknown[]; family: Family }>();

function familyOf(replica: Replica): Family {
  const { view } = replica;
  const inputs = [view.rows(issuedDocument), view.rows(documentEvent), view.rows(shopOrder)];
  const known = latest.get(replica);
  if (known?.inputs.every((input, index) => input === inputs[index])) return known.family;
  const family = new Family(replica.model);
  latest.set(replica, { inputs, family });
  return family;
}

/** The same one on all screens, with all that it has worked out, until an issued document or an order changes. */
export function useFamily(): Family {
  return useReplica(familyOf);
}
