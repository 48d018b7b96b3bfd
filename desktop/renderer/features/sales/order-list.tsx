import { orderStateLabels } from '@presshaus/shared/features/sales/labels';
import { shopOrder, type ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import { addressName } from '@presshaus/shared/kernel/address';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { kitLabels } from '../../kit/labels';
import { ListPage } from '../../kit/list/list-page';
import { latestFirst, searchTextOfRow, useList, type ListRules } from '../../kit/list/use-list';
import { Money } from '../../kit/money';
import { paths } from '../paths';
import { labels } from './labels';
import { OrderStateBadge } from './order-state-badge';

const rules: ListRules<Row<ShopOrder>> = {
  name: 'orders',
  searchText: (row) => searchTextOfRow(shopOrder, row),
  compare: (a, b) => latestFirst(a.created.at, b.created.at),
  status: ({ data }) => data.state,
};

export function OrderList(): ReactNode {
  return (
    <ListPage
      title={labels.orders}
      list={useList(useRows(shopOrder), rules)}
      statuses={orderStateLabels}
      emptyHint={labels.noOrders}
      pathOf={({ id }) => paths.order(id)}
      columns={[
        { label: labels.customer, width: '1fr', cell: ({ data }) => addressName(data.invoiceAddress) },
        { label: labels.number, width: '130px', wideOnly: true, cell: ({ data }) => data.number },
        { label: labels.placed, width: '150px', wideOnly: true, cell: ({ created }) => formatInstant(created.at) },
        { label: kitLabels.status, width: '128px', cell: ({ data }) => <OrderStateBadge state={data.state} /> },
        {
          label: labels.total,
          width: '84px',
          align: 'end',
          cell: ({ data }) => <Money cents={data.totals.total + data.totals.voucher_used} />,
        },
      ]}
    />
  );
}
