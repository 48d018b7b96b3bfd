import { Button, NativeSelect } from '@mantine/core';
import { newsletterFields as fields, subscriberStateLabels } from '@presshaus/shared/features/newsletter/labels';
import { mailingList, nameOfSubscriber, subscriber } from '@presshaus/shared/features/newsletter/subscriber';
import { listCell } from '@presshaus/shared/tables/cells';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { kitLabels } from '../../kit/labels';
import { ListPage } from '../../kit/list/list-page';
import type { SheetColumn } from '../../kit/list/spreadsheet';
import { latestFirst, searchTextOfRow, useList, type ListRules } from '../../kit/list/use-list';
import { labels } from './labels';
import { NewsletterTabs, StateBadge } from './parts';
import { newsletterPaths as paths } from './paths';
import { useSubscribers, type ListedSubscriber } from './use-subscribers';

const rules: ListRules<ListedSubscriber> = {
  name: 'subscribers',
  searchText: ({ row }) => searchTextOfRow(subscriber, row),
  compare: (a, b) => latestFirst(a.row.created.at, b.row.created.at),
  status: ({ state }) => state,
  filters: {
    list:
      (id) =>
      ({ row }) =>
        row.data.lists.includes(id),
  },
};

export function SubscriberList(): ReactNode {
  const t = useText();
  const list = useList(useSubscribers(), rules);
  const lists = useRows(mailingList).map(({ id, data }) => ({ value: id, label: data.title }));
  const titlesOf = ({ row }: ListedSubscriber): string[] =>
    lists.flatMap(({ value, label }) => (row.data.lists.includes(value) ? label : []));
  const listsOf = (each: ListedSubscriber): string => titlesOf(each).join(', ');
  const sheet: SheetColumn<ListedSubscriber>[] = [
    ...(['email', 'first_name', 'last_name', 'language', 'basis'] as const).map((key) => ({
      label: fields[key],
      value: ({ row }: ListedSubscriber) => row.data[key],
    })),
    { label: kitLabels.status, value: ({ state }) => t(subscriberStateLabels[state]) },
    { label: fields.lists, value: (each) => listCell(titlesOf(each)) },
  ];

  return (
    <ListPage
      title={labels.subscribers}
      tabs={<NewsletterTabs />}
      list={list}
      statuses={subscriberStateLabels}
      emptyHint={labels.noSubscribers}
      create={{ label: labels.newSubscriber, path: paths.subscriber() }}
      pathOf={({ row }) => paths.subscriber(row.id)}
      sheet={sheet}
      actions={
        <Button variant="default" component={Link} to={paths.import}>
          {t(labels.import)}
        </Button>
      }
      filters={
        lists.length > 0 && (
          <NativeSelect
            aria-label={t(fields.lists)}
            data={[{ value: '', label: t(labels.allLists) }, ...lists]}
            value={list.filters.list ?? ''}
            onChange={({ target }) => list.filter({ list: target.value })}
          />
        )
      }
      columns={[
        { label: fields.email, width: '3fr', cell: ({ row }) => row.data.email },
        { label: fields.title, width: '2fr', cell: ({ row }) => nameOfSubscriber(row.data) },
        { label: fields.lists, width: '2fr', wideOnly: true, cell: listsOf },
        { label: kitLabels.status, width: '170px', cell: ({ state }) => <StateBadge state={state} /> },
      ]}
    />
  );
}
