import { Table } from '@mantine/core';
import { useViewportSize } from '@mantine/hooks';
import type { Text } from '@presshaus/shared/kernel/labels';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useText } from '../data/language';
import { kitLabels } from './labels';
import { Hint } from './page';
import { useIsPhone } from './use-is-phone';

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

/**
 * For a few rows inside a page. A list that can grow long belongs in a `ListPage`.
 * Where a phone is too narrow for it, each cell gets a line of its own: an amount that is cut off reads as another.
 */
export function SmallTable<Item>({ items, keyOf, columns }: SmallTableProps<Item>): ReactNode {
  const t = useText();
  const box = useRef<HTMLDivElement>(null);
  const isPhone = useIsPhone();
  const { width } = useViewportSize();
  const [tooNarrow, setTooNarrow] = useState<number>();
  useLayoutEffect(() => {
    if (isPhone && box.current && box.current.scrollWidth > box.current.clientWidth) setTooNarrow(width);
  }, [isPhone, width, items, columns]);

  if (items.length === 0) return <Hint>{t(kitLabels.noMatch)}</Hint>;
  return (
    <div ref={box} className="small-table" data-stacked={tooNarrow === width || undefined} tabIndex={0}>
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
              {columns.map(({ label, align, wideOnly, cell }, index) => (
                <Table.Td
                  key={index}
                  ta={align}
                  data-label={label && t(label)}
                  data-wide-only={wideOnly}
                  className={align && 'figures'}
                >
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
