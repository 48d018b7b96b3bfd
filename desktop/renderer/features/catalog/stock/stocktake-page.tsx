import { Button } from '@mantine/core';
import { documentEvent } from '@presshaus/shared/features/accounting/document-event';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { product } from '@presshaus/shared/features/catalog/product';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { stockFields } from '@presshaus/shared/features/catalog/stock/labels';
import { deliveriesOf, isWaiting, undelivered } from '@presshaus/shared/features/catalog/stock/set-aside';
import { keptLines } from '@presshaus/shared/features/sales/orders/order-balance';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { Instant } from '@presshaus/shared/kernel/dates';
import { searchTextOf } from '@presshaus/shared/kernel/entity';
import { newId } from '@presshaus/shared/kernel/ids';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import { text } from '@presshaus/shared/kernel/labels';
import { formatNumber, roundQuantity } from '@presshaus/shared/kernel/numbers';
import { matcherFor } from '@presshaus/shared/kernel/search';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode } from 'react';
import { useActor, useRows, useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { localSettings } from '../../../data/local-settings';
import { useObserved } from '../../../data/observable';
import { NumberField } from '../../../kit/fields/number-fields';
import { unreadableFields } from '../../../kit/fields/typed-input';
import { SearchInput } from '../../../kit/list/search-input';
import { attempt, notify } from '../../../kit/notify';
import { Hint, Page, Section } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { stockScreenLabels as labels } from './labels';
import { StockTabs } from './stock-parts';
import { useStockList, type Stocked } from './use-stock-list';

/** The id is that of its movement, so booking it twice books it once. */
interface Count {
  id: string;
  counted: number;
  set_aside: number;
  at: Instant;
}

/** By product: what the shop has sold and booked, but what is still on the shelf. */
function useSetAside(): Map<string, number> {
  const amounts = new Map<string, number>();
  const { model } = useWorkspace().replica;
  useRows(issuedDocument);
  useRows(documentEvent);
  const waiting = useRows(shopOrder).filter(({ data }) => isWaiting(data));
  for (const { item, amount } of waiting.flatMap(({ id, data }) =>
    undelivered(keptLines(data), deliveriesOf(model, id)),
  ))
    amounts.set(item, (amounts.get(item) ?? 0) + amount);
  return amounts;
}

/** Each number keeps the time at which it was typed, so the shop can go on selling while the cellar is counted. */
export function StocktakePage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { replica } = useWorkspace();
  const key = `stocktake.${useActor().id}`;
  const [counts, setCounts] = useState((localSettings.get(key) ?? {}) as Partial<Record<string, Count>>);
  const [query, setQuery] = useState('');
  const setAside = useSetAside();
  const isUnreadable = useObserved(unreadableFields) > 0;
  const matches = matcherFor(query);
  const rows = useStockList()
    .filter(({ data }) => matches(searchTextOf(product, data)))
    .sort((a, b) => a.data.title.localeCompare(b.data.title, 'de'));
  const entered = Object.entries(counts).flatMap(([id, count]) => (count ? { ...count, product: id } : []));

  const keep = (next: typeof counts): void => {
    localSettings.set(key, next);
    setCounts(next);
  };
  const enter = (id: string, counted: number | null): void => {
    const count =
      counted === null ? undefined : { id: newId(), counted, set_aside: setAside.get(id) ?? 0, at: replica.clock() };
    keep({ ...counts, [id]: count });
  };
  async function book(): Promise<void> {
    for (const { id, ...count } of entered) {
      if (!replica.view.row(stockMovement, id))
        await saveRecord(replica, stockMovement, id, null, { ...count, reason: 'count' });
    }
    keep({});
    notify(t(labels.booked(entered.length)));
  }
  const expected = ({ id, balance }: Stocked): number => roundQuantity(balance + (setAside.get(id) ?? 0));

  return (
    <Page
      title={t(labels.stocktake)}
      actions={
        <Button
          disabled={isUnreadable || entered.length === 0 || entered.some(({ counted }) => counted < 0)}
          onClick={() => attempt(book)}
        >
          {t(labels.bookCounts)}
        </Button>
      }
    >
      <StockTabs />
      <Hint>{t(labels.stocktakeHint)}</Hint>
      <SearchInput value={query} onChange={setQuery} />
      <Section>
        <SmallTable
          items={rows}
          keyOf={({ id }) => id}
          columns={[
            { label: stockFields.product, cell: ({ data }) => data.title },
            { label: labels.expected, align: 'end', cell: (row) => formatNumber(expected(row), language) },
            {
              label: stockFields.counted,
              align: 'end',
              cell: ({ id, data: { title } }) => (
                <div style={{ width: 76, marginLeft: 'auto' }}>
                  <NumberField
                    label={text(title, title)}
                    value={counts[id]?.counted ?? null}
                    onChange={(counted) => enter(id, counted)}
                    problem={(counts[id]?.counted ?? 0) < 0 ? problemLabels.atLeast(0) : undefined}
                    whenEmpty={null}
                    hideLabel
                    live
                  />
                </div>
              ),
            },
            {
              label: labels.difference,
              align: 'end',
              cell: (row) =>
                counts[row.id] && formatNumber(roundQuantity((counts[row.id]?.counted ?? 0) - expected(row)), language),
            },
          ]}
        />
      </Section>
    </Page>
  );
}
