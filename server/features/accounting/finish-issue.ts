import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { found } from '@presshaus/shared/kernel/errors';
import { z } from 'zod';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import { queuePdf } from './stored-pdf';

/** Every document issued up to this place in the journal is finished, so a start need not look at it again. */
const checkpoint = definePrivate({ type: 'issue_checkpoint', schema: z.object({ seq: z.int() }) });

/** What follows from a stored issued document: its draft goes, and its PDF is queued. Repeating it is harmless. */
export async function finishIssue(platform: Platform, issuedId: string): Promise<void> {
  const { records } = platform;
  const draftId = found(records.model.get(issuedDocument, issuedId)).data.draft;
  if (records.model.get(draft, draftId)) await records.step().remove(draft, draftId);
  await queuePdf(platform, issuedId);
}

/** Finishes whatever was issued since the checkpoint, in case a crash or a failed write came between. */
export async function finishOpenIssues(platform: Platform): Promise<void> {
  const { model } = platform.records;
  await platform.privateData.update(checkpoint, 'main', async (stored) => {
    const seq = model.log.head;
    const recent = model.all(issuedDocument).filter(({ id }) => found(model.versionOf(id)).seq > (stored?.seq ?? 0));
    await Promise.all(recent.map(({ id }) => finishIssue(platform, id)));
    return recent.length > 0 ? { seq } : stored;
  });
}
