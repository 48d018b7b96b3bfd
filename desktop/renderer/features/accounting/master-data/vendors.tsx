import { Badge } from '@mantine/core';
import { masterDataFields, masterDataLabels } from '@presshaus/shared/features/accounting/master-data/labels';
import { numberOf } from '@presshaus/shared/features/accounting/master-data/running-number';
import {
  vendor,
  vendorOrder,
  vendorOrderStatus,
  vendorOrderTotal,
  type VendorOrder,
  type VendorOrderStatus,
} from '@presshaus/shared/features/accounting/master-data/vendor';
import { formatDay } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { addressLabels } from '@presshaus/shared/kernel/kernel-labels';
import { foldForSearch } from '@presshaus/shared/kernel/search';
import type { ReactNode } from 'react';
import { useReplica, useRows, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { useEditor } from '../../../kit/editor/use-editor';
import { kitLabels } from '../../../kit/labels';
import { LinkTabs } from '../../../kit/link-tabs';
import { ListPage } from '../../../kit/list/list-page';
import { latestFirst, searchTextOfRow, useList, type ListRules } from '../../../kit/list/use-list';
import { Money } from '../../../kit/money';
import { paths } from '../../paths';
import { labels as documentLabels } from '../labels';
import { kindLabels, vendorOrderStatusLabels } from './labels';
import { MasterList, tabsOf } from './master-list';
import { MasterPage } from './master-page';
import { blankParty, PartySections } from './party-sections';

const tabs = tabsOf('vendor_order', 'vendor');

export function VendorList(): ReactNode {
  return (
    <MasterList
      entity={vendor}
      kind="vendor"
      tabs={tabs}
      columns={[
        { label: masterDataFields.name, width: '2fr', cell: ({ data }) => vendor.title(data) },
        { label: addressLabels.city, width: '1fr', wideOnly: true, cell: ({ data }) => data.address.city },
      ]}
    />
  );
}

export function VendorEditor({ id }: { id: string | undefined }): ReactNode {
  const editor = useEditor(vendor, { id, blank: blankParty });
  return (
    <MasterPage editor={editor} kind="vendor">
      <PartySections editor={editor} />
    </MasterPage>
  );
}

const colors = { draft: 'gray', open: 'blue', partial: 'yellow', complete: 'green' };

export function VendorOrderBadge({ status }: { status: VendorOrderStatus }): ReactNode {
  return <Badge color={colors[status]}>{useText()(vendorOrderStatusLabels[status])}</Badge>;
}

interface Entry {
  row: Row<VendorOrder>;
  from: string;
  number: string | undefined;
  status: VendorOrderStatus;
}

const rules: ListRules<Entry> = {
  name: 'vendor orders',
  searchText: ({ row, from, number = '' }) =>
    `${searchTextOfRow(vendorOrder, row)} ${foldForSearch(`${from} ${number}`)}`,
  compare: (a, b) => latestFirst(a.row.created.at, b.row.created.at),
  status: ({ status }) => status,
};

export function VendorOrderList(): ReactNode {
  const { model } = useWorkspace().replica;
  // Vendors, numbers and receipts all show here.
  useReplica(({ revision }) => revision);
  const entries = useRows(vendorOrder).map((row): Entry => {
    const from = model.get(vendor, row.data.vendor ?? '');
    return {
      row,
      from: from ? vendor.title(from.data) : '–',
      number: numberOf(model, row.id),
      status: vendorOrderStatus(model, row.id, row.data),
    };
  });
  return (
    <ListPage
      title={kindLabels.vendor_order.list}
      list={useList(entries, rules)}
      statuses={vendorOrderStatusLabels}
      emptyHint={kindLabels.vendor_order.empty}
      create={{ label: kindLabels.vendor_order.create, path: paths.masterRecord('vendor_order') }}
      pathOf={({ row }) => paths.masterRecord('vendor_order', row.id)}
      tabs={<LinkTabs tabs={tabs} />}
      columns={[
        { label: masterDataLabels.vendor, width: '1fr', cell: ({ from }) => from },
        { label: masterDataFields.title, width: '1fr', wideOnly: true, cell: ({ row }) => vendorOrder.title(row.data) },
        { label: masterDataLabels.number, width: '80px', wideOnly: true, cell: ({ number }) => number },
        {
          label: masterDataFields.delivery_date,
          width: '90px',
          wideOnly: true,
          cell: ({ row }) => row.data.delivery_date && formatDay(row.data.delivery_date),
        },
        { label: kitLabels.status, width: '116px', cell: ({ status }) => <VendorOrderBadge status={status} /> },
        {
          label: documentLabels.total,
          width: '96px',
          align: 'end',
          cell: ({ row }) => <Money cents={vendorOrderTotal(row.data)} />,
        },
      ]}
    />
  );
}
