import { Button, CloseButton, Group, Input } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../../data/language';
import { kitLabels } from '../labels';
import type { FieldProps } from './field-props';

export interface RowProps<Entry> {
  entry: Entry;
  /** It was just added, so its first field should take the focus. */
  isNew: boolean;
  set: (changes: Partial<Entry>) => void;
  problemAt: (key: string) => Text | undefined;
  field: <Key extends keyof Entry & string>(key: Key, label: Text) => FieldProps<Entry[Key]>;
}

interface RowsFieldProps<Entry> extends FieldProps<Entry[]> {
  /** For a path below the list, such as `2.price`. */
  problemAt: (path: string) => Text | undefined;
  addLabel: Text;
  blank: () => Entry;
  /** On a wide screen each row is one line, so the first row's labels serve for all. */
  oneLine?: boolean;
  children: (row: RowProps<Entry>) => ReactNode;
}

/** A short list inside a record, such as contacts or price tiers. */
export function RowsField<Entry extends { uuid: string }>({
  label,
  value,
  onChange,
  problem,
  problemAt,
  addLabel,
  blank,
  oneLine,
  children,
}: RowsFieldProps<Entry>): ReactNode {
  const t = useText();
  const [added, setAdded] = useState<string>();
  const add = (): void => {
    const entry = blank();
    setAdded(entry.uuid);
    onChange([...value, entry]);
  };
  const propsOf = (entry: Entry, index: number): RowProps<Entry> => {
    const set = (changes: Partial<Entry>): void => onChange(value.with(index, { ...entry, ...changes }));
    const problemOf = (key: string): Text | undefined => problemAt(`${index}.${key}`);
    return {
      ...{ entry, set, isNew: entry.uuid === added, problemAt: problemOf },
      field: (key, name) => ({
        label: name,
        value: entry[key],
        onChange: (next) => set({ ...entry, [key]: next }),
        problem: problemOf(key),
      }),
    };
  };

  return (
    <>
      {value.map((entry, index) => (
        <Group
          key={entry.uuid}
          role="group"
          aria-label={`${t(label)} ${index + 1}`}
          className="field-row"
          data-one-line={oneLine}
          align="start"
          gap="xs"
          wrap="nowrap"
        >
          <div style={{ flex: 1, minWidth: 0 }}>{children(propsOf(entry, index))}</div>
          <CloseButton
            className="row-remove"
            aria-label={t(kitLabels.removeRow)}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </Group>
      ))}
      {problem && <Input.Error>{t(problem)}</Input.Error>}
      <Button variant="subtle" size="compact-sm" mr="auto" leftSection={<IconPlus size={15} />} onClick={add}>
        {t(addLabel)}
      </Button>
    </>
  );
}
