import { Table } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { useText } from '../data/language';
import { kitLabels } from './labels';
import { Hint } from './page';

export interface SmallColumn<Item> {
  label?: Text;
  align?: 'end';
  /** Left out on a phone. */
  wideOnly?: boolean;
  cell: (item: Item) => ReactNode;
}

interface SmallTableProps<Item> {
  items: readonly Item[];
  keyOf: (item: Item) => string;
  columns: readonly SmallColumn<Item>[];
}

/** For a few rows inside a page. A list that can grow long belongs in a `ListPage`. */
export function SmallTable<Item>({ items, keyOf, columns }: SmallTableProps<Item>): ReactNode {
  const t = useText();
  if (items.length === 0) return <Hint>{t(kitLabels.noMatch)}</Hint>;
  return (
    <div style={{ overflowX: 'auto' }} tabIndex={0}>
      <Table>
        <Table.Thead>
          <Table.Tr>
            {columns.map(({ label, align, wideOnly }, index) => (
              <Table.Th
                key={index}
                component={label ? 'th' : 'td'}
                ta={align}
                data-wide-only={wideOnly}
                c="dimmed"
                fz="xs"
                fw={560}
              >
                {label && t(label)}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {items.map((item) => (
            <Table.Tr key={keyOf(item)}>
              {columns.map(({ align, wideOnly, cell }, index) => (
                <Table.Td key={index} ta={align} data-wide-only={wideOnly} className={align && 'figures'}>
                  {cell(item)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
