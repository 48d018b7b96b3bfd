import { Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { filterByWords } from '../../../kit/fields/record-fields';
import { stockScreenLabels as labels } from './labels';
import { useStockList } from './use-stock-list';

interface StockedProductFieldProps {
  value: string | null;
  onChange: (id: string | null, title: string) => void;
}

/** Offers only what has a stock: a variant, not its parent, and no carton. Picking it again takes it off. */
export function StockedProductField({ value, onChange }: StockedProductFieldProps): ReactNode {
  const t = useText();
  const data = useStockList().map(({ id, data: { title } }) => ({ value: id, label: title }));
  return (
    <Select
      label={t(labels.intoStock)}
      placeholder={t(labels.noStock)}
      searchable
      filter={filterByWords}
      {...{ data, value }}
      onChange={(id) => onChange(id, data.find((each) => each.value === id)?.label ?? '')}
    />
  );
}
