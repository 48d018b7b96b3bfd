import { Anchor, Text } from '@mantine/core';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useLanguage, useText } from '../../data/language';
import { Section } from '../../kit/page';
import { BookingForm } from './stock/booking-form';
import { stockScreenLabels as labels } from './stock/labels';
import { LedgerTable } from './stock/ledger-table';
import { stockPaths } from './stock/paths';
import { useProductStock } from './stock/use-stock-list';
import { useStock } from './use-stock';

const SHOWN = 5;

export function StockSection({ productId }: { productId: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const stock = useProductStock(productId);
  const balance = formatNumber(useStock().get(productId) ?? 0, language);
  return (
    <Section title={t(labels.stock)} actions={<Text fw={560}>{t(labels.inStock(balance))}</Text>}>
      <BookingForm productId={productId} isFirst={stock.ledger.length === 0} />
      {stock.ledger.length > 0 && (
        <>
          <LedgerTable {...stock} shown={SHOWN} />
          <Anchor component={Link} to={stockPaths.product(productId)} size="sm">
            {t(labels.wholeLedger)}
          </Anchor>
        </>
      )}
    </Section>
  );
}
