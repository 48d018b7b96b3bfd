import { Anchor, Button, CloseButton, FileButton, Group, Text } from '@mantine/core';
import { formatFileSize } from '@presshaus/shared/features/files/file-size';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import type { Text as Label } from '@presshaus/shared/kernel/labels';
import { IconPaperclip } from '@tabler/icons-react';
import { useRef, type DragEvent, type ReactNode } from 'react';
import { useWhere, useWorkspace } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { attempt } from '../../kit/notify';
import { Hint, Section, sectionButton } from '../../kit/page';
import { removeFiles, saveOriginal } from './file-actions';
import { attachmentLabels as labels, fileLabels } from './labels';
import { UploadBadge, UploadStatus } from './uploads';
import { useAddFiles } from './use-add-files';

/** The files of one record. Those that are added offline wait on the device. */
export function Attachments({ subject, title = labels.attachments }: { subject: string; title?: Label }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const workspace = useWorkspace();
  const rows = useWhere(storedFile, 'subject', subject);
  const adder = useAddFiles({ subject });
  const resetChoice = useRef<() => void>(null);

  const add = (chosen: File[]): void => {
    attempt(() => adder.add(chosen));
    // Or else choosing the same file again, once it is mended, would do nothing.
    resetChoice.current?.();
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    add([...event.dataTransfer.files]);
  };
  const addButton = (
    <FileButton multiple resetRef={resetChoice} onChange={add}>
      {(props) => (
        <Button {...sectionButton} loading={adder.left > 0} leftSection={<IconPaperclip size={15} />} {...props}>
          {t(labels.add)}
        </Button>
      )}
    </FileButton>
  );

  return (
    <div onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Section title={t(title)} actions={addButton}>
        {rows.length === 0 && <Hint>{t(labels.dropHint)}</Hint>}
        {rows.map((row) => (
          <Group key={row.id} gap="xs" wrap="nowrap">
            <Anchor
              component="button"
              type="button"
              truncate
              onClick={() => attempt(() => saveOriginal(workspace, row.data))}
            >
              {row.data.name}
            </Anchor>
            <UploadBadge hash={row.data.hash} />
            <Text size="xs" c="dimmed" ml="auto" className="figures">
              {formatFileSize(row.data.size, language)}
            </Text>
            <CloseButton
              size="sm"
              aria-label={t(fileLabels.remove(row.data.name))}
              onClick={() => attempt(() => removeFiles(workspace, [row]))}
            />
          </Group>
        ))}
        <UploadStatus only={rows.map(({ id }) => id)} />
      </Section>
    </div>
  );
}
