import { jobFilter, withoutStale, type JobFilter } from '@presshaus/shared/features/production/job-filter';
import { productionEntry } from '@presshaus/shared/features/production/production-entry';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { progressOf, type Progress } from '@presshaus/shared/features/production/progress';
import { resource } from '@presshaus/shared/features/production/resource';
import { Schedule, type Job } from '@presshaus/shared/features/production/schedule';
import type { Instant } from '@presshaus/shared/kernel/dates';
import { useCallback, useMemo } from 'react';
import { useRows, useWorkspace } from '../../data/hooks';
import { useNow } from '../../kit/calendar/use-now';
import { useRemembered } from '../../kit/calendar/use-remembered';
import { latest } from './latest';
import { useOrders, type Orders } from './use-orders';

export interface Production {
  schedule: Schedule;
  orders: Orders;
  progressOf: (job: Job) => Progress;
}

const scheduleOf = latest((...inputs: ConstructorParameters<typeof Schedule>) => new Schedule(...inputs));

const troubledOf = latest((schedule: Schedule, now: Instant) =>
  schedule.upcoming(now).filter((job) => schedule.warningsOf(job).length > 0),
);

/** Each part stays the same object until a record that it rests on changes. */
export function useProduction(): Production {
  const { view } = useWorkspace().replica;
  const [plans, resources, entries] = [useRows(productionPlan), useRows(resource), useRows(productionEntry)];
  const orders = useOrders();
  return {
    orders,
    schedule: scheduleOf(plans, resources, orders.get),
    progressOf: useCallback(
      ({ id, plan }) => progressOf(plan, entries.length > 0 ? view.where(productionEntry, 'plan', id) : []),
      [view, entries],
    ),
  };
}

/** The plans that are not over and have a warning, earliest first. */
export function useTroubled(schedule: Schedule): Job[] {
  return troubledOf(schedule, useNow());
}

export interface FilterState {
  filter: JobFilter;
  setFilter: (changes: Partial<JobFilter>) => void;
}

export function useJobFilter(name: string, { resources }: Schedule): FilterState {
  const [remembered, setFilter] = useRemembered(name, jobFilter);
  return { filter: useMemo(() => withoutStale(remembered, resources), [remembered, resources]), setFilter };
}
