import { catalogOf } from '@presshaus/shared/features/catalog/catalog';
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { balanceOf, levelOf, type StockLevel } from '@presshaus/shared/features/catalog/stock/ledger';
import { lotChoice } from '@presshaus/shared/features/catalog/stock/lot-choice';
import { stockOfProduct } from '@presshaus/shared/features/catalog/stock/recipients';
import { stockedProducts } from '@presshaus/shared/features/catalog/stock/stocked-products';
import type { Day } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { useMemo } from 'react';
import { useRows, useWorkspace } from '../../../data/hooks';
import { useLedgers } from '../use-stock';

export interface Stocked extends Row<Product> {
  balance: number;
  level: StockLevel;
}

/** At the end of a day, or now. */
export function useStockList(day: Day | null = null): Stocked[] {
  const { replica } = useWorkspace();
  useRows(product);
  useRows(productGroup);
  const catalog = catalogOf({ all: (entity) => replica.view.rows(entity) });
  const ledgers = useLedgers();
  return useMemo(
    () =>
      stockedProducts(catalog, replica.model).map((row) => {
        const balance = balanceOf(ledgers.get(row.id) ?? [], day);
        return { ...row, balance, level: levelOf(balance, row.data.low_stock) };
      }),
    [catalog, replica, ledgers, day],
  );
}

export function useProductStock(productId: string): ReturnType<typeof stockOfProduct> {
  const { replica } = useWorkspace();
  useRows(stockMovement);
  useRows(lotChoice);
  return stockOfProduct(replica.model, productId);
}
