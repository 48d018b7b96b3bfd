import { Button } from '@mantine/core';
import { contentLabels } from '@presshaus/shared/features/content/labels';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import type { Editor } from '../../kit/editor/use-editor';
import { attempt } from '../../kit/notify';
import { singleClick } from '../../kit/single-click';
import { labels } from './labels';
import { savedWhole } from './saved-whole';

export function VisibilityButton<Data extends { hidden: boolean }>({ editor }: { editor: Editor<Data> }): ReactNode {
  const t = useText();
  const { hidden } = editor.value;

  async function toggle(): Promise<void> {
    if (hidden && !(await savedWhole(editor))) return;
    editor.change((data) => ({ ...data, hidden: !hidden }));
    await editor.flush();
  }

  return (
    <Button
      variant={hidden ? 'filled' : 'default'}
      disabled={editor.readOnly}
      onClick={singleClick(() => attempt(toggle))}
    >
      {t(hidden ? contentLabels.publish : labels.hide)}
    </Button>
  );
}
