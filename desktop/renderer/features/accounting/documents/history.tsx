import { Group, Stack, Text } from '@mantine/core';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Mark } from '@presshaus/shared/kernel/entity';
import type { Text as Label } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { latestFirst } from '../../../kit/list/use-list';
import { Section } from '../../../kit/page';
import { documentLabels } from './labels';

export interface HistoryStep {
  what: Label;
  mark: Mark;
}

/** Who did what. Every step is read from a record that cannot be changed, so there is no log that could disagree. */
export function History({ steps }: { steps: readonly HistoryStep[] }): ReactNode {
  const t = useText();
  return (
    <Section title={t(documentLabels.history)}>
      <Stack gap={4}>
        {steps
          .toSorted((a, b) => latestFirst(b.mark.at, a.mark.at))
          .map(({ what, mark }, index) => (
            <Group key={index} justify="space-between" gap="0 16px">
              {t(what)}
              <Text size="xs" c="dimmed">
                {mark.name}, {formatInstant(mark.at)}
              </Text>
            </Group>
          ))}
      </Stack>
    </Section>
  );
}
