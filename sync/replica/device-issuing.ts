import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { chainOf, contentOf, issuedDocument, issuedId } from '@presshaus/shared/features/accounting/issued-document';
import {
  endOfChain,
  freeze,
  requireIssuable,
  yearOf,
  type ChainEnd,
} from '@presshaus/shared/features/accounting/issuing';
import { accountingLabels } from '@presshaus/shared/features/accounting/labels';
import { numberSeries, seriesId } from '@presshaus/shared/features/accounting/number-series';
import type { Row } from '@presshaus/shared/kernel/entity';
import { conflict, found, noPermission } from '@presshaus/shared/kernel/errors';
import { sameJson } from '@presshaus/shared/kernel/json';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { nextOperation, requireSendable, unsent } from './outbox';
import type { Replica, Transaction } from './replica';

/** The code of the series that this device may count in. It must hold every invoice first, to know the last number. */
export function ownSeries(replica: Replica): string | undefined {
  const hasRefused = replica.outbox.some(({ operation, refusal }) => operation.kind === 'handover' && refusal);
  if (!replica.isComplete(issuedDocument) || hasRefused) return undefined;
  return replica.view.where(numberSeries, 'device', replica.state.device.id).find(({ data }) => !data.closed)?.data
    .code;
}

/** Issues a final invoice from the device's own series, with or without a network. Answers its id. */
export function issueOnDevice(replica: Replica, seen: Row<DocumentBody>): Promise<string> {
  return replica.exclusive(async (transaction) => {
    await transaction.reload([seen.id, seriesId(ownSeries(replica) ?? '')]);
    const series = ownSeries(replica);
    if (!series || !mayWrite(replica.actor, 'update', draft, seen)) throw noPermission();
    const now = replica.clock();
    const last = await lastOfChain(replica, transaction, { series, year: yearOf(seen.data, now) });

    const [earlier] = replica.view.where(issuedDocument, 'draft', seen.id);
    if (earlier) throw conflict(accountingLabels.alreadyIssued(contentOf(earlier.data).number));
    if (!sameJson(found(replica.view.row(draft, seen.id)).data, seen.data))
      throw conflict(errorLabels.changedMeanwhile);
    const settings = await requireIssuable(replica, seen.data);

    const { id, data } = freeze({ draft: seen, settings, series, last, now });
    requireSendable(data);
    await transaction.commit({
      entries: [unsent({ ...nextOperation(replica, issuedDocument, id), kind: 'handover', value: data })],
    });
    return id;
  });
}

/** Another tab may have issued and synced a moment ago, so storage is asked until the next place is free there too. */
async function lastOfChain(
  replica: Replica,
  transaction: Transaction,
  chain: { series: string; year: number },
): Promise<ChainEnd | undefined> {
  for (;;) {
    const links = replica.view.where(issuedDocument, 'chain', chainOf(chain));
    const last = endOfChain(links.map(({ data }) => ({ count: contentOf(data).count, hash: data.hash })));
    const next = issuedId({ ...chain, count: (last?.count ?? 0) + 1 });
    await transaction.reload([next]);
    if (!replica.view.row(issuedDocument, next)) return last;
  }
}
