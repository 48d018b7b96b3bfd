import type { ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { found } from '@presshaus/shared/kernel/errors';
import { BUYER } from '@presshaus/server/testing/fixtures';
import type { Random } from '../random';
import { orderMark } from './marks';
import type { Goods } from './promises';
import type { Winery } from './winery';

type Order = ShopOrder & { _id: string };

const DETAILS = { shippingAddress: BUYER, selectedPayment: 'advancepayment', accept_terms: true, accept_age: true };
/** Buyers compete for the newest few codes. */
const CODES_IN_USE = 2;

/** A guest buys, and staff then leave the order, cancel it, or see it through to a return. */
export async function shop(winery: Winery, random: Random): Promise<void> {
  const order = await checkOut(winery, random);
  if (!order || random.chance(0.15)) return;
  if (random.chance(0.25)) return takeBack(winery, random, order, 'cancel');
  if (order.totals.total > 0 && !(await pay(winery, random, order))) return;
  if (random.chance(0.2)) return takeBack(winery, random, order, 'cancel');
  await winery.insist(`shipped ${order._id}`, winery.staff('POST', 'shop/markShipped', { _id: order._id }));
  if (random.chance(0.5)) await takeBack(winery, random, order, 'refund');
}

async function checkOut(winery: Winery, random: Random): Promise<Order | undefined> {
  const { catalogue, coupons, vouchers } = winery;
  const [guest, token] = [winery.server.guest(), winery.token()];
  const first = random.below(catalogue.scarce.length);
  const wines = catalogue.scarce.filter((_, place) => place === first || random.chance(0.3));
  const items: Goods[] = wines.map((item) => ({ item, amount: 1 + random.below(3) }));
  if (random.chance(0.15)) items.push({ item: catalogue.giftVoucher, amount: 1 + random.below(2) });
  const orderInfo = {
    ...{ ...DETAILS, email: `buyer${random.below(20)}@example.com`, comment: token },
    ...(random.chance(0.3) && { coupon: random.pick(coupons.slice(-CODES_IN_USE)) }),
    ...(random.chance(0.4) && { voucher: random.pick(vouchers.slice(-CODES_IN_USE))?.code }),
  };
  const fill = { items, orderInfo };
  const cart = await winery.insist<Order>(null, () => guest.send('PUT', 'shop/cart/', fill), [400, 409]);
  if (!cart) return undefined;

  const order = await winery.insist<Order>(
    `checkout ${token}`,
    () => guest.send('POST', 'shop_order/', { expected_total: cart.totals.total }, { 'idempotency-key': token }),
    [409],
  );
  winery.count(order ? 'orders' : 'refused_checkouts');
  if (order) winery.promises.note(orderMark(token, order.number, items, cart.totals.total), 'confirmed');
  return order;
}

/** Answers whether the order is known to be paid. One that is paid in the books hears of it a moment later. */
async function pay(winery: Winery, random: Random, { _id, totals: { total: amount } }: Order): Promise<boolean> {
  const reference = winery.token();
  winery.count('payments');
  if (random.chance(0.3)) {
    const allocations = [{ item: _id, amount }];
    await winery.create('payment', { day: dayOf(systemClock()), amount, reference, allocations });
    return false;
  }
  const request = winery.staff('POST', '/api/v1/shop_order/payment', { _id, amount, reference }, reference);
  return (await winery.insist(`paid ${reference} ${amount}`, request)) !== undefined;
}

async function takeBack(winery: Winery, random: Random, order: Order, how: 'cancel' | 'refund'): Promise<void> {
  const [note, restock] = [winery.token(), random.chance(0.8)];
  const line = found(random.pick(order.items));
  const lines = how === 'cancel' ? order.items : [{ ...line, amount: 1 + random.below(line.amount) }];
  if (restock) winery.promises.restocks.set(note, lines);
  const body = { _id: order._id, note, restock, lines: lines.map(({ uuid, amount }) => ({ uuid, amount })) };
  await winery.insist(`event ${note}`, winery.staff('POST', `/api/v1/shop_order/${how}`, body, note));
  winery.count('returns');
}
