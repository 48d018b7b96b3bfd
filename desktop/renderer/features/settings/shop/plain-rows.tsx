import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import type { FieldProps } from '../../../kit/fields/field-props';
import { RowsField, type RowProps } from '../../../kit/fields/rows-field';

interface PlainRowsProps<Entry> extends FieldProps<Entry[]> {
  problemAt: (path: string) => Text | undefined;
  addLabel: Text;
  blank: Entry;
  oneLine?: boolean;
  children: (row: RowProps<Entry & { uuid: string }>) => ReactNode;
}

/** A `RowsField` for entries that have no `uuid`, such as tiers. */
export function PlainRows<Entry extends object>({ value, onChange, blank, ...rows }: PlainRowsProps<Entry>): ReactNode {
  return (
    <RowsField<Entry & { uuid: string }>
      {...rows}
      value={value.map((entry, index) => ({ ...entry, uuid: String(index) }))}
      onChange={(next) => onChange(next.map(({ uuid, ...entry }) => entry as Entry))}
      blank={() => ({ ...blank, uuid: String(value.length) })}
    />
  );
}
