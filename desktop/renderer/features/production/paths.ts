import type { Day } from '@presshaus/shared/kernel/dates';
import { paths } from '../paths';

export const productionPaths = {
  cellar: '/cellar',
  /** Makes a plan for the order, and opens it. */
  planFor: (order: string, day?: Day): string =>
    `${paths.plan()}?${new URLSearchParams({ order, ...(day && { day }) }).toString()}`,
};
