import { Badge, Button } from '@mantine/core';
import { isInUse } from '@presshaus/shared/features/accounting/master-data/in-use';
import { numberOf } from '@presshaus/shared/features/accounting/master-data/running-number';
import type { ReactNode } from 'react';
import { useReplica } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { EditorPage } from '../../../kit/editor/editor-page';
import type { Editor } from '../../../kit/editor/use-editor';
import { kitLabels } from '../../../kit/labels';
import { Notice, type PageProps } from '../../../kit/page';
import { paths } from '../../paths';
import { archiveLabels, kindLabels, labels } from './labels';

interface MasterPageProps<Data extends object> extends Pick<PageProps, 'note' | 'actions' | 'children'> {
  editor: Editor<Data>;
  kind: keyof typeof kindLabels;
  below?: ReactNode;
}

/** The editor of a record that documents refer to. While they do, removing it archives it. */
export function MasterPage<Data extends { archived: boolean }>({
  editor,
  kind,
  children,
  ...page
}: MasterPageProps<Data>): ReactNode {
  const t = useText();
  const isUsed = useReplica(({ model }) => isInUse(model, editor.id));
  const setArchived = (archived: boolean): void => editor.change((data) => ({ ...data, archived }));
  const bringBack = (
    <Button
      size="xs"
      variant="default"
      onClick={() =>
        editor.change((data) => ({ ...data, archived: false, ...('merged_into' in data && { merged_into: null }) }))
      }
    >
      {t(kitLabels.unarchive)}
    </Button>
  );
  return (
    <EditorPage
      {...page}
      editor={editor}
      title={editor.entity.title(editor.value) || t(kindLabels[kind].create)}
      back={paths.masterList(kind)}
      pathOf={(id) => paths.masterRecord(kind, id)}
      width="narrow"
      archive={isUsed ? () => setArchived(true) : undefined}
    >
      {editor.value.archived && <Notice action={bringBack}>{t(archiveLabels.archived)}</Notice>}
      {children}
    </EditorPage>
  );
}

export function NumberBadge({ id }: { id: string }): ReactNode {
  const t = useText();
  return <Badge color="gray">{useReplica(({ model }) => numberOf(model, id)) ?? t(labels.numberPending)}</Badge>;
}
