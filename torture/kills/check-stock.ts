import { sum } from '@presshaus/shared/kernel/money';
import type { Goods } from './promises';
import type { Snapshot } from './snapshot';
import { OPENING_STOCK, type Winery } from './winery';

/** What is available must follow from the orders, returns and documents, so a hold that is left shows too. */
export function* checkStock({ catalogue, promises }: Winery, snapshot: Snapshot): Generator<string> {
  const { orders, movements, products } = snapshot;
  const sold = [...orders.flatMap(({ items }) => items), ...takenByDocuments(snapshot, catalogue.traded)];
  const returned = orders.flatMap(({ history }) => history.flatMap(({ note }) => promises.restocks.get(note) ?? []));

  for (const id of [...catalogue.scarce, ...catalogue.traded]) {
    const amountIn = (goods: Goods[]): number => sum(goods.map(({ item, amount }) => (item === id ? amount : 0)));
    const own = movements.filter(({ product }) => product === id);
    const byHand = own.filter(({ reason }) => reason === 'adjustment' || reason === 'breakage');
    const expected = OPENING_STOCK + sum(byHand.map(({ amount }) => amount)) - amountIn(sold) + amountIn(returned);
    const { title, available } = products.find(({ _id }) => _id === id) ?? {};
    if (available !== expected) yield `${title} has ${available} available, and should have ${expected}`;
    if (catalogue.scarce.includes(id) && lowestBalance(own) < 0) yield `${title} was sold beyond its stock`;
  }
}

/** A line takes the larger of what was delivered, and what was invoiced less corrected. */
function takenByDocuments({ documents }: Snapshot, traded: string[]): Goods[] {
  const lines = new Map<string, { item: string; delivered: number; invoiced: number }>();
  for (const { _id, type, items } of documents.filter((document) => document.type !== 'order')) {
    for (const { article: item, amount, sources } of items) {
      if (item === null || !traded.includes(item)) continue;
      const key = `${sources.at(-1)?.document ?? _id} ${item}`;
      const line = lines.get(key) ?? { item, delivered: 0, invoiced: 0 };
      line[type === 'delivery' ? 'delivered' : 'invoiced'] += amount;
      lines.set(key, line);
    }
  }
  return [...lines.values()].map(({ item, delivered, invoiced }) => ({ item, amount: Math.max(delivered, invoiced) }));
}

function lowestBalance(movements: Snapshot['movements']): number {
  const inOrder = [...movements].sort((a, b) => a.stored_at.localeCompare(b.stored_at) || b.amount - a.amount);
  let balance = 0;
  return inOrder.reduce((lowest, { amount }) => Math.min(lowest, (balance += amount)), 0);
}
