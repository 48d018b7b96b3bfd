import { z } from 'zod';
import { address } from '../../../kernel/address';
import {
  day,
  email,
  instant,
  language,
  lines,
  lineUuid,
  longText,
  percent,
  price,
  recordId,
  requiredText,
  shortText,
  storedText,
} from '../../../kernel/fields';
import { exemption, vatShare, vatType } from '../../../kernel/vat';
import { paymentMethods } from '../payment-methods';
import { pickupLocation } from '../pickup-location';
import { lineShares } from '../spread-over-rates';
import { vatCheck } from '../vat-check';
import { orderStates, paymentStates } from './order-states';

export const MAX_ORDER_LINES = 200;

/** A copy of the product as it was sold. A mixed carton's bottles are lines of their own, in total bottles. */
const orderLine = z.object({
  uuid: lineUuid,
  item: recordId,
  title: requiredText,
  amount: z.int().positive(),
  price,
  /** Per unit. */
  discount: price.default(0),
  vat_rate: percent,
  shares: lineShares.default('all'),
  /** The line of the carton that these bottles are in. */
  carton: z.string().nullable().default(null),
  customization: z.array(z.object({ label: storedText, value: longText })).default([]),
  /** Set if it was ordered ahead. */
  available_from: day.nullable().default(null),
});
export type OrderLine = z.output<typeof orderLine>;

const usedCode = z.object({ id: recordId, code: requiredText }).nullable().default(null);

const cartTotals = z.object({
  items: z.int(),
  discount: z.int(),
  shipping: z.int(),
  vat: z.array(vatShare),
  voucher_used: z.int(),
  voucher_rest: z.int(),
  total: z.int(),
});
export type CartTotals = z.output<typeof cartTotals>;

const payment = z.object({
  /** The same for every report of one payment. */
  id: requiredText,
  method: z.enum(paymentMethods),
  amount: price.min(1),
  /** The part of `amount` that did not come, but was waived in the books. It is never refunded. */
  waived: price.default(0),
  reference: shortText.default(''),
  at: instant,
});
export type Payment = z.output<typeof payment>;

export const returnedLine = z.object({ uuid: lineUuid.unwrap(), amount: z.int().positive() });
export type ReturnedLine = z.output<typeof returnedLine>;

/** Money that goes back onto one payment. Where goods were taken back, the first refund for them says which. */
const refund = z.object({
  id: requiredText,
  /** Null if no money goes back, as when a voucher paid or nothing was paid yet. */
  payment: z.string().nullable(),
  amount: price,
  status: z.enum(['due', 'pending', 'succeeded', 'failed']),
  reference: shortText.default(''),
  /** Why it failed. */
  reason: longText.default(''),
  /** Staff transferred it, in place of one that failed. */
  by_hand: z.boolean().default(false),
  /** Its day on the bank statement, or the first open one. */
  transferred_on: day.optional(),
  /** It failed, and a later refund has taken over its amount. */
  replaced: z.boolean().default(false),
  at: instant,
  lines: z.array(returnedLine).default([]),
  shipping: price.default(0),
  /** By how much less money the order asks. With `voucher`, it is the total of the invoice correction. */
  credit: price.default(0),
  /** What goes back onto the voucher. */
  voucher: price.default(0),
});
export type Refund = z.output<typeof refund>;

export const orderEventKinds = [
  'placed',
  'payment',
  'waived',
  'payment_undone',
  'paid',
  'method',
  'ready',
  'shipped',
  'completed',
  'reminded',
  'lapsed',
  'revived',
  'cancelled',
  'returned',
  'refunded',
  'refund_failed',
  'refund_retried',
  'address',
  'note',
  'tags',
  'flag_settled',
] as const;

/** The history is only added to. Mails follow from it, so each is written with the change that it tells of. */
const orderEvent = z.object({
  kind: z.enum(orderEventKinds),
  at: instant,
  /** A staff member's name, or empty. */
  by: z.string().default(''),
  /** The command that caused it, by which a repetition is known. */
  step: z.string().default(''),
  /** The payment, refund, method or flag that it is about. */
  about: z.string().default(''),
  amount: z.int().nullable().default(null),
  note: longText.default(''),
});
export type OrderEvent = z.output<typeof orderEvent>;

export const orderTags = z.array(requiredText.max(50)).max(20);

export const orderData = z.object({
  number: requiredText,
  state: z.enum(orderStates),
  payment_state: z.enum(paymentStates).default('open'),
  /** When all that it asks had come. */
  paid_at: instant.nullable().default(null),
  /** When the goods left, or the order was cancelled. */
  ended_at: instant.nullable().default(null),
  /** It was cancelled for want of payment, so a late payment may revive it. */
  lapsed: z.boolean().default(false),
  channel: z.enum(['shop', 'phone']).default('shop'),
  /** The customer's user id, or null for a guest. */
  owner: recordId.nullable(),
  /** Accounting's customer, if staff picked one. */
  customer: recordId.nullable().default(null),
  /** Only an order by phone may lack one. */
  email: z.literal('').or(email),
  shippingAddress: address,
  invoiceAddress: address,
  pickup: z.boolean(),
  selectedPayment: z.enum(paymentMethods),
  comment: longText.default(''),
  gift_message: longText.default(''),
  /** Where it is picked up, as the settings named it then. */
  location: pickupLocation.nullable().default(null),
  language: language.default('de'),
  /** The buyer asked for the newsletter. */
  newsletter: z.boolean().default(false),
  /** The code of the affiliate whose link the buyer followed. */
  affiliate: shortText.nullable().default(null),
  vat_check: vatCheck.nullable().default(null),
  vat_type: vatType,
  exemption: exemption.nullable(),
  items: lines(orderLine, MAX_ORDER_LINES).min(1),
  /** The part of `totals.discount` that is on the whole cart: of these discount groups, or else of the coupon. */
  cart_discount: z.object({ amount: z.int().default(0), titles: z.array(z.string()).default([]) }).prefault({}),
  coupon: usedCode,
  voucher: usedCode,
  /** As it was ordered. Refunds do not change them. */
  totals: cartTotals,
  payments: z.array(payment).default([]),
  refunds: z.array(refund).default([]),
  /** What it has moved of the stock since it took its goods, by the line's place. */
  restocks: z
    .array(z.object({ line: z.int(), amount: z.int(), reason: z.enum(['cancellation', 'return', 'sale']) }))
    .default([]),
  shipment: z.object({ carrier: shortText, tracking: shortText, url: z.string() }).nullable().default(null),
  /** It reached the step at which, by the settings of that moment, its invoice is made. */
  invoice_due: z.boolean().default(false),
  /** What staff should look at. */
  flags: z
    .array(z.object({ key: requiredText, text: storedText, at: instant, settled: z.boolean().default(false) }))
    .default([]),
  tags: orderTags.default([]),
  history: z.array(orderEvent).default([]),
});
export type ShopOrder = z.output<typeof orderData>;
