import { Group, Text } from '@mantine/core';
import { isPublicFile } from '@presshaus/shared/features/files/picture';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import type { ReactNode } from 'react';
import { useRow } from '../../data/hooks';
import { useText } from '../../data/language';
import { fileLabels as labels } from './labels';
import { Thumbnail } from './thumbnail';
import { UploadBadge } from './uploads';

/** A file inside a form. It says so if visitors will not get it. */
export function ChosenFile({ id }: { id: string }): ReactNode {
  const t = useText();
  const file = useRow(storedFile, id)?.data;
  return (
    <Group gap="sm" wrap="nowrap" flex={1} miw={0}>
      <Thumbnail file={file} width={72} />
      <div style={{ minWidth: 0 }}>
        <Text size="sm" fw={500} truncate>
          {file?.name}
        </Text>
        {!(file && isPublicFile(file)) && (
          <Text size="xs" c="var(--mantine-color-error)">
            {t(file ? labels.hiddenFromVisitors : labels.isGone)}
          </Text>
        )}
        {file && <UploadBadge hash={file.hash} />}
      </div>
    </Group>
  );
}
