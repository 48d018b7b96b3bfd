import { Anchor, Button, Group, Text } from '@mantine/core';
import { product } from '@presshaus/shared/features/catalog/product';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useLanguage, useText } from '../../../data/language';
import { NotFoundPage, Page, Section } from '../../../kit/page';
import { paths } from '../../paths';
import { BookingForm } from './booking-form';
import { stockScreenLabels as labels } from './labels';
import { LedgerTable } from './ledger-table';
import { stockPaths } from './paths';
import { LevelBadge } from './stock-parts';
import { useProductStock, useStockList } from './use-stock-list';

const STEP = 100;

export function ProductStockPage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id = '' } = useParams();
  const row = useStockList().find((each) => each.id === id);
  const stock = useProductStock(id);
  const [shown, setShown] = useState(STEP);
  if (!row) return <NotFoundPage />;
  return (
    <Page
      title={row.data.title}
      note={<LevelBadge level={row.level} />}
      back={stockPaths.list}
      actions={
        <Button component={Link} to={paths.product(id)} variant="default">
          {t(product.name)}
        </Button>
      }
    >
      <Section title={t(labels.inStock(formatNumber(row.balance, language)))}>
        <Group>
          {stock.left.map(({ lot, amount }) => (
            <Text key={lot} size="sm">
              {lot ? (
                <Anchor component={Link} to={stockPaths.lot(lot)} inherit underline="always">
                  {lot}
                </Anchor>
              ) : (
                t(labels.noLot)
              )}
              {`: ${formatNumber(amount, language)}`}
            </Text>
          ))}
        </Group>
        <BookingForm productId={id} isFirst={stock.ledger.length === 0} />
      </Section>
      <Section title={t(labels.movements)}>
        <LedgerTable {...stock} shown={shown} />
        {stock.ledger.length > shown && (
          <Button variant="subtle" onClick={() => setShown(shown + STEP)}>
            {t(labels.earlier)}
          </Button>
        )}
      </Section>
    </Page>
  );
}
