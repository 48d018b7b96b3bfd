import { spanOf, type Period } from '../../kernel/spans';
import { loadOf, type Load } from './availability';
import { filterJobs, passes, type JobFilter } from './job-filter';
import type { ProductionOrder } from './production-order';
import type { ResourceRow } from './resource';
import type { Job, Schedule } from './schedule';

export interface Usage extends Load {
  /** Undefined for the unassigned plans. */
  resource: ResourceRow | undefined;
  jobs: Job[];
  orders: ProductionOrder[];
}

/** The plans, orders and load of each resource that passes the filter, and then the unassigned plans, if any. */
export function usageByResource(schedule: Schedule, period: Period, filter: JobFilter): Usage[] {
  const all = filterJobs(schedule.during(spanOf(period)), filter);
  const usages = schedule.resources
    .filter((row) => passes(row, filter))
    .map((resource): Usage => {
      const jobs = all.filter((job) => job.resources.includes(resource));
      const plans = jobs.map(({ plan }) => plan);
      return { resource, jobs, orders: ordersOf(jobs), ...loadOf(resource.data, plans, period) };
    });
  const jobs = all.filter(({ resources }) => resources.length === 0);
  const rest = { resource: undefined, jobs, orders: ordersOf(jobs), planned_minutes: 0, available_minutes: 0 };
  return jobs.length > 0 ? [...usages, rest] : usages;
}

function ordersOf(jobs: readonly Job[]): ProductionOrder[] {
  return [...new Map(jobs.flatMap(({ order }) => (order ? [[order.key, order] as const] : []))).values()];
}
