import { Badge } from '@mantine/core';
import type { Entity, Row } from '@presshaus/shared/kernel/entity';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { kitLabels } from '../../../kit/labels';
import { LinkTabs, type Tab } from '../../../kit/link-tabs';
import { ListPage } from '../../../kit/list/list-page';
import type { Column } from '../../../kit/list/list-table';
import type { SheetColumn } from '../../../kit/list/spreadsheet';
import { searchTextOfRow, useList, type ListRules } from '../../../kit/list/use-list';
import { paths } from '../../paths';
import { archiveLabels, kindLabels } from './labels';

type Kind = keyof typeof kindLabels;

export const tabsOf = (...kinds: Kind[]): Tab[] =>
  kinds.map((kind) => ({ label: kindLabels[kind].list, to: paths.masterList(kind) }));

export const byName = new Intl.Collator('de', { numeric: true });

interface MasterListProps<Data> {
  entity: Entity<Data, unknown>;
  kind: Kind;
  tabs: readonly Tab[];
  columns: readonly Column<Row<Data>>[];
  /** More to search in than the record's own fields. Keep it the same function for as long as its answers hold. */
  alsoSearch?: (row: Row<Data>) => string;
  sheet?: readonly SheetColumn<Row<Data>>[];
  actions?: ReactNode;
}

/** By name, with the archived ones at the end. */
export function MasterList<Data extends { archived: boolean }>({
  entity,
  kind,
  tabs,
  columns,
  alsoSearch,
  sheet,
  actions,
}: MasterListProps<Data>): ReactNode {
  const t = useText();
  const rules = useMemo(
    (): ListRules<Row<Data>> => ({
      name: kind,
      searchText: (row) => `${searchTextOfRow(entity, row)} ${alsoSearch?.(row) ?? ''}`,
      compare: (a, b) =>
        Number(a.data.archived) - Number(b.data.archived) || byName.compare(entity.title(a.data), entity.title(b.data)),
      status: ({ data }) => (data.archived ? 'archived' : 'active'),
    }),
    [entity, kind, alsoSearch],
  );
  const status: Column<Row<Data>> = {
    label: kitLabels.status,
    width: '96px',
    cell: ({ data }) => data.archived && <Badge color="gray">{t(archiveLabels.archived)}</Badge>,
  };
  return (
    <ListPage
      title={kindLabels[kind].list}
      list={useList(useRows(entity), rules)}
      statuses={archiveLabels}
      emptyHint={kindLabels[kind].empty}
      create={{ label: kindLabels[kind].create, path: paths.masterRecord(kind) }}
      pathOf={({ id }) => paths.masterRecord(kind, id)}
      tabs={<LinkTabs tabs={tabs} />}
      actions={actions}
      sheet={sheet}
      columns={[...columns, status]}
    />
  );
}
