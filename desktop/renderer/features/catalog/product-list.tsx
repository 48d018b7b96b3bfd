import { Badge } from '@mantine/core';
import { productFields } from '@presshaus/shared/features/catalog/labels';
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { whyNotSellable } from '@presshaus/shared/features/catalog/vat-rates';
import type { ShopSettings } from '@presshaus/shared/features/settings/config';
import type { Row } from '@presshaus/shared/kernel/entity';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { kitLabels } from '../../kit/labels';
import { ListPage } from '../../kit/list/list-page';
import { searchTextOfRow, useList, type ListRules } from '../../kit/list/use-list';
import { Money } from '../../kit/money';
import { paths } from '../paths';
import { useConfig } from '../settings/use-config';
import { labels, onlineStateLabels } from './labels';
import { useStock } from './use-stock';

interface Item {
  row: Row<Product>;
  stock: number;
  state: keyof typeof onlineStateLabels;
}

const stateColors = { online: 'green', sold_out: 'yellow', offline: 'gray', unsellable: 'red' };
const byTitle = new Intl.Collator('de', { numeric: true });

const rules: ListRules<Item> = {
  name: 'products',
  searchText: ({ row }) => searchTextOfRow(product, row),
  compare: (a, b) => a.row.data.order - b.row.data.order || byTitle.compare(a.row.data.title, b.row.data.title),
  status: ({ state }) => state,
};

function itemOf(row: Row<Product>, stock: number, shop: ShopSettings): Item {
  if (row.data.offline) return { row, stock, state: 'offline' };
  if (whyNotSellable(row.data, shop)) return { row, stock, state: 'unsellable' };
  return { row, stock, state: stock > 0 ? 'online' : 'sold_out' };
}

export function ProductList(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const [rows, stock, { shop }] = [useRows(product), useStock(), useConfig()];
  const items = useMemo(() => rows.map((row) => itemOf(row, stock.get(row.id) ?? 0, shop)), [rows, stock, shop]);

  return (
    <ListPage
      title={labels.products}
      list={useList(items, rules)}
      statuses={onlineStateLabels}
      emptyHint={labels.noProducts}
      create={{ label: labels.newProduct, path: paths.product() }}
      pathOf={({ row }) => paths.product(row.id)}
      columns={[
        { label: productFields.title, width: '1fr', cell: ({ row }) => row.data.title },
        { label: productFields.vintage, width: '80px', wideOnly: true, cell: ({ row }) => row.data.wine?.vintage },
        {
          label: kitLabels.status,
          width: '140px',
          wideOnly: true,
          cell: ({ state }) => <Badge color={stateColors[state]}>{t(onlineStateLabels[state])}</Badge>,
        },
        { label: labels.stock, width: '56px', align: 'end', cell: (item) => formatNumber(item.stock, language) },
        {
          label: productFields.price,
          width: '84px',
          align: 'end',
          cell: ({ row }) => <Money cents={row.data.price} />,
        },
      ]}
    />
  );
}
