import { Group, Text } from '@mantine/core';
import type { Progress } from '@presshaus/shared/features/production/progress';
import { quantityInWords } from '@presshaus/shared/features/production/wording';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import { IconBottle, IconCheck, IconNote } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../data/language';
import { Section } from '../../kit/page';
import { cellarLabels, labels } from './labels';

/** What the cellar has reported, for the office to read. */
export function ProgressSummary({ progress: { steps, quantities, notes } }: { progress: Progress }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const lines = [
    ...steps.flatMap(({ title, ticks: [row] }) =>
      row ? { row, Icon: IconCheck, words: title || t(cellarLabels.done) } : [],
    ),
    ...quantities.map((row) => ({ row, Icon: IconBottle, words: quantityInWords(row.data, language) })),
    ...notes.map((row) => ({ row, Icon: IconNote, words: row.data.text })),
  ];
  if (lines.length === 0) return null;
  return (
    <Section title={t(labels.fromCellar)}>
      {lines.map(({ row, Icon, words }) => (
        <Group key={row.id} gap="xs" align="start" wrap="nowrap">
          <Icon size={17} style={{ flex: 'none', marginTop: 2 }} />
          <Group flex={1} justify="space-between" gap="0 var(--mantine-spacing-xs)">
            <span className="production-text">{words}</span>
            <Text span size="xs" c="dimmed">
              {row.created.name}, {formatInstant(row.data.at)}
            </Text>
          </Group>
        </Group>
      ))}
    </Section>
  );
}
