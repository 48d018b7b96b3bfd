import { Badge, Button, Group, UnstyledButton } from '@mantine/core';
import { isPicture, isPublicFile } from '@presshaus/shared/features/files/picture';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { Dialog } from '../../kit/dialog';
import { attempt, notifyProblem } from '../../kit/notify';
import { ChooseFiles, DropArea } from './drop-area';
import { FileGrid } from './file-grid';
import { fileLabels as labels } from './labels';
import { UploadStatus } from './uploads';
import { useAddFiles } from './use-add-files';
import { shelf, useLibrary } from './use-library';

const shelves = {
  picture: shelf('picture-picker', (file) => isPublicFile(file) && isPicture(file)),
  file: shelf('file-picker', isPublicFile),
};

export interface FilePickerProps {
  kind: keyof typeof shelves;
  multiple?: boolean;
  /** The ids in the order in which they were picked. The dialog closes after it. */
  onPick: (ids: [string, ...string[]]) => void;
  onClose: () => void;
}

/** Offers the files that visitors may see. A file that is uploaded here is picked by that. */
export function FilePicker({ kind, multiple = false, onPick, onClose }: FilePickerProps): ReactNode {
  const t = useText();
  const { view } = useWorkspace().replica;
  const library = useLibrary(shelves[kind]);
  const picturesOnly = kind === 'picture';
  const adder = useAddFiles({ subject: null, picturesOnly });
  const [picked, setPicked] = useState<string[]>([]);

  const finish = (): void => {
    const [first, ...rest] = picked;
    if (first) onPick([first, ...rest]);
    onClose();
  };
  // In an effect, so that an upload that took a while reaches the form as it is by then.
  const finishNow = useEffectEvent(finish);
  useEffect(() => (!multiple && picked.length > 0 ? finishNow() : undefined), [multiple, picked]);

  const isOnOffer = (id: string): boolean => {
    const file = view.row(storedFile, id)?.data;
    if (file && !isPublicFile(file)) notifyProblem(t(labels.notForVisitors(file.name)));
    return file !== undefined && isPublicFile(file);
  };
  const upload = (files: File[]): void => {
    if (!multiple && files.length > 1) return notifyProblem(t(labels.onlyOne));
    attempt(async () => {
      const ids = (await adder.add(files)).filter(isOnOffer);
      library.filter();
      setPicked((before) => [...new Set([...before, ...ids])]);
    });
  };
  const toggle = (id: string): void =>
    setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  const [one, many] = picturesOnly ? [labels.pickPicture, labels.pickPictures] : [labels.pickFile, labels.pickFiles];

  return (
    <Dialog title={t(multiple ? many : one)} onClose={onClose} size={980}>
      <DropArea onFiles={upload}>
        <FileGrid
          library={library}
          opener={({ id, data }) => (
            <UnstyledButton
              className="list-link"
              aria-pressed={multiple ? picked.includes(id) : undefined}
              onClick={() => toggle(id)}
            >
              {data.name}
            </UnstyledButton>
          )}
          corner={({ id }) =>
            picked.includes(id) && (
              <Badge size="lg" variant="filled">
                {picked.indexOf(id) + 1}
              </Badge>
            )
          }
        >
          <UploadStatus only={picked} />
        </FileGrid>
      </DropArea>
      <Group gap="xs" justify="space-between" className="picker-actions">
        <ChooseFiles
          variant="default"
          label={t(labels.upload)}
          loading={adder.left > 0}
          onFiles={upload}
          {...{ multiple, picturesOnly }}
        />
        {multiple && (
          <Button disabled={picked.length === 0} onClick={finish}>
            {t(labels.take(picked.length))}
          </Button>
        )}
      </Group>
    </Dialog>
  );
}
