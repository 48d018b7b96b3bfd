import { Button, Stack } from '@mantine/core';
import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { documentTotals } from '@presshaus/shared/features/accounting/document-totals';
import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { issueProblems, requireIssuable } from '@presshaus/shared/features/accounting/issuing';
import { editConflict } from '@presshaus/shared/features/offline/conflict';
import { addressName } from '@presshaus/shared/kernel/address';
import type { Row } from '@presshaus/shared/kernel/entity';
import { AppError } from '@presshaus/shared/kernel/errors';
import { issueOnDevice, ownSeries } from '@presshaus/sync/replica/device-issuing';
import { sendCommand } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode } from 'react';
import { useIsOnline, useReplica, useWhere, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { canLockAcrossTabs } from '../../data/tabs';
import { Confirm } from '../../kit/dialog';
import type { Editor } from '../../kit/editor/use-editor';
import { Money } from '../../kit/money';
import { attempt } from '../../kit/notify';
import { Notice } from '../../kit/page';
import { labels } from './labels';

/** `onCheck` tells the editor to mark what issuing needs. */
export function IssueButton({ editor, onCheck }: { editor: Editor<DocumentBody>; onCheck: () => void }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const [seen, setSeen] = useState<Row<DocumentBody>>();

  const check = async (): Promise<void> => {
    onCheck();
    const isSaved = await editor.flush();
    const row = replica.view.row(draft, editor.id);
    const hasUnreadableText = document.querySelector('main input:invalid') !== null;
    if (!isSaved || !row || hasUnreadableText || issueProblems(row.data).length > 0)
      throw new AppError('invalid', labels.fixFields);
    await requireIssuable(replica, row.data);
    setSeen(row);
  };

  return (
    <>
      <Button disabled={editor.readOnly} onClick={() => attempt(check)}>
        {t(issueDocument.label)}
      </Button>
      {seen && <IssueDialog seen={seen} onClose={() => setSeen(undefined)} />}
    </>
  );
}

/** Online, the server gives a number of the main series. Offline, a device with its own series uses that. */
function IssueDialog({ seen, onClose }: { seen: Row<DocumentBody>; onClose: () => void }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const isOnline = useIsOnline();
  const series = useReplica((current) => (isOnline || !canLockAcrossTabs ? undefined : ownSeries(current)));
  const hasConflicts = useWhere(editConflict, 'subject', seen.id).some(({ unsent }) => !unsent);
  const issue = (): Promise<unknown> =>
    series ? issueOnDevice(replica, seen) : sendCommand(replica, issueDocument, seen, {});

  return (
    <Confirm action={t(issueDocument.label)} onConfirm={issue} onClose={onClose}>
      <Stack gap="sm">
        <b>
          {addressName(seen.data.address)} · <Money cents={documentTotals(seen.data).total} />
        </b>
        {t(labels.frozenAfterwards)}
        {!isOnline && <Notice>{t(series ? labels.fromOwnSeries(series) : labels.waitsForServer)}</Notice>}
        {hasConflicts && <Notice tone="warning">{t(labels.openConflicts)}</Notice>}
      </Stack>
    </Confirm>
  );
}
