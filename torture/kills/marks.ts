import type { Goods } from './promises';
import type { Snapshot } from './snapshot';

export function orderMark(token: string, number: string, items: readonly Goods[], total: number): string {
  const goods = items.map(({ amount, item }) => `${amount} of ${item}`).sort();
  return `order ${token} is ${number} over ${goods.join(', ')} for ${total}`;
}

/** The traces that the clients' steps have left. */
export function marksIn({ records, orders, documents, customers, redemptions }: Snapshot): string[] {
  return [
    ...records.map(({ id }) => `record ${id}`),
    ...orders.flatMap((order) => [
      `checkout ${order.comment}`,
      orderMark(order.comment, order.number, order.items, order.totals.total),
      ...order.payments.map(({ reference, amount }) => `paid ${reference} ${amount}`),
      ...order.history.map(({ kind, note }) => (kind === 'shipped' ? `shipped ${order._id}` : `event ${note}`)),
    ]),
    // A document takes the place of its draft, so a draft that outlives its issuing counts twice.
    ...documents.flatMap(({ draft, number, hash, corrects }) => [
      `record ${draft}`,
      `issued ${draft}`,
      `document ${number} ${hash}`,
      ...(corrects ? [`corrected ${corrects.document}`] : []),
    ]),
    ...customers.flatMap(({ addresses }) => addresses.map(({ title }) => `address ${title}`)),
    ...redemptions.map(({ note, amount }) => `redeemed ${note} ${amount}`),
  ];
}
