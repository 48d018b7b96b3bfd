import { product } from '@presshaus/shared/features/catalog/product';
import { isOnSale } from '@presshaus/shared/features/catalog/vat-rates';
import type { Shelf } from '@presshaus/shared/features/sales/cart';
import type { Platform } from '../../platform/platform';
import { stockOf } from '../catalog/stock';
import { currentConfig } from '../settings/settings';

/** Use it at once: after an `await`, take a new one. */
export function shelfOf(platform: Platform): Shelf {
  const { shop } = currentConfig(platform);
  return {
    shop,
    product(id) {
      const data = platform.records.model.get(product, id)?.data;
      return data && isOnSale(data, shop) ? data : undefined;
    },
    available: (id) => stockOf(platform).available(id),
  };
}
