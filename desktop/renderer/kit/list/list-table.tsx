import type { Text } from '@presshaus/shared/kernel/labels';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useText } from '../../data/language';
import { kitLabels } from '../labels';
import { useIsPhone } from '../use-is-phone';
import type { Selection } from './use-selection';

export interface Column<Item> {
  label: Text;
  /** A grid track, such as `120px` or `2fr`. */
  width: string;
  align?: 'end';
  /** Left out on a phone. */
  wideOnly?: boolean;
  cell(item: Item): ReactNode;
}

export interface ListTableProps<Item> {
  label: string;
  items: readonly Item[];
  /** The first one carries the link. */
  columns: readonly Column<Item>[];
  pathOf: (item: Item) => string;
  /** Adds a box to tick in each row. */
  selection?: Selection<Item>;
}

const ROW_HEIGHT = 44;
const TWO_LINE_HEIGHT = 56;

const tracks = (columns: readonly { width: string }[]): string =>
  columns.map(({ width }) => `minmax(0, ${width})`).join(' ');

/** Renders only the rows in view, so its speed does not depend on their number. */
export function ListTable<Item>({ label, items, columns, pathOf, selection }: ListTableProps<Item>): ReactNode {
  const t = useText();
  const scroller = useRef<HTMLDivElement>(null);
  const isPhone = useIsPhone();
  const kept = columns.filter(({ wideOnly }) => !wideOnly);
  // A phone has no room for three columns of words, so the middle one goes under the first.
  const below = isPhone ? kept.slice(1, -1).find(({ align }) => !align) : undefined;
  const height = below ? TWO_LINE_HEIGHT : ROW_HEIGHT;
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 8,
  });
  useLayoutEffect(() => rows.measure(), [rows, height]);
  const visible = rows.getVirtualItems();
  const box = selection ? [{ width: '18px' }] : [];
  const beside = below ? [{ width: '1fr' }, ...kept.slice(1).filter((column) => column !== below)] : kept;
  const shown = isPhone ? beside : columns;
  const grid = {
    '--columns': tracks([...box, ...shown]),
    '--row-height': `${height}px`,
    '--first-column': box.length + 1,
  };
  const tickBox = (role: string, name: string, ticked: boolean, those: readonly Item[]): ReactNode => (
    <div role={role} className="list-box">
      <input type="checkbox" aria-label={name} checked={ticked} onChange={() => selection?.set(those, !ticked)} />
    </div>
  );
  const layoutOf = (column: Column<Item>): object => ({
    'data-align': column.align,
    'data-wide-only': column.wideOnly,
    'data-line': below && (column === below ? 2 : column === columns[0] ? 1 : undefined),
  });

  return (
    <div
      ref={scroller}
      className="card list-scroller"
      role="table"
      aria-label={label}
      aria-rowcount={items.length + 1}
      style={grid as CSSProperties}
    >
      <div className="list-row list-head" role="row" aria-rowindex={1}>
        {selection && tickBox('columnheader', t(kitLabels.selectAll), selection.items.length === items.length, items)}
        {columns.map((column) => (
          <div key={column.label.en} role="columnheader" {...layoutOf(column)}>
            {t(column.label)}
          </div>
        ))}
      </div>
      <div role="rowgroup" style={{ height: rows.getTotalSize(), paddingTop: visible[0]?.start }}>
        {visible.map(({ index }) => {
          const item = items[index] as Item;
          return (
            <div key={pathOf(item)} className="list-row" role="row" aria-rowindex={index + 2}>
              {selection && tickBox('cell', t(kitLabels.select(selection.nameOf(item))), selection.has(item), [item])}
              {columns.map((column, position) => (
                <div key={column.label.en} role="cell" {...layoutOf(column)}>
                  {position > 0 ? (
                    column.cell(item)
                  ) : (
                    <Link className="list-link" to={pathOf(item)}>
                      {column.cell(item)}
                    </Link>
                  )}
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}
