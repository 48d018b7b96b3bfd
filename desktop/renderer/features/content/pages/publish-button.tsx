import { Button } from '@mantine/core';
import { contentLabels } from '@presshaus/shared/features/content/labels';
import { page, publishPage, type Page } from '@presshaus/shared/features/content/page';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { sendCommand } from '@presshaus/sync/replica/outbox';
import type { ReactNode } from 'react';
import { useActor, useReplica, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import type { Editor } from '../../../kit/editor/use-editor';
import { saveStateLabels } from '../../../kit/labels';
import { attempt, notifyProblem } from '../../../kit/notify';
import { singleClick } from '../../../kit/single-click';
import { savedWhole } from '../saved-whole';

/** Saves first, so that what is published is what is on the screen. */
export function PublishButton({ editor, isPublished }: { editor: Editor<Page>; isPublished: boolean }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  // After a further edit it can be published again, though the first command still waits.
  const isWaiting = useReplica(
    ({ outbox }) => outbox.findLast(({ operation }) => operation.record === editor.id)?.operation.kind === 'command',
  );
  if (!mayWrite(useActor(), 'update', page)) return null;

  async function publish(): Promise<void> {
    if (!(await savedWhole(editor))) return;
    const row = replica.view.row(page, editor.id);
    if (row && editor.problemAt('path') === undefined) await sendCommand(replica, publishPage, row, {});
    else notifyProblem(t(saveStateLabels.invalid));
  }

  return (
    <Button disabled={isPublished || (isWaiting && !editor.dirty)} onClick={singleClick(() => attempt(publish))}>
      {t(contentLabels.publish)}
    </Button>
  );
}
