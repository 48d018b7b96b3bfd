import { SimpleGrid } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { TextField } from '../../kit/fields/basic-fields';

interface EntryTextsProps<Key extends string, Entry> {
  labels: Record<Key, Text>;
  entry: Entry;
  set: (entry: Entry) => void;
  problemAt: (key: string) => Text | undefined;
}

/** The German and the English words beside one file of a list. */
export function EntryTexts<Key extends string, Entry extends Record<Key, string>>({
  labels,
  entry,
  set,
  problemAt,
}: EntryTextsProps<Key, Entry>): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing={6} mt={6}>
      {(Object.entries(labels) as [Key, Text][]).map(([key, label]) => (
        <TextField
          key={key}
          hideLabel
          label={label}
          placeholder={label}
          value={entry[key]}
          problem={problemAt(key)}
          onChange={(words) => set({ ...entry, [key]: words })}
        />
      ))}
    </SimpleGrid>
  );
}
