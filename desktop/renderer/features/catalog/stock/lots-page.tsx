import { Button, Group, Select } from '@mantine/core';
import { product } from '@presshaus/shared/features/catalog/product';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { stockFields } from '@presshaus/shared/features/catalog/stock/labels';
import { lotChoice } from '@presshaus/shared/features/catalog/stock/lot-choice';
import { lotKey } from '@presshaus/shared/features/catalog/stock/lots';
import { recipientsOf, type Recipient } from '@presshaus/shared/features/catalog/stock/recipients';
import { dayOf, formatDay } from '@presshaus/shared/kernel/dates';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { useEffect, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useRows, useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { kitLabels } from '../../../kit/labels';
import { downloadSpreadsheet } from '../../../kit/list/spreadsheet';
import { attempt } from '../../../kit/notify';
import { Hint, Page, Section } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { stockScreenLabels as labels } from './labels';
import { SourceLink, StockTabs } from './stock-parts';

export function LotsPage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { replica } = useWorkspace();
  const [query, setQuery] = useSearchParams();
  const [movements, choices, products] = [useRows(stockMovement), useRows(lotChoice), useRows(product)];
  const lots = [...new Set([...movements, ...choices].map(({ data }) => lotKey(data.lot)))].filter(Boolean).sort();
  const lot = query.get('lot') ?? lots.at(-1) ?? null;
  const [recipients, setRecipients] = useState<Recipient[]>([]);

  useEffect(() => {
    if (lot) attempt(() => recipientsOf(replica, products, lot, language).then(setRecipients));
  }, [replica, products, lot, language, movements, choices]);

  const certainty = ({ assumed }: Recipient): string => t(assumed ? labels.assumed : labels.named);
  const save = (): Promise<void> =>
    downloadSpreadsheet(`${t(stockFields.lot)} ${lot ?? ''}`, recipients, [
      { label: stockFields.at, value: ({ at }) => ({ day: dayOf(at) }) },
      { label: labels.document, value: ({ number }) => number },
      { label: labels.recipient, value: ({ address }) => address },
      { label: labels.email, value: ({ email }) => email },
      { label: stockFields.product, value: (each) => each.product },
      { label: stockFields.amount, value: ({ amount }) => ({ quantity: amount }) },
      { label: stockFields.lot, value: certainty },
    ]);

  return (
    <Page title={t(labels.lots)}>
      <StockTabs />
      <Group align="end" gap="xs">
        <Select
          label={t(labels.whoReceived)}
          searchable
          limit={100}
          nothingFoundMessage={t(kitLabels.noMatch)}
          data={lots}
          value={lot}
          onChange={(next) => setQuery(next ? { lot: next } : {}, { replace: true })}
        />
        <Button variant="default" disabled={!lot || recipients.length === 0} onClick={() => attempt(save)}>
          {t(labels.spreadsheet)}
        </Button>
      </Group>
      <Hint>{t(lots.length === 0 ? labels.noLots : labels.lotsHint)}</Hint>
      {lot && (
        <Section>
          {recipients.length === 0 ? (
            <Hint>{t(labels.nobody)}</Hint>
          ) : (
            <SmallTable
              items={recipients}
              keyOf={(each) => each.source + each.product}
              columns={[
                { label: stockFields.at, cell: ({ at }) => formatDay(dayOf(at)) },
                { label: labels.recipient, cell: ({ source }) => <SourceLink id={source} /> },
                { label: labels.email, cell: ({ email }) => email },
                { label: stockFields.product, cell: (each) => each.product },
                { label: stockFields.lot, cell: certainty },
                { label: stockFields.amount, align: 'end', cell: ({ amount }) => formatNumber(amount, language) },
              ]}
            />
          )}
        </Section>
      )}
    </Page>
  );
}
