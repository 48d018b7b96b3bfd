import { Button } from '@mantine/core';
import { contentLabels } from '@presshaus/shared/features/content/labels';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import type { Editor } from '../../kit/editor/use-editor';
import { labels } from './labels';

export function VisibilityButton<Data extends { hidden: boolean }>({ editor }: { editor: Editor<Data> }): ReactNode {
  const t = useText();
  const { hidden } = editor.value;
  return (
    <Button
      variant={hidden ? 'filled' : 'default'}
      disabled={editor.readOnly}
      onClick={() => editor.change((data) => ({ ...data, hidden: !hidden }))}
    >
      {t(hidden ? contentLabels.publish : labels.hide)}
    </Button>
  );
}
