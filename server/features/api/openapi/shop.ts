import { cartChange } from '@presshaus/shared/features/sales/cart';
import { orderInfo } from '@presshaus/shared/features/sales/order-info';
import {
  addOrderNote,
  bookPayment,
  correctAddress,
  refundOrder,
  setOrderTags,
  settleOrderFlag,
  settleRefund,
} from '@presshaus/shared/features/sales/orders/commands';
import { orderData } from '@presshaus/shared/features/sales/orders/order-data';
import { takeOrder } from '@presshaus/shared/features/sales/orders/phone-order';
import { changeOrderState, orderStates } from '@presshaus/shared/features/sales/shop-order';
import { redeemOnSite } from '@presshaus/shared/features/sales/vouchers/on-site';
import { sendVoucher } from '@presshaus/shared/features/sales/vouchers/voucher-mail';
import type { Command } from '@presshaus/shared/kernel/command';
import { day, instant, recordId } from '@presshaus/shared/kernel/fields';
import { z } from 'zod';
import { stockQuery } from '../../catalog/stock-routes';
import { periodFields } from '../../period-request';
import { oneRecord } from '../../requests';
import { orderRequest } from '../../sales/checkout-routes';
import { codeRequest } from '../../sales/code-routes';
import { sender } from '../../sales/price-requests/price-requests';
import { listChange } from '../../sales/price-requests/request-lists';
import { previewRequest } from '../../sales/vouchers/preview';
import { calls, flags, integers, justId, listOf, many, named, PDF, period, texts, type Call } from './call';

const order = named('shop_order');
const items = (item: z.ZodType): z.ZodObject => z.object({ items: z.array(item) });
const offer = z.object({
  ...texts('id', 'slug', 'title', 'subtitle'),
  price: z.int(),
  lowest: z.int().optional(),
  ...flags('isFrom', 'sale', 'new', 'soldOut'),
});
const link = z.object(texts('label', 'href'));
const shopQuery = z
  .object({ ...texts('q', 'style', 'grape', 'vintage', 'color', 'tag', 'sort', 'stock'), page: z.int() })
  .partial();
const favorites = items(recordId);
const wishes = items(z.object({ item: z.string(), amount: z.int() }));

const remark = { note: z.string().nullable(), blocked: z.boolean() };
const code = z.object({ code: z.string(), ...remark }).nullable();
const cart = z.object({
  items: z.array(
    z.object({
      ...texts('key', 'item', 'title'),
      ...integers('amount', 'discount'),
      price: z.int().nullable(),
      total: z.int().nullable(),
      ...remark,
    }),
  ),
  ...{ orderInfo, coupon: code, voucher: code, totals: orderData.shape.totals },
  ...{
    payment_methods: z.array(z.string()),
    to_free_shipping: z.int().nullable(),
    ...flags('shippable', 'only_vouchers'),
  },
});

const money = z.object({ amount: z.int(), currency: z.string() });
const balance = z.object({ available: z.array(money), pending: z.array(money), as_of: instant });
const stripeRow = money.extend({ ...texts('id', 'status', 'description'), created: instant });
const payout = stripeRow.extend({ arrival: day });
const charge = stripeRow.extend({
  order: z.string().nullable(),
  method: z.string(),
  refunded: z.int(),
  fee: z.int().nullable(),
});
const transaction = stripeRow.extend({ type: z.string(), ...integers('fee', 'net') });
const stripeReport = (path: string, row: z.ZodType): Call[] =>
  calls(`GET shop/${path}`, `Stripe’s ${path}`, 'sales:read', {
    input: periodFields,
    answer: listOf(row).extend({ first: day, last: day, truncated: z.boolean(), as_of: instant }),
  });

const figures = z.object({ ...integers('revenue', 'orders'), bottles: z.number() });
const ranking = z.array(figures.extend(texts('key')));

const fieldsOf = ({ input }: { input: unknown }): z.ZodObject => input as z.ZodObject;
const stateFields = fieldsOf(changeOrderState).omit({ state: true });
const orderChanges = stateFields.extend({ state: z.enum(orderStates), ...fieldsOf(correctAddress).shape }).partial();
const onOrder = (route: string, does: string, command: Pick<Command, 'input'>): Call[] =>
  calls(`POST ${route}`, does, 'sales:update', {
    input: fieldsOf(command).extend(oneRecord.shape),
    key: 'optional',
    answer: order,
  });

export const shopCalls: Call[] = [
  calls('GET shop/specials, GET shop/getpagespecials', 'What is on special offer', 'anyone', { answer: items(offer) }),
  calls('POST shop/search', 'Search what is on sale', 'anyone', { input: shopQuery, answer: listOf(offer) }),
  calls('POST /api/v1/shop/getPageDataLandingPage', 'Page data: the shop', 'anyone', {
    input: shopQuery,
    answer: z.object({ groups: z.array(link), specials: z.array(offer), offers: z.array(offer), count: z.int() }),
  }),
  calls('POST /api/v1/shop/getPageDataProduct', 'Page data: a product that is on sale', 'anyone', {
    input: oneRecord,
    answer: z.object({
      offer,
      ...texts('title', 'description'),
      trail: z.array(link),
      variants: z.array(link),
      bulk: z.array(z.object(integers('from', 'price'))),
    }),
  }),
  calls('GET shop_countries', 'Where the shop delivers', 'anyone', {
    answer: listOf(z.object(texts('code', 'title'))),
  }),
  calls('GET shop/cart', 'The cart at today’s prices', 'anyone', { answer: cart }),
  calls('PUT shop/cart', 'Set the given lines, and merge `orderInfo`', 'buyer', {
    input: cartChange.extend({ orderInfo: orderInfo.optional() }),
    answer: cart,
  }),
  calls('POST shop_order', 'Order the cart', 'buyer', {
    input: orderRequest.omit({ 'Idempotency-Key': true }),
    key: 'required',
    answer: z.intersection(order, z.object({ pay_url: z.string().optional() })),
    status: 201,
  }),
  calls('GET shop/cart_favorites', 'The favourite products', 'anyone', { answer: favorites }),
  calls('PUT shop/cart_favorites', 'Replace them', 'buyer', { input: favorites, answer: favorites }),
  calls('GET shop/cart_pricerequest', 'The list for a price request', 'anyone', { answer: wishes }),
  calls('PUT shop/cart_pricerequest', 'Set its given lines', 'buyer', {
    input: z.union([listChange, listChange.shape.items]),
    answer: wishes,
  }),
  calls('POST shop/shop_pricerequest', 'Send it', 'buyer', { input: sender, answer: justId, status: 201 }),
  calls('POST shop_coupon/validate', 'Check a coupon’s code', 'anyone', {
    input: codeRequest,
    answer: z.object({ ...texts('id', 'type'), value: z.number(), appliesToAll: z.boolean(), end: day.nullable() }),
  }),
  calls('POST shop/voucher/verify', 'What a voucher is still worth', 'anyone', {
    input: codeRequest,
    answer: z.object({ code: z.string(), ...integers('price', 'balance'), valid_until: day }),
  }),
  calls('POST shop/voucher/preview', 'What a voucher product will look like', 'anyone', {
    input: previewRequest,
    answer: PDF,
  }),
  calls('GET shop/webhook/pollSourceStatus', 'Whether one’s order has been paid', 'anyone', {
    input: z.object(texts('id', 'key')).partial(),
    answer: z.object({ ...texts('_id', 'number', 'state', 'payment_state'), ...flags('paid', 'processing') }),
  }),

  calls(
    'PUT shop_order/:id',
    'Change an order’s state, email or addresses; any other change answers 409',
    'sales:update',
    { input: orderChanges, answer: order },
  ),
  calls('PUT shop_order', 'The same, with the id in the body', 'sales:update', {
    input: orderChanges.extend(oneRecord.shape),
    answer: order,
  }),
  calls('GET /api/v1/shop_order/:id', 'An order with its history, flags and tags', 'sales:read', { answer: order }),
  calls('POST /api/v1/shop_order/take', 'Take an order by phone', 'sales:update', {
    input: takeOrder.input,
    key: 'optional',
    answer: order,
    status: 201,
  }),
  onOrder('shop/markPayed', 'Mark an order as paid', { input: stateFields }),
  onOrder('shop/markShipped', 'Mark an order as shipped', { input: stateFields }),
  onOrder('shop/markReady', 'Mark an order as ready for pickup', { input: stateFields }),
  onOrder('/api/v1/shop_order/cancel', 'Cancel an order', { input: stateFields }),
  onOrder('/api/v1/shop_order/payment', 'Book a payment on an order', bookPayment),
  onOrder('/api/v1/shop_order/refund', 'Take goods back and refund them', refundOrder),
  onOrder('/api/v1/shop_order/settleRefund', 'Settle a refund that is due', settleRefund),
  onOrder('/api/v1/shop_order/address', 'Correct an order’s addresses', correctAddress),
  onOrder('/api/v1/shop_order/note', 'Add a note to an order', addOrderNote),
  onOrder('/api/v1/shop_order/tags', 'Replace an order’s tags', setOrderTags),
  onOrder('/api/v1/shop_order/settleFlag', 'Mark an order’s flag as dealt with', settleOrderFlag),
  calls('GET /api/v1/shop_order_dashboard', 'The orders by state, and the latest', 'sales:read', {
    answer: z.object({
      states: z.record(z.enum(orderStates), z.int()),
      ...integers('flagged', 'open_amount'),
      latest: many('shop_order'),
    }),
  }),
  calls('POST /api/v1/shop_calcdashboard', 'The sales figures, by default of 30 days', 'sales:read', {
    input: periodFields,
    answer: z.object({
      ...{ period, previous: period, unit: z.enum(['day', 'week', 'month']), totals: figures, before: figures },
      ...{
        series: z.array(figures.extend({ first: day, before: figures })),
        wines: ranking,
        countries: ranking,
        payments: ranking,
      },
    }),
  }),

  calls('GET shop_voucher/:id/pdf', 'A voucher', 'sales:read', { answer: PDF }),
  calls('POST shop_voucher/:id/redeem', 'Redeem a voucher at the cellar door', 'sales:update', {
    input: redeemOnSite.input,
    answer: named('shop_voucher'),
  }),
  calls('POST shop_voucher/:id/send', 'Mail a voucher', 'sales:update', {
    input: sendVoucher.input,
    answer: named('shop_voucher'),
  }),
  calls('GET shop/affiliates', 'The affiliates, with what they are due', 'sales:read', {
    answer: listOf(
      z.intersection(named('shop_affiliate'), z.object({ link: z.string(), ...integers('earned', 'paid', 'due') })),
    ),
  }),
  calls('GET shop/affiliates/:id/statement', 'An affiliate’s statement', 'sales:read', {
    input: periodFields,
    answer: z.object({
      period,
      ...integers('opening', 'earned', 'paid', 'closing'),
      entries: z.array(z.object({ ...texts('day', 'kind', 'reference'), amount: z.int() })),
    }),
  }),
  calls('GET shop/stripe', 'How Stripe is set up', 'sales:read', {
    answer: z.object({ mode: z.enum(['none', 'demo', 'test', 'live']), webhook_url: z.string() }),
  }),
  calls('GET shop/balance', 'Stripe’s balance', 'sales:read', { answer: balance }),
  stripeReport('payouts', payout),
  stripeReport('charges', charge),
  stripeReport('transactions', transaction),
  calls('GET /api/v1/shop/getPageDataPayoutsBrowser', 'Page data: Stripe’s payouts', 'sales:read', {
    input: periodFields,
    answer: z.object({ balance, payouts: z.array(payout), transactions: z.array(transaction), numItems: z.int() }),
  }),

  calls('GET /api/v1/stock', 'The stock, now or at the end of a day', 'catalog:read', {
    input: stockQuery,
    answer: items(z.object({ ...texts('_id', 'title'), balance: z.number() })),
  }),
  calls('GET /api/v1/stock/lot/:lot', 'Who has received a lot', ['catalog:read', 'sales:read', 'accounting:read'], {
    answer: items(
      z.object({
        ...texts('source', 'number', 'name', 'address', 'email', 'product'),
        at: instant,
        amount: z.number(),
        assumed: z.boolean(),
      }),
    ),
  }),
].flat();
