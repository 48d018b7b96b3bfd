import { productFields } from '@presshaus/shared/features/catalog/field-labels';
import { catalogLabels } from '@presshaus/shared/features/catalog/labels';
import { lowestPriceOf, priceHistory, priceHistoryId } from '@presshaus/shared/features/catalog/price-history';
import { formatInstant, systemClock } from '@presshaus/shared/kernel/dates';
import { formatMoney } from '@presshaus/shared/kernel/money';
import type { ReactNode } from 'react';
import { useRow } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { Money } from '../../../kit/money';
import { Hint, Section } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { productLabels } from './labels';

export function PriceHistorySection({ id }: { id: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const history = useRow(priceHistory, priceHistoryId(id))?.data;
  if (!history) return null;
  const current = history.prices.at(-1)?.price ?? null;
  const lowest = current === null ? undefined : lowestPriceOf(history, current, systemClock());
  return (
    <Section title={t(catalogLabels.priceHistory)}>
      <Hint>
        {t(productLabels.historyHint)} {lowest !== undefined && t(productLabels.lowest(formatMoney(lowest, language)))}
      </Hint>
      <SmallTable
        items={history.prices.toReversed()}
        keyOf={({ from }) => from}
        columns={[
          { label: productLabels.since, cell: ({ from }) => formatInstant(from) },
          {
            label: productFields.price,
            align: 'end',
            cell: ({ price }) => (price === null ? t(productLabels.notOnSale) : <Money cents={price} />),
          },
        ]}
      />
    </Section>
  );
}
