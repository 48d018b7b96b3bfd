import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument, type IssuedSummary } from '@presshaus/shared/features/accounting/issued-document';
import { freeze } from '@presshaus/shared/features/accounting/issuing';
import { accountingLabels } from '@presshaus/shared/features/accounting/labels';
import { MAIN_SERIES } from '@presshaus/shared/features/accounting/numbering';
import type { Row } from '@presshaus/shared/kernel/entity';
import { conflict } from '@presshaus/shared/kernel/errors';
import type { Platform } from '../../platform/platform';
import { finishIssue } from './finish-issue';

/**
 * Whatever adds an issued document or changes the state of one takes turns, because its checks look at a whole family
 * and a whole chain. Hold the draft or document first. The space makes it a key that no record's id can be.
 */
export function holdingDocuments<Result>({ records }: Platform, work: () => Promise<Result>): Promise<Result> {
  return records.pipeline.hold('issued documents', work);
}

/** The issued document that has this id, or that was made from the draft with this id. */
export function findIssued({ records: { model } }: Platform, id: string): Row<IssuedSummary> | undefined {
  return model.get(issuedDocument, id) ?? model.find(issuedDocument, 'draft', id)[0];
}

/** For what needs an issued document or a shop order. A draft's id leads on to what it was issued as. */
export function sourceId(platform: Platform, id: string): string {
  const issued = findIssued(platform, id);
  if (!issued && platform.records.model.get(draft, id)) throw conflict(accountingLabels.issueFirst);
  return issued?.id ?? id;
}

/** The document stands whatever happens now, and `finishOpenIssues` makes up for a failure. */
export function finishOrLog(platform: Platform, id: string): Promise<void> {
  return finishIssue(platform, id).catch((error: unknown) =>
    platform.log.error({ err: error, id }, 'An issue is unfinished'),
  );
}

export function refuseIfIssued(platform: Platform, id: string): void {
  const issued = findIssued(platform, id);
  if (issued) throw conflict(accountingLabels.alreadyIssued(issued.data.number));
}

export function handleIssuing(platform: Platform): void {
  const { records, commands, clock } = platform;
  records.pipeline.guard(draft, ({ id }) => refuseIfIssued(platform, id));
  commands.handle(issueDocument, {
    isDone: (id) => findIssued(platform, id) !== undefined,
    async run({ actor, subject }) {
      // Writing the issued record is the commit point.
      const { id } = await holdingDocuments(platform, () => {
        const frozen = freeze(records.model, subject, MAIN_SERIES, clock());
        return records.step(actor).create(issuedDocument, frozen.data, frozen.id);
      });
      await finishOrLog(platform, id);
    },
  });
}
