import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { chainOf, issuedDocument, type IssuedSummary } from '@presshaus/shared/features/accounting/issued-document';
import {
  endOfChain,
  freeze,
  MAIN_SERIES,
  requireIssuable,
  yearOf,
} from '@presshaus/shared/features/accounting/issuing';
import { accountingLabels } from '@presshaus/shared/features/accounting/labels';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Row } from '@presshaus/shared/kernel/entity';
import { conflict } from '@presshaus/shared/kernel/errors';
import type { Platform } from '../../platform/platform';
import { finishIssue } from './finish-issue';

/** The issued document that has this id, or that was made from the draft with this id. */
export function findIssued({ records: { model } }: Platform, id: string): Row<IssuedSummary> | undefined {
  return model.get(issuedDocument, id) ?? model.find(issuedDocument, 'draft', id)[0];
}

export function refuseIfIssued(platform: Platform, id: string): void {
  const issued = findIssued(platform, id);
  if (issued) throw conflict(accountingLabels.alreadyIssued(issued.data.number));
}

export function handleIssuing(platform: Platform): void {
  platform.records.pipeline.guard(draft, ({ id }) => refuseIfIssued(platform, id));
  platform.commands.handle(issueDocument, {
    isDone: (id) => findIssued(platform, id) !== undefined,
    async run({ actor, subject }) {
      const id = await holdingOrder(platform, subject.data.parent, () => appendToChain(platform, actor, subject));
      // The invoice stands whatever happens now, and `finishOpenIssues` makes up for a failure.
      await finishIssue(platform, id).catch((error: unknown) =>
        platform.log.error({ err: error, id }, 'An issue is unfinished'),
      );
    },
  });
}

/** `parent` is the user's word. Holding just any key would let a draft wait for itself, or for its own chain. */
function holdingOrder<Result>(
  { records }: Platform,
  parent: string | null,
  work: () => Promise<Result>,
): Promise<Result> {
  const order = parent === null ? undefined : records.model.get(shopOrder, parent);
  return order ? records.pipeline.hold(order.id, work) : work();
}

/** Writing the issued record is the commit point. No counter is kept beside it, so a crash can leave no gap. */
async function appendToChain({ records, clock }: Platform, actor: Actor, subject: Row<DocumentBody>): Promise<string> {
  const settings = await requireIssuable(records, subject.data);
  const now = clock();
  const chain = chainOf({ series: MAIN_SERIES, year: yearOf(subject.data, now) });
  return records.pipeline.hold(chain, async () => {
    const last = endOfChain(records.model.find(issuedDocument, 'chain', chain).map((link) => link.data));
    const { id, data } = freeze({ draft: subject, settings, series: MAIN_SERIES, last, now });
    await records.step(actor).create(issuedDocument, data, id);
    return id;
  });
}
