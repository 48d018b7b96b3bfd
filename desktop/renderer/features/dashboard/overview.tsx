import { Anchor, Group, SimpleGrid, Text } from '@mantine/core';
import { documentFlag } from '@presshaus/shared/features/accounting/document-flag';
import { documentTotals } from '@presshaus/shared/features/accounting/document-totals';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { formatInstant } from '@presshaus/shared/kernel/dates';
import type { Entity, Row } from '@presshaus/shared/kernel/entity';
import type { Text as Label } from '@presshaus/shared/kernel/labels';
import { isInAudience } from '@presshaus/shared/kernel/permissions';
import type { ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import { useActor, useIsLoading, useRows, useWorkspace } from '../../data/hooks';
import { useText } from '../../data/language';
import { kitLabels } from '../../kit/labels';
import { latestFirst } from '../../kit/list/use-list';
import { Money } from '../../kit/money';
import { Hint, Notice, Page, Section } from '../../kit/page';
import { useOpenDrafts } from '../accounting/use-open-drafts';
import { StockWarning } from '../catalog/stock/stock-parts';
import { paths } from '../paths';
import { productionPaths } from '../production/paths';
import { useProduction, useTroubled } from '../production/use-production';
import { labels } from './labels';

const SHOWN = 7;

const newestFirst = (a: Row<unknown>, b: Row<unknown>): number => latestFirst(a.created.at, b.created.at);

/** Someone who works only in the cellar has nothing to overlook here, and lands on their plan. */
export function Overview(): ReactNode {
  return isInAudience(useActor(), 'office') ? <OfficeOverview /> : <Navigate to={productionPaths.cellar} replace />;
}

function OfficeOverview(): ReactNode {
  const t = useText();
  const { clock, view } = useWorkspace().replica;
  const { schedule, progressOf } = useProduction();
  const troubled = useTroubled(schedule);
  const orders = useRows(shopOrder).filter(({ data }) => shopOrder.isCurrent?.(data));
  const plans = schedule
    .upcoming(clock())
    .filter((job) => !progressOf(job).isDone)
    .flatMap(({ id }) => view.row(productionPlan, id) ?? []);
  const flagged = new Set(useRows(documentFlag).flatMap(({ data }) => (data.settled ? [] : data.document)));
  const [firstFlagged] = flagged;

  return (
    <Page title={t(labels.welcome(useActor().name))}>
      {firstFlagged && (
        <Notice tone="warning">
          <Anchor component={Link} to={paths.invoice(firstFlagged)} c="inherit" underline="always">
            {t(labels.flagged(flagged.size))}
          </Anchor>
        </Notice>
      )}
      {troubled.length > 0 && (
        <Notice tone="warning">
          <Anchor component={Link} to={paths.calendar} c="inherit" underline="always">
            {t(labels.troubled(troubled.length))}
          </Anchor>
        </Notice>
      )}
      <StockWarning />
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <WorkList
          entity={shopOrder}
          rows={orders.sort(newestFirst)}
          words={[labels.openOrders, labels.noOpenOrders]}
          paths={[paths.orders, paths.order]}
          detail={({ totals }) => <Money cents={totals.total} />}
        />
        <WorkList
          entity={productionPlan}
          rows={plans}
          words={[labels.nextInCellar, labels.nothingPlanned]}
          paths={[paths.calendar, paths.plan]}
          detail={({ start }) => formatInstant(start)}
        />
        <WorkList
          entity={draft}
          rows={useOpenDrafts()
            .filter(({ data }) => data.type !== 'template')
            .toSorted(newestFirst)}
          words={[labels.drafts, labels.noDrafts]}
          paths={[paths.invoices, paths.invoice]}
          detail={(body) => <Money cents={documentTotals(body).total} />}
        />
      </SimpleGrid>
    </Page>
  );
}

interface WorkListProps<Data> {
  entity: Entity<Data, unknown>;
  rows: readonly Row<Data>[];
  words: [title: Label, empty: Label];
  paths: [list: string, record: (id: string) => string];
  detail: (data: Data) => ReactNode;
}

function WorkList<Data extends object>({
  entity,
  rows,
  words: [title, empty],
  paths: [list, pathOf],
  detail,
}: WorkListProps<Data>): ReactNode {
  const t = useText();
  const isLoading = useIsLoading();
  const all = (
    <Anchor component={Link} to={list} fz="xs">
      {t(labels.showAll)}
    </Anchor>
  );
  return (
    <Section title={t(title)} actions={all}>
      {rows.length === 0 && <Hint>{t(isLoading ? kitLabels.stillLoading : empty)}</Hint>}
      {rows.slice(0, SHOWN).map(({ id, data }) => (
        <Group key={id} justify="space-between" wrap="nowrap">
          <Anchor component={Link} to={pathOf(id)} c="inherit" truncate>
            {entity.title(data) || t(entity.name)}
          </Anchor>
          <Text size="sm" c="dimmed" className="figures">
            {detail(data)}
          </Text>
        </Group>
      ))}
    </Section>
  );
}
