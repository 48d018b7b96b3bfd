import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { roundQuantity } from '@presshaus/shared/kernel/numbers';
import type { ReadModel } from '../../platform/records/read-model';
import { perPlatform } from '../../platform/per-platform';

type Amounts = Map<string, number>;

function add(amounts: Amounts, product: string, amount: number): void {
  amounts.set(product, roundQuantity((amounts.get(product) ?? 0) + amount));
}

/** Balances are the sums of the movements. Holds live in memory alone: one server writes, and a crash releases them. */
export class Stock {
  private readonly balances: Amounts = new Map();
  private readonly holdsBySource = new Map<string, Amounts>();

  constructor(model: ReadModel) {
    model.watch(stockMovement, (next, previous) => {
      if (previous) add(this.balances, previous.data.product, -previous.data.amount);
      if (!next) return;
      const { product, amount, source } = next.data;
      add(this.balances, product, amount);
      // The movement takes the place of its hold in one step, so that the goods are never counted twice.
      const held = source === null ? undefined : this.holdsBySource.get(source);
      if (held && !previous && amount < 0) add(held, product, amount);
    });
  }

  available(product: string): number {
    let left = this.balances.get(product) ?? 0;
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
}

export const stockOf = perPlatform(({ records }) => new Stock(records.model));
