import { ActionIcon, Button, CloseButton, Group } from '@mantine/core';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { IconArrowDown, IconArrowUp, IconPlus } from '@tabler/icons-react';
import { useState, type DragEvent, type ReactNode } from 'react';
import { useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import type { FieldProps } from '../../kit/fields/field-props';
import { ChosenFile } from './chosen-file';
import { FieldFrame, type PickerLook } from './field-frame';
import { FilePicker, type FilePickerProps } from './file-picker';
import { fileLabels as labels } from './labels';

interface FileListProps<Entry> extends FieldProps<Entry[]>, PickerLook, Pick<FilePickerProps, 'kind'> {
  fileOf: (entry: Entry) => string;
  entryFor: (id: string) => Entry;
  /** An entry's own fields, such as a caption. */
  children?: (entry: Entry, index: number, set: (entry: Entry) => void) => ReactNode;
}

/** Files in an order, which is changed by dragging or with the arrows. */
export function FileListField<Entry>({ kind, fileOf, entryFor, children, ...field }: FileListProps<Entry>): ReactNode {
  const t = useText();
  const { view } = useWorkspace().replica;
  const { value, onChange } = field;
  const [isPicking, setPicking] = useState(false);
  const [dragged, setDragged] = useState<number>();
  const ids = value.map(fileOf);

  const move = (from: number, to: number): void => {
    const entry = value[from];
    if (entry !== undefined && to >= 0 && to < value.length) onChange(value.toSpliced(from, 1).toSpliced(to, 0, entry));
  };
  const dropOn = (index: number) => (event: DragEvent) => {
    if (dragged === undefined) return;
    event.preventDefault();
    if (event.type === 'drop' && !event.currentTarget.closest('fieldset:disabled')) move(dragged, index);
  };

  return (
    <FieldFrame field={field}>
      {value.map((entry, index) => {
        const id = fileOf(entry);
        const name = view.row(storedFile, id)?.data.name ?? String(index + 1);
        return (
          <div
            // Two people may have added the same file at once.
            key={ids.indexOf(id) === index ? id : index}
            className="chosen-file"
            role="group"
            aria-label={name}
            onDragOver={dropOn(index)}
            onDrop={dropOn(index)}
          >
            <Group
              gap={2}
              wrap="nowrap"
              draggable
              onDragStart={() => setDragged(index)}
              onDragEnd={() => setDragged(undefined)}
            >
              <ChosenFile id={id} />
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={t(labels.moveUp)}
                onClick={() => move(index, index - 1)}
              >
                <IconArrowUp size={16} />
              </ActionIcon>
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={t(labels.moveDown)}
                onClick={() => move(index, index + 1)}
              >
                <IconArrowDown size={16} />
              </ActionIcon>
              <CloseButton aria-label={t(labels.remove(name))} onClick={() => onChange(value.toSpliced(index, 1))} />
            </Group>
            {children?.(entry, index, (next) => onChange(value.with(index, next)))}
          </div>
        );
      })}
      <Button variant="default" mr="auto" leftSection={<IconPlus size={15} />} onClick={() => setPicking(true)}>
        {t(kind === 'picture' ? labels.addPictures : labels.addFiles)}
      </Button>
      {isPicking && (
        <FilePicker
          kind={kind}
          multiple
          onPick={(picked) => onChange([...value, ...picked.filter((id) => !ids.includes(id)).map(entryFor)])}
          onClose={() => setPicking(false)}
        />
      )}
    </FieldFrame>
  );
}
