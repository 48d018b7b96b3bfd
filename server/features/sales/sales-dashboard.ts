import { catalogOf } from '@presshaus/shared/features/catalog/catalog';
import { periodBefore, salesFigures } from '@presshaus/shared/features/sales/reports/sales-figures';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { spanOf } from '@presshaus/shared/kernel/spans';
import type { Platform } from '../../platform/platform';
import { recentPeriodIn } from '../period-request';
import { readerOf } from '../requests';

/** The figures of the sales charts, for programs. Without a period, of the last 30 days. */
export function installSalesDashboard({ routes, records, clock }: Platform): void {
  routes.api.post('/v1/shop_calcdashboard', async (request, response) => {
    readerOf(request, shopOrder);
    const period = recentPeriodIn(request.body ?? {}, dayOf(clock()));
    const { start, end } = spanOf({ ...period, first: periodBefore(period).first });
    const ids = records.model
      .all(shopOrder)
      .filter(({ data: { paid_at, reduced } }) => paid_at !== null && paid_at < end && (paid_at >= start || reduced))
      .map(({ id }) => id);
    const orders = (await records.getMany(shopOrder, ids)).map(({ data }) => data);
    response.json(salesFigures(orders, catalogOf(records.model), period));
  });
}
