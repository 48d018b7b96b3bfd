import { Group, Progress, Text } from '@mantine/core';
import { formatFileSize, MEGABYTE } from '@presshaus/shared/features/files/file-size';
import { fileLabels } from '@presshaus/shared/features/files/labels';
import { quota, QUOTA_ID, usageOf } from '@presshaus/shared/features/files/quota';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import type { ReactNode } from 'react';
import { useRow, useRows } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { fileLabels as labels } from './labels';

const NEARLY_FULL = 90;

export function QuotaMeter(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { total, used } = usageOf(useRow(quota, QUOTA_ID), useRows(storedFile));
  const percent = used >= total ? 100 : Math.round((used / total) * 100);
  return (
    <Group gap="xs" wrap="nowrap">
      <Progress
        w={80}
        flex="none"
        value={percent}
        color={percent >= NEARLY_FULL ? 'red' : undefined}
        aria-label={t(fileLabels.quota)}
      />
      <Text size="xs" c="dimmed">
        {t(labels.usage(formatFileSize(used, language), formatNumber(total / MEGABYTE, language)))}
      </Text>
    </Group>
  );
}
