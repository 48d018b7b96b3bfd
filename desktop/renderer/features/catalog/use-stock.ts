import { stockMovement, type StockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { balanceOf, ledgerOf, type LedgerEntry } from '@presshaus/shared/features/catalog/stock/ledger';
import type { Row } from '@presshaus/shared/kernel/entity';
import { useMemo } from 'react';
import { useRows } from '../../data/hooks';

type Ledgers = ReadonlyMap<string, LedgerEntry[]>;

const known = new WeakMap<object, Ledgers>();

function ledgersOf(movements: readonly Row<StockMovement>[]): Ledgers {
  const before = known.get(movements);
  if (before) return before;
  const byProduct = new Map<string, Row<StockMovement>[]>();
  for (const row of movements) {
    const own = byProduct.get(row.data.product);
    if (own) own.push(row);
    else byProduct.set(row.data.product, [row]);
  }
  const ledgers = new Map([...byProduct].map(([id, own]) => [id, ledgerOf(own)]));
  known.set(movements, ledgers);
  return ledgers;
}

/** By product, with the movements that this device has not sent yet. */
export const useLedgers = (): Ledgers => ledgersOf(useRows(stockMovement));

export function useStock(): ReadonlyMap<string, number> {
  const ledgers = useLedgers();
  return useMemo(() => new Map([...ledgers].map(([id, ledger]) => [id, balanceOf(ledger)])), [ledgers]);
}
