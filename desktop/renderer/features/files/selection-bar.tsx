import { Button, CloseButton, Group, Text } from '@mantine/core';
import { tagsOf } from '@presshaus/shared/features/files/browsing';
import { gallery } from '@presshaus/shared/features/files/gallery';
import { fileFields } from '@presshaus/shared/features/files/labels';
import { isPicture } from '@presshaus/shared/features/files/picture';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { newId } from '@presshaus/shared/kernel/ids';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useActor, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { Confirm } from '../../kit/dialog';
import { TagsField } from '../../kit/fields/tags-field';
import { kitLabels } from '../../kit/labels';
import type { Selection } from '../../kit/list/use-selection';
import { attempt } from '../../kit/notify';
import { removeFiles } from './file-actions';
import { fileLabels as labels } from './labels';
import { filePaths } from './paths';
import type { FileRow, Library } from './use-library';
import { ConfirmRemoval, usesOf } from './uses';

function TagDialog({ rows, known, onClose }: { rows: FileRow[]; known: string[]; onClose: () => void }): ReactNode {
  const t = useText();
  const { replica } = useWorkspace();
  const [tags, setTags] = useState<string[]>([]);
  const save = async (): Promise<void> => {
    for (const { id, data } of rows)
      await saveRecord(replica, storedFile, id, data, { ...data, tags: [...new Set([...data.tags, ...tags])] });
  };
  return (
    <Confirm action={t(labels.addTags)} onConfirm={save} onClose={onClose}>
      <TagsField label={fileFields.tags} value={tags} onChange={setTags} suggestions={known} autoFocus />
    </Confirm>
  );
}

/** What can be done with several files at once. */
export function SelectionBar({ selection, library }: { selection: Selection<FileRow>; library: Library }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const [workspace, actor] = [useWorkspace(), useActor()];
  const [dialog, setDialog] = useState<'tags' | 'remove'>();
  const rows = selection.items;
  if (rows.length === 0) return null;

  const close = (): void => setDialog(undefined);
  const remove = (): Promise<void> => removeFiles(workspace, rows).finally(selection.clear);
  const isUsed = (): boolean => rows.some(({ id }) => usesOf(workspace.replica, id).length > 0);
  const makeGallery = async (): Promise<void> => {
    const id = newId();
    const data = { title: t(labels.newGallery), pictures: rows.map((row) => ({ file: row.id })) };
    await saveRecord(workspace.replica, gallery, id, null, data);
    await navigate(filePaths.gallery(id));
  };

  return (
    <Group className="card selection-bar" gap="xs" p="xs" role="group" aria-label={t(labels.selection)}>
      <CloseButton aria-label={t(labels.clearSelection)} onClick={selection.clear} />
      <Text size="sm" fw={500} mr="auto">
        {t(labels.count(rows.length))}
      </Text>
      {rows.length < library.items.length && (
        <Button size="xs" variant="subtle" onClick={() => selection.set(library.items, true)}>
          {t(kitLabels.selectAll)}
        </Button>
      )}
      {rows.every((row) => mayWrite(actor, 'update', storedFile, row)) && (
        <Button size="xs" variant="default" onClick={() => setDialog('tags')}>
          {t(labels.addTags)}
        </Button>
      )}
      {rows.every(({ data }) => isPicture(data) && data.subject === null) && (
        <Button size="xs" variant="default" onClick={() => attempt(makeGallery)}>
          {t(labels.makeGallery)}
        </Button>
      )}
      <Button size="xs" variant="default" onClick={() => (isUsed() ? setDialog('remove') : attempt(remove))}>
        {t(kitLabels.remove)}
      </Button>
      {dialog === 'tags' && <TagDialog rows={rows} known={tagsOf(library.all)} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmRemoval
          records={rows.map(({ id, data }) => ({ id, title: data.name }))}
          onConfirm={remove}
          onClose={close}
        />
      )}
    </Group>
  );
}
