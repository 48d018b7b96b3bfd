import { requireStillOpen } from '@presshaus/shared/features/accounting/conversion';
import type { FlagReason } from '@presshaus/shared/features/accounting/document-flag';
import { documentTotals } from '@presshaus/shared/features/accounting/document-totals';
import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import {
  contentOf,
  issuedDocument,
  issuedId,
  type Issued,
  type IssuedContent,
} from '@presshaus/shared/features/accounting/issued-document';
import { documentNumber, isSellerComplete, issueProblems } from '@presshaus/shared/features/accounting/issuing';
import { addMinutes, dayOf } from '@presshaus/shared/kernel/dates';
import { isRefusal } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { sameJson } from '@presshaus/shared/kernel/json';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import type { Sender } from '@presshaus/sync/gateway/gateway';
import type { Platform } from '../../../platform/platform';

/** A clock that is a little fast does no harm, even around midnight. */
const CLOCK_TOLERANCE_MINUTES = 120;

/** Everything that is wrong with an invoice from a device, other than a clash with another invoice. */
export async function faultsOf(
  { records, clock }: Platform,
  sender: Sender,
  series: { device: string; closed: boolean },
  issued: Issued,
): Promise<FlagReason[]> {
  const content = contentOf(issued);
  const source = records.model.get(draft, content.draft);
  const before = records.model.get(issuedDocument, issuedId({ ...content, count: content.count - 1 }));
  const isFirstOfDraft = records.model.find(issuedDocument, 'draft', content.draft).length === 0;
  const mayIssue = mayWrite(sender.actor(), source ? 'update' : 'create', draft, source);

  const isOverInvoiced = (): Promise<boolean> =>
    requireStillOpen(records, content).then(
      () => false,
      (error: unknown) => isRefusal(error) || Promise.reject(error as Error),
    );

  const faults: Record<Exclude<FlagReason, 'issued_twice' | 'number_reused'>, boolean> = {
    failed_check: !isSound(issued),
    forked: (before?.data.hash ?? null) !== content.previous || (content.count > 1 && !before),
    foreign_series: series.device !== sender.device,
    no_permission: sender.revoked || series.closed || !mayIssue,
    draft_changed: source !== undefined && !sender.revoked && !isMadeFrom(content, source.data),
    over_invoiced: isFirstOfDraft && (await isOverInvoiced()),
    wrong_date: dayOf(content.issued_at) > dayOf(addMinutes(clock(), CLOCK_TOLERANCE_MINUTES)),
  };
  return (Object.keys(faults) as (keyof typeof faults)[]).filter((reason) => faults[reason]);
}

function isSound(issued: Issued): boolean {
  const content = contentOf(issued);
  return (
    issued.hash === hashText(issued.bytes) &&
    content.number === documentNumber(content) &&
    content.date.startsWith(String(content.year)) &&
    sameJson(content.totals, documentTotals(content)) &&
    issueProblems(content).length === 0 &&
    isSellerComplete(content.seller)
  );
}

/** Issuing fills in the dates that the draft left open, and changes nothing else. */
export function isMadeFrom(content: IssuedContent, body: DocumentBody): boolean {
  const today = dayOf(content.issued_at);
  return sameJson(content, {
    ...content,
    ...body,
    date: body.date ?? today,
    delivery_date: body.delivery_date ?? today,
  });
}
