import { Group } from '@mantine/core';
import { orderStateLabels, paymentStateLabels } from '@presshaus/shared/features/sales/orders/labels';
import { ORDER_SETTINGS_ID } from '@presshaus/shared/features/sales/orders/order-settings';
import { isWaiting } from '@presshaus/shared/features/sales/orders/order-states';
import { shopOrder, type ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import { addressName } from '@presshaus/shared/kernel/address';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import { waitingCommands } from '@presshaus/sync/replica/outbox';
import { IconFlag } from '@tabler/icons-react';
import { useMemo, type ReactNode } from 'react';
import { useReplica, useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { RecordInbox } from '../../../kit/inbox/record-inbox';
import { kitLabels } from '../../../kit/labels';
import { LinkTabs } from '../../../kit/link-tabs';
import { choicesOf } from '../../../kit/fields/basic-fields';
import { FilterSelect } from '../../../kit/list/filter-select';
import { ListPage } from '../../../kit/list/list-page';
import { latestFirst, searchTextOfRow, useList, type ListRules } from '../../../kit/list/use-list';
import { useSelection } from '../../../kit/list/use-selection';
import { Money } from '../../../kit/money';
import { Notice } from '../../../kit/page';
import { paths } from '../../paths';
import { labels as salesLabels } from '../labels';
import { OrderStateBadge, PaymentStateBadge } from '../order-state-badge';
import { BatchActions } from './batch-actions';
import { labels, phoneLabels } from './labels';
import { tagsIn } from './order-tags';
import { orderPaths, orderTabs } from './paths';
import type { OrderRow } from './use-orders';

const isFlagged = ({ flags }: ShopOrder): boolean => flags.some(({ settled }) => !settled);

const views: Record<string, (order: ShopOrder) => boolean> = {
  to_ship: (order) => isWaiting(order) && order.state !== 'awaiting_payment' && order.state !== 'ready',
  flagged: isFlagged,
};

const rules: ListRules<OrderRow> = {
  name: 'orders',
  searchText: (row) => searchTextOfRow(shopOrder, row),
  compare: (a, b) => latestFirst(a.created.at, b.created.at),
  filters: {
    status: (wanted) => (row) => views[wanted]?.(row.data) ?? row.data.state === wanted,
    payment: (wanted) => (row) => row.data.payment_state === wanted,
    tag: (wanted) => (row) => row.data.tags.includes(wanted),
  },
};

export function OrderList(): ReactNode {
  const t = useText();
  const rows = useRows(shopOrder);
  const list = useList<OrderRow>(rows, rules);
  const inUse = useMemo(() => tagsIn(rows), [rows]);
  // A remembered tag stays on offer when its last order loses it, so that it can be taken off.
  const tags = [...new Set([...inUse, list.filters.tag ?? ''])].filter(Boolean);
  const selection = useSelection(list.items, ({ data }) => data.number);
  const unsent = useReplica((replica) => waitingCommands(replica, ORDER_SETTINGS_ID).length);
  const customerOf = ({ data }: OrderRow): ReactNode => (
    <Group gap={6} wrap="nowrap">
      {isFlagged(data) && (
        <IconFlag size={15} role="img" aria-label={t(labels.flagged)} color="var(--mantine-color-error)" />
      )}
      {addressName(data.invoiceAddress)}
    </Group>
  );

  return (
    <ListPage
      title={salesLabels.orders}
      list={list}
      tabs={
        <>
          {selection.items.length > 0 ? <BatchActions selection={selection} /> : <LinkTabs tabs={orderTabs} />}
          <RecordInbox id={ORDER_SETTINGS_ID} />
          {unsent > 0 && <Notice>{t(phoneLabels.waiting(unsent))}</Notice>}
        </>
      }
      statuses={{ to_ship: labels.toShip, flagged: labels.flagged, ...orderStateLabels }}
      filters={
        <>
          <FilterSelect
            list={list}
            name="payment"
            label={labels.paymentState}
            all={labels.allPayments}
            choices={choicesOf(paymentStateLabels)}
          />
          {tags.length > 0 && (
            <FilterSelect
              list={list}
              name="tag"
              label={labels.tags}
              all={labels.allTags}
              choices={tags.map((tag) => [tag, tag])}
            />
          )}
        </>
      }
      summary={selection.items.length > 0 && t(labels.selected(selection.items.length))}
      create={{ label: phoneLabels.title, path: orderPaths.take }}
      emptyHint={salesLabels.noOrders}
      pathOf={({ id }) => paths.order(id)}
      selection={selection}
      columns={[
        { label: salesLabels.customer, width: '1fr', cell: customerOf },
        { label: salesLabels.number, width: '80px', wideOnly: true, cell: ({ data }) => data.number },
        { label: salesLabels.placed, width: '140px', wideOnly: true, cell: ({ created }) => formatInstant(created.at) },
        { label: kitLabels.status, width: '140px', cell: ({ data }) => <OrderStateBadge state={data.state} /> },
        {
          label: labels.paymentState,
          width: '128px',
          wideOnly: true,
          cell: ({ data }) => <PaymentStateBadge state={data.payment_state} />,
        },
        {
          label: salesLabels.total,
          width: '84px',
          align: 'end',
          cell: ({ data }) => <Money cents={data.totals.total + data.totals.voucher_used} />,
        },
      ]}
    />
  );
}
