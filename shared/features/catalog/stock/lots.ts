import { roundQuantity } from '../../../kernel/numbers';
import type { LedgerEntry } from './ledger';

/** So much of one lot. The lot without a name is `''`. */
export interface Part {
  lot: string;
  amount: number;
}

export interface Lots {
  /** What is left, the oldest first. */
  left: Part[];
  /** By movement id, with the movement's sign. */
  parts: Map<string, Part[]>;
}

/** Lots are typed by hand in several places. */
export const lotKey = (lot: string): string => lot.replace(/\s+/g, '').toUpperCase();

/**
 * Says which lots each of a product's movements took or brought. Where nobody named one, the oldest lot leaves first,
 * what comes back returns to the lot that it came from, and what was sold ahead takes the next lot to arrive.
 */
export function lotsOf(ledger: readonly LedgerEntry[], chosen: (movement: string) => string | undefined): Lots {
  const stock = new Map<string, number>();
  const parts = new Map<string, Part[]>();
  const takenBySale = new Map<string, Part[]>();
  const owed: { parts: Part[]; sale: Part[]; amount: number }[] = [];

  const change = (lot: string, amount: number): void =>
    void stock.set(lot, roundQuantity((stock.get(lot) ?? 0) + amount));

  function take(debt: (typeof owed)[number], lot: string, most: number): void {
    const amount = Math.min(debt.amount, most);
    if (amount <= 0) return;
    change(lot, -amount);
    debt.amount = roundQuantity(debt.amount - amount);
    debt.parts.push({ lot, amount: -amount });
    debt.sale.push({ lot, amount });
  }

  function bring(own: Part[], sale: Part[], named: string, amount: number): void {
    let rest = amount;
    const cover = (open: { amount: number }): number => {
      const covered = Math.min(rest, open.amount);
      [rest, open.amount] = [roundQuantity(rest - covered), roundQuantity(open.amount - covered)];
      return covered;
    };
    if (named === '') {
      for (const debt of owed) if (debt.sale === sale) cover(debt);
      for (const earlier of sale.toReversed()) own.push({ lot: earlier.lot, amount: cover(earlier) });
    }
    own.push({ lot: named, amount: rest });
    for (const part of own) change(part.lot, part.amount);
  }

  for (const { row, amount } of ledger) {
    const named = lotKey(chosen(row.id) || row.data.lot);
    const saleKey = row.data.cause ?? row.data.source ?? row.id;
    const [own, sale] = [[] as Part[], takenBySale.get(saleKey) ?? []];
    takenBySale.set(saleKey, sale);
    parts.set(row.id, own);
    if (amount > 0) bring(own, sale, named, amount);
    else if (named) take({ parts: own, sale, amount: -amount }, named, Infinity);
    else owed.push({ parts: own, sale, amount: -amount });

    for (const debt of owed) for (const [lot, there] of stock) take(debt, lot, there);
    while (owed[0]?.amount === 0) owed.shift();
  }

  const isSome = ({ amount }: Part): boolean => amount !== 0;
  for (const [id, own] of parts) parts.set(id, own.filter(isSome));
  return { left: [...stock].map(([lot, amount]) => ({ lot, amount })).filter(isSome), parts };
}
