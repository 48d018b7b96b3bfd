import { product } from '@presshaus/shared/features/catalog/product';
import { stockFields } from '@presshaus/shared/features/catalog/stock/labels';
import { dayOf, systemClock, type Day } from '@presshaus/shared/kernel/dates';
import { searchTextOf } from '@presshaus/shared/kernel/entity';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { useState, type ReactNode } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { DayField } from '../../../kit/fields/date-fields';
import { kitLabels } from '../../../kit/labels';
import { ListPage } from '../../../kit/list/list-page';
import { useList, type ListRules } from '../../../kit/list/use-list';
import { levelLabels, stockScreenLabels as labels } from './labels';
import { stockPaths } from './paths';
import { LevelBadge, StockTabs } from './stock-parts';
import { useStockList, type Stocked } from './use-stock-list';

const urgency = ({ level }: Stocked): number => Object.keys(levelLabels).indexOf(level);

const rules: ListRules<Stocked> = {
  name: 'stock',
  searchText: ({ data }) => searchTextOf(product, data),
  compare: (a, b) => urgency(a) - urgency(b) || a.data.title.localeCompare(b.data.title, 'de'),
  status: ({ level }) => level,
};

export function StockList(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const [day, setDay] = useState<Day | null>(null);
  const list = useList(useStockList(day), rules);
  return (
    <ListPage
      title={labels.stock}
      list={list}
      emptyHint={labels.noProducts}
      statuses={levelLabels}
      filters={<DayField label={labels.asOf} placeholder={labels.asOf} hideLabel value={day} onChange={setDay} />}
      tabs={<StockTabs />}
      fileName={`${t(labels.stock)} ${day ?? dayOf(systemClock())}`}
      sheet={[
        { label: stockFields.product, value: ({ data }) => data.title },
        { label: labels.balance, value: ({ balance }) => ({ quantity: balance }) },
      ]}
      pathOf={({ id }) => stockPaths.product(id)}
      columns={[
        { label: stockFields.product, width: '1fr', cell: ({ data }) => data.title },
        { label: kitLabels.status, width: '110px', cell: ({ level }) => <LevelBadge level={level} /> },
        { label: labels.warnAt, width: '110px', align: 'end', wideOnly: true, cell: ({ data }) => data.low_stock },
        { label: labels.balance, width: '90px', align: 'end', cell: ({ balance }) => formatNumber(balance, language) },
      ]}
    />
  );
}
