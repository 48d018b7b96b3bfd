import { dayOf, type Day, type Instant } from '../../../kernel/dates';
import type { Row } from '../../../kernel/entity';
import { roundQuantity } from '../../../kernel/numbers';
import { timeOfMovement, type StockMovement } from '../stock-movement';

export interface LedgerEntry {
  row: Row<StockMovement>;
  at: Instant;
  /** For a count, what was found less the balance at that time. */
  amount: number;
  /** After it. */
  balance: number;
}

/** Of two things in one millisecond, the count comes last. */
const keyOf = (row: Row<StockMovement>): string =>
  `${timeOfMovement(row)}${row.data.counted === null ? 0 : 1}${row.created.at}${row.id}`;

/**
 * One product's movements in the order in which they happened. A count sets the balance, so a delivery that an offline
 * device reports after a later count changes what the count booked, and not the stock.
 */
export function ledgerOf(movements: readonly Row<StockMovement>[]): LedgerEntry[] {
  let balance = 0;
  const replaced = new Set(movements.flatMap(({ data }) => (data.counted === null ? [] : data.source)));
  return movements
    .filter(({ id }) => !replaced.has(id))
    .map((row) => ({ row, key: keyOf(row) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ row }) => {
      const { counted, set_aside } = row.data;
      const amount = counted === null ? row.data.amount : roundQuantity(counted - set_aside - balance);
      balance = roundQuantity(balance + amount);
      return { row, at: timeOfMovement(row), amount, balance };
    });
}

/** At the end of a day in Vienna, or now. */
export function balanceOf(ledger: readonly LedgerEntry[], day?: Day | null): number {
  return ledger.findLast(({ at }) => !day || dayOf(at) <= day)?.balance ?? 0;
}

export type StockLevel = 'negative' | 'low' | 'enough';

export function levelOf(balance: number, lowStock: number | null): StockLevel {
  if (balance < 0) return 'negative';
  return lowStock !== null && balance <= lowStock ? 'low' : 'enough';
}
