import { cart } from '@presshaus/shared/features/sales/cart';
import { checkoutLabels } from '@presshaus/shared/features/sales/labels';
import { invoiceAddressOf } from '@presshaus/shared/features/sales/order-info';
import { buyerProblems, goodsObstacle, quoteCart, type Quote } from '@presshaus/shared/features/sales/quote';
import { shopOrder, type ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import { GUEST, isGuest, type Actor } from '@presshaus/shared/kernel/actor';
import type { Row } from '@presshaus/shared/kernel/entity';
import { conflict, invalidFields } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import type { Cents } from '@presshaus/shared/kernel/money';
import { validate } from '@presshaus/shared/kernel/validation';
import type { z } from 'zod';
import type { Platform } from '../../platform/platform';
import { perPlatform } from '../../platform/per-platform';
import { orderStockOf } from './order-stock';
import { shelfOf } from './shelf';

/** `orderInfo` needs `email`, a complete `shippingAddress` and `selectedPayment`. */
export interface OrderRequest extends z.input<typeof cart> {
  /** With the id of an order that exists, that order is the answer. */
  id?: string;
  actor?: Actor;
  /** The total that the buyer agreed to. */
  expectedTotal?: Cents;
}

const NUMBER_PREFIX = 'B-';

/** Unlike invoice numbers, these may have gaps: a write that fails uses one up. */
const numbersOf = perPlatform(({ records }) => {
  let last = 1000;
  records.model.watch(shopOrder, (order) => {
    last = Math.max(last, Number(order?.data.number.slice(NUMBER_PREFIX.length)) || 0);
  });
  return { next: () => `${NUMBER_PREFIX}${++last}` };
});

/** Prices the goods, holds them, writes the order (the commit point), and books its stock. */
export function placeOrder(platform: Platform, request: OrderRequest): Promise<Row<ShopOrder>> {
  const { id = newId(), actor = GUEST } = request;
  const { records } = platform;
  const orderStock = orderStockOf(platform);

  return records.pipeline.hold(id, async () => {
    const existing = await records.get(shopOrder, id);
    if (existing) return existing;

    // Nothing is awaited from here to the hold, so no other buyer gets between the check and the last bottle.
    orderStock.release(id);
    const quote = orderableQuote(platform, request);
    orderStock.hold(id, quote.items);

    const data = {
      ...quote,
      ...quote.orderInfo,
      invoiceAddress: invoiceAddressOf(quote.orderInfo),
      number: numbersOf(platform).next(),
      state: 'awaiting_payment',
      owner: isGuest(actor) ? null : actor.id,
    };
    const order = await records.step(actor).create(shopOrder, data, id);
    await orderStock.follow(order);
    return order;
  });
}

function orderableQuote(platform: Platform, request: OrderRequest): Quote {
  const shelf = shelfOf(platform);
  const quote = quoteCart(validate(cart, request), shelf);
  const obstacle = goodsObstacle(quote, shelf.shop);
  if (obstacle) throw conflict(obstacle);
  const problems = buyerProblems(quote, shelf.shop);
  if (problems.length > 0) throw invalidFields(problems);
  const { total } = quote.totals;
  if ((request.expectedTotal ?? total) !== total) throw conflict(checkoutLabels.totalChanged(total));
  return quote;
}
