import { Text } from '@mantine/core';
import { reasonLabels, stockFields } from '@presshaus/shared/features/catalog/stock/labels';
import type { LedgerEntry } from '@presshaus/shared/features/catalog/stock/ledger';
import type { Lots, Part } from '@presshaus/shared/features/catalog/stock/lots';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../../data/language';
import { SmallTable } from '../../../kit/small-table';
import { stockScreenLabels as labels } from './labels';
import { SourceLink } from './stock-parts';

export const lotNames = (parts: readonly Part[] = []): string =>
  [...new Set(parts.map(({ lot }) => lot))].filter(Boolean).join(', ');

/** The latest first. */
export function LedgerTable({ ledger, parts, shown }: Lots & { ledger: LedgerEntry[]; shown: number }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return (
    <SmallTable
      items={ledger.slice(-shown).reverse()}
      keyOf={({ row }) => row.id}
      columns={[
        { label: stockFields.at, cell: ({ at }) => formatInstant(at) },
        {
          label: stockFields.reason,
          cell: ({ row: { data } }) => (
            <>
              {t(reasonLabels[data.reason])} {data.source && <SourceLink id={data.source} />}{' '}
              <Text span inherit c="dimmed">
                {data.note}
              </Text>
            </>
          ),
        },
        { label: stockFields.lot, cell: ({ row }) => lotNames(parts.get(row.id)) },
        { label: stockFields.amount, align: 'end', cell: ({ amount }) => formatNumber(amount, language) },
        {
          label: labels.balance,
          align: 'end',
          cell: ({ balance }) => (
            <Text span inherit c={balance < 0 ? 'var(--mantine-color-error)' : undefined}>
              {formatNumber(balance, language)}
            </Text>
          ),
        },
      ]}
    />
  );
}
