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

interface Moved extends Part {
  source: string | null;
}

/** A bottling that was taken back never was, so each report counts once, with what is left of it. */
function withBottlingsNetted(ledger: readonly LedgerEntry[]): LedgerEntry[] {
  const firsts = new Map<string, LedgerEntry>();
  return ledger.map((entry) => {
    const { reason, cause } = entry.row.data;
    if (reason !== 'bottling' || cause === null) return entry;
    const [first, own] = [firsts.get(cause), { ...entry }];
    if (first) [first.amount, own.amount] = [roundQuantity(first.amount + own.amount), 0];
    else firsts.set(cause, own);
    return own;
  });
}

/**
 * Says which lots each of a product's movements took or brought. Where nobody named one, the oldest lot leaves first,
 * what comes back returns to the lot that it came from, and what was sold ahead takes the next lot to arrive.
 */
export function lotsOf(ledger: readonly LedgerEntry[], chosen: (movement: string) => string | undefined): Lots {
  const stock = new Map<string, number>();
  const parts = new Map<string, Part[]>();
  const takenBySale = new Map<string, Moved[]>();
  const lastReceived = new Map<string | null, string>();
  const owed: { parts: Part[]; sale: Moved[]; source: string | null; amount: number }[] = [];

  const change = (lot: string, amount: number): void =>
    void stock.set(lot, roundQuantity((stock.get(lot) ?? 0) + amount));

  function take(debt: (typeof owed)[number], lot: string, most: number): void {
    const amount = Math.min(debt.amount, most);
    if (amount <= 0) return;
    change(lot, -amount);
    debt.amount = roundQuantity(debt.amount - amount);
    debt.parts.push({ lot, amount: -amount });
    debt.sale.push({ lot, amount, source: debt.source });
  }

  function bring(own: Part[], sale: Moved[], { lot: named, amount, source }: Moved): void {
    let rest = amount;
    const cover = (open: { amount: number }): number => {
      const covered = Math.min(rest, open.amount);
      [rest, open.amount] = [roundQuantity(rest - covered), roundQuantity(open.amount - covered)];
      return covered;
    };
    if (named === '') {
      // Of several deliveries, the one that is cancelled returns its own lots.
      for (const isOwn of [true, false]) {
        const isDue = (each: Pick<Moved, 'source'>): boolean => (each.source === source) === isOwn;
        for (const debt of owed) if (debt.sale === sale && isDue(debt)) cover(debt);
        for (const earlier of sale.filter(isDue).reverse()) own.push({ lot: earlier.lot, amount: cover(earlier) });
      }
    }
    own.push({ lot: named, amount: rest });
    for (const part of own) change(part.lot, part.amount);
  }

  for (const { row, amount } of withBottlingsNetted(ledger)) {
    const { reason, source } = row.data;
    const named = lotKey(chosen(row.id) || row.data.lot);
    const saleKey = row.data.cause ?? row.data.source ?? row.id;
    const [own, sale] = [[] as Part[], takenBySale.get(saleKey) ?? []];
    takenBySale.set(saleKey, sale);
    parts.set(row.id, own);
    const due = { parts: own, sale, source, amount: -amount };
    if (amount > 0) {
      // Goods from a vendor are new, also after some were sent back.
      bring(own, reason === 'purchase' ? [] : sale, { lot: named, amount, source });
      if (reason === 'purchase') lastReceived.set(source, named);
    } else if (named) take(due, named, Infinity);
    else {
      const received = lastReceived.get(source);
      if (received !== undefined) take(due, received, stock.get(received) ?? 0);
      owed.push(due);
    }

    for (const debt of owed) for (const [lot, there] of stock) take(debt, lot, there);
    while (owed[0]?.amount === 0) owed.shift();
  }

  const isSome = ({ amount }: Part): boolean => amount !== 0;
  for (const [id, own] of parts) parts.set(id, own.filter(isSome));
  return { left: [...stock].map(([lot, amount]) => ({ lot, amount })).filter(isSome), parts };
}
