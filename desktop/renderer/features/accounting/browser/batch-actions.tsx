import { Button, Stack } from '@mantine/core';
import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { convert } from '@presshaus/shared/features/accounting/conversion';
import { canBecome } from '@presshaus/shared/features/accounting/document-types';
import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { requireIssuable } from '@presshaus/shared/features/accounting/issuing';
import type { Row } from '@presshaus/shared/kernel/entity';
import { isRefusal } from '@presshaus/shared/kernel/errors';
import { removeRecord, saveRecord, waitingCommands } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode } from 'react';
import { useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { Confirm } from '../../../kit/dialog';
import type { Selection } from '../../../kit/list/use-selection';
import { attempt, notifyProblem, offerUndo } from '../../../kit/notify';
import { IssueNotice } from '../documents/issue-button';
import { useIssuing } from '../documents/use-issuing';
import { useNewDraft } from '../documents/use-new-draft';
import { labels as accountingScreenLabels } from '../labels';
import { browserLabels as labels } from './labels';
import type { BrowserEntry } from './use-entries';

export function BatchActions({ selection }: { selection: Selection<BrowserEntry> }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const open = useNewDraft();
  const { issue } = useIssuing();
  const [toIssue, setToIssue] = useState<Row<DocumentBody>[]>();

  const oldestFirst = selection.items.toReversed();
  const drafts = oldestFirst
    .flatMap(({ id }) => replica.view.row(draft, id) ?? [])
    .filter(({ id }) => !waitingCommands(replica, id).includes(issueDocument.name));
  const issuable = drafts.filter(({ data }) => data.type !== 'template');
  const canCollect = oldestFirst.every(({ type, status }) => status !== 'draft' && canBecome(type, 'invoice'));

  const collect = async (): Promise<void> =>
    open(
      await convert(
        replica,
        oldestFirst.map(({ id }) => id),
        'invoice',
      ),
    );
  const remove = async (): Promise<void> => {
    for (const row of drafts) await removeRecord(replica, draft, row);
    offerUndo(labels.removed(drafts.length), async () => {
      for (const { id, data } of drafts) await saveRecord(replica, draft, id, null, data);
    });
  };
  /** One that cannot be issued is named, and does not hold up the others. */
  const issueAll = async (rows: readonly Row<DocumentBody>[]): Promise<void> => {
    for (const row of rows) {
      try {
        requireIssuable(replica.model, row.data, replica.clock());
        await issue(row);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        notifyProblem(
          t(labels.notIssued(draft.title(row.data) || t(accountingScreenLabels.noRecipient), t(error.text))),
        );
      }
    }
    selection.clear();
  };

  return (
    <>
      {canCollect && <Button onClick={() => attempt(collect)}>{t(labels.collect)}</Button>}
      {issuable.length > 0 && (
        <Button variant="default" onClick={() => setToIssue(issuable)}>
          {t(labels.issueDrafts(issuable.length))}
        </Button>
      )}
      {drafts.length > 0 && (
        <Button variant="default" onClick={() => attempt(remove)}>
          {t(labels.removeDrafts(drafts.length))}
        </Button>
      )}
      {toIssue && (
        <Confirm
          action={t(labels.issueDrafts(toIssue.length))}
          onConfirm={() => issueAll(toIssue)}
          onClose={() => setToIssue(undefined)}
        >
          <Stack gap="sm">
            {t(labels.issueWarning)}
            <IssueNotice />
          </Stack>
        </Confirm>
      )}
    </>
  );
}
