import { z } from 'zod';
import { recordId, shortText } from '../../kernel/fields';
import { orderKinds } from './production-order';
import type { ResourceRow } from './resource';
import type { Job } from './schedule';

/** An empty value lets everything through. */
export const jobFilter = z.object({
  division: shortText.default(''),
  /** The kind of order, or `none` for plans that stand alone. */
  type: z.enum(['', ...orderKinds, 'none']).default(''),
  resources: z.array(recordId).max(500).default([]),
  /** Also the plans of complete and closed orders. */
  finished: z.boolean().default(false),
});
export type JobFilter = z.output<typeof jobFilter>;

export const NO_FILTER: JobFilter = jobFilter.parse({});

export function passes({ id, data }: ResourceRow, { division, resources }: JobFilter): boolean {
  return (!division || data.division === division) && (resources.length === 0 || resources.includes(id));
}

/** An unassigned plan passes any choice of resources, or nobody would see it. */
export function filterJobs(jobs: readonly Job[], filter: JobFilter): Job[] {
  return jobs.filter(
    ({ isActive, order, resources }) =>
      (isActive || filter.finished) &&
      (!filter.type || filter.type === (order?.kind ?? 'none')) &&
      (resources.length === 0 || resources.some((row) => passes(row, filter))),
  );
}

/** A remembered filter may name what has since been deleted, and would then hide everything. */
export function withoutStale(filter: JobFilter, resources: readonly ResourceRow[]): JobFilter {
  return {
    ...filter,
    division: resources.some(({ data }) => data.division === filter.division) ? filter.division : '',
    resources: filter.resources.filter((id) => resources.some((row) => row.id === id)),
  };
}
