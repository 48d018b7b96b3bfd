import { stockMovement, timeOfMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { balanceOf, ledgerOf } from '@presshaus/shared/features/catalog/stock/ledger';
import type { Instant } from '@presshaus/shared/kernel/dates';
import { roundQuantity } from '@presshaus/shared/kernel/numbers';
import type { ReadModel } from '../../platform/records/read-model';
import { perPlatform } from '../../platform/per-platform';

type Amounts = Map<string, number>;

function add(amounts: Amounts, product: string, amount: number): void {
  amounts.set(product, roundQuantity((amounts.get(product) ?? 0) + amount));
}

/** Balances follow from the ledger. Holds live in memory alone: one server writes, and a crash releases them. */
export class Stock {
  private readonly balances = new Map<string, { amount: number; lastCount: Instant }>();
  private readonly holdsBySource = new Map<string, Amounts>();

  constructor(private readonly model: ReadModel) {
    model.watch(stockMovement, (next, previous) => {
      if (previous) this.balances.delete(previous.data.product);
      if (!next) return;
      const { product, amount, source, counted } = next.data;
      const known = this.balances.get(product);
      // Only a count, or what happened before one, needs the whole ledger again.
      if (known && counted === null && timeOfMovement(next) > known.lastCount)
        known.amount = roundQuantity(known.amount + amount);
      else this.balances.delete(product);
      // The movement takes the place of its hold in one step, so that the goods are never counted twice.
      const held = source === null ? undefined : this.holdsBySource.get(source);
      if (held && !previous && amount < 0) add(held, product, amount);
    });
  }

  available(product: string): number {
    let left = this.balance(product);
    for (const held of this.holdsBySource.values()) left -= Math.max(0, held.get(product) ?? 0);
    return roundQuantity(left);
  }

  /** Sets goods aside for the record that will take them. Check `available` first, with no `await` in between. */
  hold(source: string, lines: readonly { item: string; amount: number }[]): void {
    const held: Amounts = new Map();
    for (const { item, amount } of lines) add(held, item, amount);
    this.holdsBySource.set(source, held);
  }

  release(source: string): void {
    this.holdsBySource.delete(source);
  }

  private balance(product: string): number {
    const known = this.balances.get(product);
    if (known) return known.amount;
    const ledger = ledgerOf(this.model.find(stockMovement, 'product', product));
    const lastCount = ledger.findLast(({ row }) => row.data.counted !== null)?.at ?? '';
    if (ledger.length > 0) this.balances.set(product, { amount: balanceOf(ledger), lastCount });
    return balanceOf(ledger);
  }
}

export const stockOf = perPlatform(({ records }) => new Stock(records.model));
