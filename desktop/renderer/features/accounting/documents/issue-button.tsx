import { Button, Stack } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { issueProblems, requireIssuable } from '@presshaus/shared/features/accounting/issuing';
import { settle } from '@presshaus/shared/features/accounting/settlement';
import { editConflict } from '@presshaus/shared/offline/conflict';
import { addressName } from '@presshaus/shared/kernel/address';
import { dayOf } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { AppError } from '@presshaus/shared/kernel/errors';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useIsOnline, useWhere, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { Confirm } from '../../../kit/dialog';
import type { Editor } from '../../../kit/editor/use-editor';
import { Money } from '../../../kit/money';
import { attempt } from '../../../kit/notify';
import { Notice } from '../../../kit/page';
import { useConfig } from '../../settings/use-config';
import { kindLabel } from '../document-entries';
import { useFamily } from '../use-family';
import { editorLabels as labels } from './labels';
import { useIssuing } from './use-issuing';

/** `onCheck` tells the editor to mark what issuing needs. */
export function IssueButton({ editor, onCheck }: { editor: Editor<DocumentBody>; onCheck: () => void }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const { regime } = useConfig().shop.vat;
  const [seen, setSeen] = useState<Row<DocumentBody>>();

  const check = async (): Promise<void> => {
    // A field passes on what was typed when it is left.
    flushSync(() => {
      (document.activeElement as HTMLElement | null)?.blur();
      onCheck();
    });
    const isSaved = await editor.flush();
    const row = replica.view.row(draft, editor.id);
    const hasUnreadableText = document.querySelector('main input:invalid') !== null;
    if (!isSaved || !row || hasUnreadableText || issueProblems(row.data, regime, dayOf(replica.clock())).length > 0) {
      document.querySelector<HTMLElement>('main [aria-invalid="true"]')?.focus();
      throw new AppError('invalid', labels.fixFields);
    }
    requireIssuable(replica.model, row.data, replica.clock());
    setSeen(row);
  };
  useHotkeys(editor.readOnly || seen ? [] : [['mod+Enter', () => attempt(check)]], []);

  return (
    <>
      <Button disabled={editor.readOnly} onClick={() => attempt(check)}>
        {t(issueDocument.label)}
      </Button>
      {seen && <IssueDialog seen={seen} onClose={() => setSeen(undefined)} />}
    </>
  );
}

export function IssueNotice(): ReactNode {
  const t = useText();
  const { series } = useIssuing();
  return !useIsOnline() && <Notice>{t(series ? labels.fromOwnSeries(series) : labels.waitsForServer)}</Notice>;
}

function IssueDialog({ seen, onClose }: { seen: Row<DocumentBody>; onClose: () => void }): ReactNode {
  const t = useText();
  const { issue } = useIssuing();
  const { totals } = settle(useFamily(), seen.data, useConfig().shop.vat.regime);
  const hasConflicts = useWhere(editConflict, 'subject', seen.id).some(({ unsent }) => !unsent);
  return (
    <Confirm action={t(issueDocument.label)} onConfirm={() => issue(seen)} onClose={onClose}>
      <Stack gap="sm">
        <b>
          {t(kindLabel(seen.data))} · {addressName(seen.data.address)} · <Money cents={totals.total} />
        </b>
        {t(labels.frozenAfterwards)}
        <IssueNotice />
        {hasConflicts && <Notice tone="warning">{t(labels.openConflicts)}</Notice>}
      </Stack>
    </Confirm>
  );
}
