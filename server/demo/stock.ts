import { product } from '@presshaus/shared/features/catalog/product';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import type { Day } from '@presshaus/shared/kernel/dates';
import { stockLedgerOf } from '../features/catalog/stock-ledger';
import { stockOf } from '../features/catalog/stock';
import type { Platform } from '../platform/platform';
import { daysAgo, demoId, type Step } from './step';

/** A broken bottle, a tasting, a stocktake that finds two bottles missing, and a wine that runs low. */
export function stockSteps(platform: Platform, today: Day): Step[] {
  const wine = demoId('product', 0);
  const book = (name: string, fields: object): Promise<void> =>
    platform.records.step().ensure(stockMovement, { product: wine, ...fields }, demoId('movement', name));
  const count = async (): Promise<void> => {
    await stockLedgerOf(platform).settled();
    await book('count', { reason: 'count', counted: Math.max(0, stockOf(platform).available(wine) - 2) });
  };
  const warn = (): Promise<unknown> =>
    platform.records.step().update(product, demoId('product', 3), (data) => ({ ...data, low_stock: 240 }));
  return [
    {
      at: daysAgo(today, 90, '16:10'),
      run: () => book('breakage', { reason: 'breakage', amount: -1, note: 'Beim Packen gefallen' }),
    },
    {
      at: daysAgo(today, 45, '19:00'),
      run: () => book('tasting', { reason: 'own_use', amount: -4, note: 'Offene Kellertür' }),
    },
    { at: daysAgo(today, 30, '07:30'), run: count },
    { at: daysAgo(today, 30, '08:00'), run: warn },
  ];
}
