import { Anchor, Badge } from '@mantine/core';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { vendorOrder } from '@presshaus/shared/features/accounting/master-data/vendor';
import type { StockLevel } from '@presshaus/shared/features/catalog/stock/ledger';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { useRecordPath } from '../../../kit/feature';
import { LinkTabs } from '../../../kit/link-tabs';
import { Notice } from '../../../kit/page';
import { levelLabels, stockScreenLabels as labels } from './labels';
import { stockPaths } from './paths';
import { useStockList } from './use-stock-list';

const TABS = [
  { label: labels.balances, to: stockPaths.list },
  { label: labels.stocktake, to: stockPaths.count },
  { label: labels.lots, to: stockPaths.lots },
];

export const StockTabs = (): ReactNode => <LinkTabs tabs={TABS} />;

export function LevelBadge({ level }: { level: StockLevel }): ReactNode {
  const t = useText();
  return level !== 'enough' && <Badge color={level === 'low' ? 'yellow' : 'red'}>{t(levelLabels[level])}</Badge>;
}

const SOURCES: readonly AnyEntity[] = [shopOrder, issuedDocument, vendorOrder, productionPlan];

/** The order, document or plan that caused a movement. */
export function SourceLink({ id }: { id: string }): ReactNode {
  const { view } = useWorkspace().replica;
  const entity = SOURCES.find((each) => view.row(each, id));
  const row = entity && view.row(entity, id);
  const path = useRecordPath(entity?.type ?? '', id);
  if (!row || !path) return null;
  return (
    <Anchor component={Link} to={path} size="sm">
      {entity.title(row.data)}
    </Anchor>
  );
}

/** For the overview. What can be ordered ahead is below zero on purpose, and counts as low. */
export function StockWarning(): ReactNode {
  const t = useText();
  const short = useStockList().filter(({ level, data }) => level === 'negative' || (level === 'low' && !data.offline));
  const negative = short.filter(({ level, data }) => level === 'negative' && data.visible_again_from === null).length;
  if (short.length === 0) return null;
  return (
    <Notice tone={negative > 0 ? 'problem' : 'warning'}>
      <Anchor component={Link} to={stockPaths.list} c="inherit" underline="always">
        {[
          negative > 0 && t(labels.areNegative(negative)),
          short.length > negative && t(labels.areLow(short.length - negative)),
        ]
          .filter(Boolean)
          .join(' ')}
      </Anchor>
    </Notice>
  );
}
