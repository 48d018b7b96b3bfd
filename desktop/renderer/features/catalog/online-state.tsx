import { Badge } from '@mantine/core';
import { canOrderAhead, type Catalog } from '@presshaus/shared/features/catalog/catalog';
import { hasStock } from '@presshaus/shared/features/catalog/product';
import { isOnSale } from '@presshaus/shared/features/catalog/vat-rates';
import type { ShopSettings } from '@presshaus/shared/features/settings/config';
import { dayOf, systemClock, type Day } from '@presshaus/shared/kernel/dates';
import { useMemo, type ReactNode } from 'react';
import { useText } from '../../data/language';
import { useConfig } from '../settings/use-config';
import { onlineStateLabels } from './labels';
import { useCatalog } from './use-catalog';
import { useStock } from './use-stock';

export type OnlineState = keyof typeof onlineStateLabels;

export interface Shelf {
  shop: ShopSettings;
  catalog: Catalog;
  stockOf: (id: string) => number;
  today: Day;
}

export function useShelf(): Shelf {
  const [catalog, stock, { shop }, today] = [useCatalog(), useStock(), useConfig(), dayOf(systemClock())];
  return useMemo(() => ({ shop, catalog, today, stockOf: (id) => stock.get(id) ?? 0 }), [shop, catalog, stock, today]);
}

const BEST_FIRST: OnlineState[] = ['online', 'ahead', 'sold_out', 'unsellable', 'offline'];

/** One with variants is as available as the best of them. */
export function onlineStateOf(shelf: Shelf, id: string): OnlineState {
  const data = shelf.catalog.get(id)?.data;
  if (!data || data.offline) return 'offline';
  const ofVariants = shelf.catalog.variantsOf(id).map((variant) => onlineStateOf(shelf, variant.id));
  const best = BEST_FIRST.find((state) => ofVariants.includes(state));
  if (best) return best;
  if (!isOnSale(data, shelf.shop)) return 'unsellable';
  if (!hasStock(data) || shelf.stockOf(id) >= 1) return 'online';
  return canOrderAhead(data, shelf.today) ? 'ahead' : 'sold_out';
}

const colors = { online: 'green', ahead: 'blue', sold_out: 'yellow', offline: 'gray', unsellable: 'red' };

export function OnlineBadge({ state }: { state: OnlineState }): ReactNode {
  return <Badge color={colors[state]}>{useText()(onlineStateLabels[state])}</Badge>;
}
