import { productionOrder } from '@presshaus/shared/features/production/production-order';
import { noPermission } from '@presshaus/shared/kernel/errors';
import type { Platform } from '../../platform/platform';
import type { Keeper } from '../offline/keeper';
import { calendarRoutes } from './calendar-routes';
import { feedRoutes } from './feeds';
import { orderSummariesOf } from './order-summaries';

/** Answers the keeper of order summaries. One that a device returns after a restore is dropped, and made afresh. */
export function installProduction(platform: Platform): Keeper {
  orderSummariesOf(platform);
  // Early, to come before the rule that keeps cellar accounts out of `invoice`.
  platform.routes.early.use('/api/v0/invoice', calendarRoutes(platform));
  platform.routes.api.use(feedRoutes(platform));
  return { entity: productionOrder, receive: () => Promise.reject(noPermission()), restore: () => Promise.resolve() };
}
