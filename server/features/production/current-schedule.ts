import { productionEntry } from '@presshaus/shared/features/production/production-entry';
import { productionOrder, productionOrderId } from '@presshaus/shared/features/production/production-order';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { progressOf, type Progress } from '@presshaus/shared/features/production/progress';
import { resource } from '@presshaus/shared/features/production/resource';
import { Schedule, type Job } from '@presshaus/shared/features/production/schedule';
import type { Platform } from '../../platform/platform';
import { orderSummariesOf } from './order-summaries';

/** It is made of the cellar's records alone, so whatever is answered from it is free of prices. */
export async function currentSchedule(platform: Platform): Promise<Schedule> {
  await orderSummariesOf(platform).settled();
  const { model } = platform.records;
  return new Schedule(
    model.all(productionPlan),
    model.all(resource),
    (key) => model.get(productionOrder, productionOrderId(key))?.data,
  );
}

export function currentProgress({ records }: Platform, { id, plan }: Job): Progress {
  return progressOf(plan, records.model.find(productionEntry, 'plan', id));
}
