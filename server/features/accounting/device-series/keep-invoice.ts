import { documentFlag, type FlagReason } from '@presshaus/shared/features/accounting/document-flag';
import { draft } from '@presshaus/shared/features/accounting/draft';
import {
  contentOf,
  issuedDocument,
  issuedId,
  type Issued,
} from '@presshaus/shared/features/accounting/issued-document';
import { accountingLabels } from '@presshaus/shared/features/accounting/labels';
import { numberSeries, seriesId } from '@presshaus/shared/features/accounting/number-series';
import { SERVER, type Actor } from '@presshaus/shared/kernel/actor';
import type { Mark } from '@presshaus/shared/kernel/entity';
import { conflict } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import type { Sender } from '@presshaus/sync/gateway/gateway';
import type { Envelope } from '@presshaus/sync/protocol/envelope';
import type { Platform } from '../../../platform/platform';
import { fileConflicts } from '../../offline/conflicts';
import { finishIssue } from '../finish-issue';
import { holdingDocuments } from '../issue';
import { faultsOf, isMadeFrom } from './invoice-checks';

// A customer holds these invoices, so none is refused or renumbered. Flags are written first, and the invoice is
// the commit point: a crash between the two is mended when the device sends it again.

export async function receiveInvoice(platform: Platform, sender: Sender, issued: Issued): Promise<void> {
  const { records } = platform;
  const content = contentOf(issued);
  const actor = sender.actor();

  await keep(platform, issued, async (id, rival) => {
    const series = records.model.get(numberSeries, seriesId(content.series));
    // No device counts in the main series or in one that was never granted, so no customer holds this.
    if (!series) throw conflict(accountingLabels.unknownSeries(content.series));
    requireThat(actor, series.data.device === sender.device || (!sender.revoked && mayWrite(actor, 'create', draft)));

    const faults = faultsOf(platform, sender, series.data, issued);
    for (const reason of faults) await flag(platform, id, content.number, reason);
    if (rival) for (const each of [id, rival]) await flag(platform, each, content.number, 'forked');
    await rescueDraft(platform, actor, issued, { at: content.issued_at, by: actor.id, name: actor.name });
    if (rival ?? faults.includes('forked')) {
      await records.step().update(numberSeries, series.id, (data) => ({ ...data, closed: true }));
    }
    await records.step(actor).create(issuedDocument, issued, id);
  });
}

/** The server had it once, and lost it in a restore. */
export async function restoreInvoice(platform: Platform, envelope: Envelope): Promise<void> {
  const issued = envelope.data as Issued;
  const store = async (id: string, rival: string | undefined): Promise<void> => {
    if (rival) for (const each of [id, rival]) await flag(platform, each, contentOf(issued).number, 'number_reused');
    // A draft as the backup has it lacks only the edits that led to the invoice.
    const source = platform.records.model.get(draft, contentOf(issued).draft);
    if (source && source.updated.at > envelope.created.at)
      await rescueDraft(platform, SERVER, issued, envelope.created);
    await platform.records.pipeline.restore(id, () => Promise.resolve({ ...envelope, id }));
  };
  await keep(platform, issued, store, envelope.id);
}

/** Calls `store` unless this very invoice is stored already. If another has its place, it gets an id beside that one. */
async function keep(
  platform: Platform,
  issued: Issued,
  store: (id: string, rival: string | undefined) => Promise<void>,
  place = issuedId(contentOf(issued)),
): Promise<void> {
  const { model, pipeline } = platform.records;
  const content = contentOf(issued);

  const work = async (): Promise<void> => {
    const siblings = model.find(issuedDocument, 'draft', content.draft);
    const same = siblings.find(({ data }) => data.hash === issued.hash);
    if (same) return finishIssue(platform, same.id);

    const rival = model.versionOf(place) ? place : undefined;
    const id = rival ? `${place}~${hashText(issued.bytes).slice(0, 12)}` : place;
    await store(id, rival);
    await finishIssue(platform, id);
  };
  await pipeline.hold(content.draft, () => holdingDocuments(platform, work));

  // After the commit, because only now is it sure that there are two. A repeated call gets here too.
  const issuedFromDraft = model.find(issuedDocument, 'draft', content.draft);
  if (issuedFromDraft.length > 1) {
    for (const { id, data } of issuedFromDraft) await flag(platform, id, data.number, 'issued_twice');
  }
}

function flag({ records }: Platform, document: string, number: string, reason: FlagReason): Promise<void> {
  return records.step().ensure(documentFlag, { document, number, reason }, derivedId('flag', document, reason));
}

/** The draft is about to be removed, and may hold someone else's change that the invoice lacks. */
async function rescueDraft(platform: Platform, actor: Actor, issued: Issued, mark: Mark): Promise<void> {
  const content = contentOf(issued);
  const source = platform.records.model.get(draft, content.draft);
  if (!source || isMadeFrom(content, source.data)) return;
  const standing = { mark };
  const kept = { value: source.data, mark: source.updated };
  const subject = { entity: draft, id: source.id, data: source.data };
  await fileConflicts(platform, actor, issued.hash, subject, [{ kind: 'edited_deleted', path: [], standing, kept }]);
}
