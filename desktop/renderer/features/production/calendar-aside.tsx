import { ActionIcon, Badge, Button, Group, Text, Tooltip } from '@mantine/core';
import { orderName } from '@presshaus/shared/features/production/production-order';
import type { Schedule } from '@presshaus/shared/features/production/schedule';
import { targetInWords, orderInWords } from '@presshaus/shared/features/production/wording';
import { spanInWords } from '@presshaus/shared/kernel/spans';
import { IconCalendarPlus } from '@tabler/icons-react';
import { memo, useMemo, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useIsLoading } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import { dragSource } from '../../kit/calendar/incoming';
import { kitLabels } from '../../kit/labels';
import { Hint } from '../../kit/page';
import { paths } from '../paths';
import { labels } from './labels';
import type { KnownOrder, Orders } from './use-orders';
import { useTroubled } from './use-production';

/** How long the plan of an order lasts at first. */
export const ORDER_MINUTES = 120;

interface PanelProps<Item> {
  title: string;
  items: readonly Item[];
  /** How many show at first. */
  limit: number;
  color: string;
  hint?: string;
  children: (item: Item) => ReactNode;
}

const MORE = 20;

function Panel<Item>({ title, items, limit, color, hint, children }: PanelProps<Item>): ReactNode {
  const t = useText();
  const [shown, setShown] = useState(limit);
  return (
    <section className="card production-panel" aria-label={title}>
      <Group justify="space-between" wrap="nowrap">
        <Text component="h2" size="sm" fw={620}>
          {title}
        </Text>
        {items.length > 0 && <Badge color={color}>{items.length}</Badge>}
      </Group>
      {hint && <Hint>{hint}</Hint>}
      {items.slice(0, shown).map(children)}
      {items.length > shown && (
        <Button variant="subtle" size="compact-sm" onClick={() => setShown(shown + MORE)}>
          {t(labels.showMore(Math.min(MORE, items.length - shown)))}
        </Button>
      )}
    </section>
  );
}

/** It heeds neither the week nor the filters, so that a clash which a sync brings cannot go unseen. */
export const TroubledPlans = memo(function TroubledPlans({ schedule }: { schedule: Schedule }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const jobs = useTroubled(schedule);
  if (jobs.length === 0) return null;
  return (
    <Panel title={t(labels.warnings)} items={jobs} limit={3} color="red">
      {(job) => (
        <Link key={job.id} to={paths.plan(job.id)} className="production-card" data-warns>
          <b>{job.plan.title}</b>
          <span>{spanInWords(job.plan, language)}</span>
          {schedule
            .warningsOf(job)
            .slice(0, 2)
            .map(({ text }, index) => (
              <span key={index} className="production-warning">
                {t(text)}
              </span>
            ))}
        </Link>
      )}
    </Panel>
  );
});

interface UnplannedProps {
  schedule: Schedule;
  orders: Orders;
  /** The filter's kind of order. */
  type: string;
  onPlan: (order: string) => void;
}

export const UnplannedOrders = memo(function UnplannedOrders({
  schedule,
  orders,
  type,
  onPlan,
}: UnplannedProps): ReactNode {
  const t = useText();
  const isLoading = useIsLoading();
  const unplanned = useMemo(() => {
    const planned = new Set(schedule.jobs.map(({ plan }) => plan.order));
    return orders
      .pending()
      .filter((order) => order.items.length > 0 && !planned.has(order.key) && !planned.has(order.document));
  }, [schedule, orders]);
  const shown = unplanned.filter(({ kind }) => !type || kind === type);
  const whenEmpty = isLoading ? kitLabels.stillLoading : unplanned.length > 0 ? kitLabels.noMatch : labels.allPlanned;
  const hint = t(shown.length > 0 ? labels.unplannedHint : whenEmpty);
  return (
    <Panel title={t(labels.unplanned)} items={shown} limit={8} color="gray" hint={hint}>
      {(order) => <OrderCard key={order.key} order={order} onPlan={onPlan} />}
    </Panel>
  );
});

function OrderCard({ order, onPlan }: { order: KnownOrder } & Pick<UnplannedProps, 'onPlan'>): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const name = t(orderName(order));
  const title = order.subject || order.customer || name;
  const items = order.items.map((item) => targetInWords(item, language)).join(', ');
  return (
    <article
      className="production-card"
      aria-label={title}
      {...dragSource({ id: order.key, title, minutes: ORDER_MINUTES })}
    >
      <Group justify="space-between" align="start" gap={4} wrap="nowrap">
        <b>{title}</b>
        <Tooltip label={t(labels.plan)}>
          <ActionIcon
            variant="subtle"
            mt={-4}
            mr={-4}
            aria-label={t(labels.planOrder(title))}
            onClick={() => onPlan(order.key)}
          >
            <IconCalendarPlus size={17} />
          </ActionIcon>
        </Tooltip>
      </Group>
      {order.subject && <span>{order.customer}</span>}
      <span>{orderInWords(order, language)}</span>
      <Text span inherit truncate title={items}>
        {items}
      </Text>
    </article>
  );
}
