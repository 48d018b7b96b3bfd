import { Anchor, Badge, Button, CloseButton, FileButton, Group, Text } from '@mantine/core';
import { storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { Language, Text as Label } from '@presshaus/shared/kernel/labels';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { removeRecord, saveRecord } from '@presshaus/sync/replica/outbox';
import { IconPaperclip } from '@tabler/icons-react';
import { useRef, type DragEvent, type ReactNode } from 'react';
import { useUnsentFiles, useWhere, useWorkspace } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { download } from '../../kit/download';
import { kitLabels } from '../../kit/labels';
import { attempt, offerUndo } from '../../kit/notify';
import { Hint, Section } from '../../kit/page';
import { attachmentLabels as labels } from './labels';

function formatSize(bytes: number, language: Language): string {
  const kilobytes = Math.ceil(bytes / 1000);
  return kilobytes < 1000 ? `${kilobytes} KB` : `${formatNumber(bytes / 1e6, language, 1)} MB`;
}

/** The files of one record. Those that are added offline wait on the device. */
export function Attachments({ subject, title = labels.attachments }: { subject: string; title?: Label }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { replica, files } = useWorkspace();
  const rows = useWhere(storedFile, 'subject', subject);
  const unsent = useUnsentFiles();
  const resetChoice = useRef<() => void>(null);

  const add = (chosen: Iterable<File>): void => {
    for (const file of chosen) attempt(() => files.attach(subject, file));
    // Or else choosing the same file again, once it is mended, would do nothing.
    resetChoice.current?.();
  };
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    add(event.dataTransfer.files);
  };
  const open = async ({ name, hash }: StoredFile): Promise<void> =>
    download(name, await files.read(hash), 'application/octet-stream');
  const remove = async (row: Row<StoredFile>): Promise<void> => {
    await removeRecord(replica, storedFile, row);
    offerUndo(kitLabels.removed(row.data.name), () => saveRecord(replica, storedFile, row.id, null, row.data));
  };
  const addButton = (
    <FileButton multiple resetRef={resetChoice} onChange={add}>
      {(props) => (
        <Button variant="subtle" size="compact-sm" leftSection={<IconPaperclip size={15} />} {...props}>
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
            <Anchor component="button" type="button" truncate onClick={() => attempt(() => open(row.data))}>
              {row.data.name}
            </Anchor>
            {unsent.includes(row.data.hash) && <Badge color="yellow">{t(labels.unsent)}</Badge>}
            <Text size="xs" c="dimmed" ml="auto" className="figures">
              {formatSize(row.data.size, language)}
            </Text>
            <CloseButton
              size="sm"
              aria-label={t(labels.remove(row.data.name))}
              onClick={() => attempt(() => remove(row))}
            />
          </Group>
        ))}
      </Section>
    </div>
  );
}
