import { Button, Group, Text } from '@mantine/core';
import { stockReasonLabels } from '@presshaus/shared/features/catalog/labels';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useWhere, useWorkspace } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { NumberField } from '../../kit/fields/number-fields';
import { latestFirst } from '../../kit/list/use-list';
import { attempt } from '../../kit/notify';
import { Section } from '../../kit/page';
import { SmallTable } from '../../kit/small-table';
import { labels } from './labels';
import { useStock } from './use-stock';

const SHOWN = 5;

/** Staff book a change, not a new balance, so that a sale made meanwhile is not undone. */
export function StockSection({ productId }: { productId: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { replica } = useWorkspace();
  const movements = useWhere(stockMovement, 'product', productId);
  const balance = formatNumber(useStock().get(productId) ?? 0, language);
  const [amount, setAmount] = useState<number | null>(null);

  const book = (event: SubmitEvent): void => {
    event.preventDefault();
    if (!amount) return;
    const reason = movements.length === 0 ? 'opening' : 'adjustment';
    setAmount(null);
    attempt(() => saveRecord(replica, stockMovement, newId(), null, { product: productId, amount, reason }));
  };

  return (
    <Section title={t(labels.stock)} actions={<Text fw={560}>{t(labels.inStock(balance))}</Text>}>
      <form onSubmit={book}>
        <Group align="end" gap="xs">
          <NumberField
            label={labels.stockChange}
            hint={labels.stockChangeHint}
            value={amount}
            onChange={setAmount}
            whenEmpty={null}
            live
          />
          <Button type="submit" variant="default" disabled={!amount}>
            {t(labels.book)}
          </Button>
        </Group>
      </form>
      {movements.length > 0 && (
        <SmallTable
          items={movements.toSorted((a, b) => latestFirst(a.created.at, b.created.at)).slice(0, SHOWN)}
          keyOf={({ id }) => id}
          columns={[
            { label: labels.when, cell: ({ created }) => formatInstant(created.at) },
            { label: labels.reason, cell: ({ data }) => t(stockReasonLabels[data.reason]) },
            { label: labels.amount, align: 'end', cell: ({ data }) => formatNumber(data.amount, language) },
          ]}
        />
      )}
    </Section>
  );
}
