import { Button, Group, NativeSelect } from '@mantine/core';
import type { Text } from '@presshaus/shared/kernel/labels';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useIsLoading } from '../../data/hooks';
import { useText } from '../../data/language';
import { kitLabels } from '../labels';
import { EmptyCard, Hint, Page } from '../page';
import { ExportMenu } from './export-menu';
import { ListTable, type ListTableProps } from './list-table';
import { SearchInput } from './search-input';
import type { SheetColumn } from './spreadsheet';
import type { List } from './use-list';

interface ListPageProps<Item> extends Pick<ListTableProps<Item>, 'columns' | 'pathOf' | 'selection'> {
  title: Text;
  list: List<Item>;
  /** What to do next while there is nothing yet. */
  emptyHint: Text;
  create?: { label: Text; path: string };
  /** The choices of the status filter. */
  statuses?: Readonly<Record<string, Text>>;
  /** Links to related lists, above the search field. */
  tabs?: ReactNode;
  /** Beside the button for a new record. */
  actions?: ReactNode;
  /** Beside the search field. */
  filters?: ReactNode;
  /** Beside the number of entries. */
  summary?: ReactNode;
  /** The columns of its export, where they are more than those shown. */
  sheet?: readonly SheetColumn<Item>[] | undefined;
  /** Of the exported file, in place of the title. */
  fileName?: string;
  /** Dialogs that open over the list. */
  children?: ReactNode;
}

export function ListPage<Item>({
  title,
  list,
  emptyHint,
  create,
  statuses,
  tabs,
  actions,
  filters,
  summary,
  sheet,
  fileName,
  children,
  ...table
}: ListPageProps<Item>): ReactNode {
  const t = useText();
  const isLoading = useIsLoading();
  const choices = Object.entries({ '': kitLabels.all, ...statuses }).map(([value, label]) => ({
    value,
    label: t(label),
  }));

  return (
    <Page
      title={t(title)}
      actions={
        <>
          {actions}
          {create && (
            <Button component={Link} to={create.path} leftSection={<IconPlus size={16} />}>
              {t(create.label)}
            </Button>
          )}
        </>
      }
    >
      {tabs}
      <Group gap="xs">
        <SearchInput flex="1 1 120px" value={list.filters.fuzzy} onChange={(fuzzy) => list.filter({ fuzzy })} />
        {statuses && (
          <NativeSelect
            aria-label={t(kitLabels.status)}
            data={choices}
            value={list.filters.status}
            onChange={(event) => list.filter({ status: event.target.value })}
          />
        )}
        {filters}
        <Group ml="auto" gap="xs" wrap="nowrap">
          <Group role="status" gap="0 16px" justify="end">
            <Hint>{t(kitLabels.count(list.items.length))}</Hint>
            {summary && <Hint>{summary}</Hint>}
          </Group>
          <ExportMenu
            name={fileName ?? t(title)}
            items={table.selection?.items.length ? table.selection.items : list.items}
            columns={table.columns}
            sheet={sheet}
          />
        </Group>
      </Group>
      {list.items.length > 0 ? (
        <ListTable label={t(title)} items={list.items} {...table} />
      ) : (
        <EmptyCard>
          <Hint>{t(isLoading ? kitLabels.stillLoading : list.isEmpty ? emptyHint : kitLabels.noMatch)}</Hint>
          {!list.isEmpty && (
            <Button variant="default" onClick={() => list.filter()}>
              {t(kitLabels.clearFilters)}
            </Button>
          )}
        </EmptyCard>
      )}
      {children}
    </Page>
  );
}
