import { Anchor, Group, Stack, Text } from '@mantine/core';
import { product } from '@presshaus/shared/features/catalog/product';
import { stockMovement, type StockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { reasonLabels, stockFields } from '@presshaus/shared/features/catalog/stock/labels';
import { lotChoice, lotChoiceId } from '@presshaus/shared/features/catalog/stock/lot-choice';
import type { Row } from '@presshaus/shared/kernel/entity';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useRow, useWhere, useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { SelectField } from '../../../kit/fields/basic-fields';
import { attempt } from '../../../kit/notify';
import { Notice, Section } from '../../../kit/page';
import { stockScreenLabels as labels } from './labels';
import { lotNames } from './ledger-table';
import { stockPaths } from './paths';
import { useProductStock } from './use-stock-list';

/** What an order or a document has moved, and from which lots. */
export function SourceStock({ source }: { source: string }): ReactNode {
  const t = useText();
  const movements = useWhere(stockMovement, 'source', source);
  if (movements.length === 0) return null;
  return (
    <Section title={t(labels.stock)}>
      {movements.map((row) => (
        <Movement key={row.id} row={row} />
      ))}
    </Section>
  );
}

function Movement({ row: { id, data } }: { row: Row<StockMovement> }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { replica } = useWorkspace();
  const { ledger, parts } = useProductStock(data.product);
  const title = useRow(product, data.product)?.data.title ?? '';
  const choice = useRow(lotChoice, lotChoiceId(id))?.data;
  const lots = [...new Set([...parts.values()].flat().map(({ lot }) => lot))].filter(Boolean);
  const balance = ledger.find(({ row }) => row.id === id)?.balance ?? 0;
  const oldest = choice?.lot ? '' : lotNames(parts.get(id));
  return (
    <Stack gap={4}>
      <Group justify="space-between" gap="xs">
        <Text size="sm">
          {`${t(reasonLabels[data.reason])}: ${formatNumber(data.amount, language)} × `}
          <Anchor component={Link} to={stockPaths.product(data.product)} inherit underline="always">
            {title}
          </Anchor>
        </Text>
        {data.amount < 0 && lots.length > 0 && (
          <SelectField
            label={stockFields.lot}
            hideLabel
            value={choice?.lot ?? ''}
            choices={[['', labels.oldestLot(oldest)], ...lots.map((lot) => [lot, lot] as const)]}
            onChange={(lot) =>
              attempt(() => saveRecord(replica, lotChoice, lotChoiceId(id), choice ?? null, { movement: id, lot }))
            }
          />
        )}
      </Group>
      {data.amount < 0 && balance < 0 && (
        <Notice tone="warning">{t(labels.wentNegative(formatNumber(balance, language)))}</Notice>
      )}
    </Stack>
  );
}
