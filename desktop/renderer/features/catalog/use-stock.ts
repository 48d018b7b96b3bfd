import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { roundQuantity } from '@presshaus/shared/kernel/numbers';
import { useMemo } from 'react';
import { useRows } from '../../data/hooks';

/** The balance of each product, with the movements that this device has not sent yet. */
export function useStock(): ReadonlyMap<string, number> {
  const movements = useRows(stockMovement);
  return useMemo(() => {
    const balances = new Map<string, number>();
    for (const { data } of movements)
      balances.set(data.product, roundQuantity((balances.get(data.product) ?? 0) + data.amount));
    return balances;
  }, [movements]);
}
