import { Button, FileButton, Stack } from '@mantine/core';
import { Dropzone } from '@mantine/dropzone';
import { PICTURE_TYPES } from '@presshaus/shared/features/files/picture';
import { IconUpload } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { useText } from '../../data/language';
import { fileLabels as labels } from './labels';

interface DropAreaProps {
  onFiles: (files: File[]) => void;
  /** Reaches down the whole window, however little it holds. */
  tall?: boolean;
  children: ReactNode;
}

/** Takes the files, and the folders of files, that are dropped on its content. */
export function DropArea({ onFiles, tall, children }: DropAreaProps): ReactNode {
  const t = useText();
  return (
    <Dropzone
      unstyled
      className="drop-area"
      mih={tall ? 'calc(100dvh - 220px)' : undefined}
      data-hint={t(labels.dropNow)}
      activateOnClick={false}
      activateOnKeyboard={false}
      enablePointerEvents
      dragEventsBubbling={false}
      inputProps={{ hidden: true, 'aria-hidden': true }}
      onDrop={onFiles}
    >
      <Stack>{children}</Stack>
    </Dropzone>
  );
}

interface ChooseFilesProps {
  onFiles: (files: File[]) => void;
  label: string;
  multiple?: boolean;
  picturesOnly?: boolean;
  loading?: boolean;
  variant?: 'default';
}

export function ChooseFiles({ onFiles, label, multiple = true, picturesOnly, ...look }: ChooseFilesProps): ReactNode {
  const reset = useRef<() => void>(null);
  const choose = (chosen: File[] | File | null): void => {
    if (chosen) onFiles([chosen].flat());
    // Or else choosing the same file again, once it is mended, would do nothing.
    reset.current?.();
  };
  return (
    <FileButton
      multiple={multiple}
      resetRef={reset}
      accept={picturesOnly ? PICTURE_TYPES.join() : undefined}
      onChange={choose}
    >
      {(props) => (
        <Button leftSection={<IconUpload size={16} />} {...look} {...props}>
          {label}
        </Button>
      )}
    </FileButton>
  );
}
