import { z } from 'zod';
import { address, addressName } from '../../kernel/address';
import { defineCommand } from '../../kernel/command';
import { defineEntity } from '../../kernel/entity';
import { email, lines, lineUuid, longText, percent, price, recordId, requiredText } from '../../kernel/fields';
import type { Transitions } from '../../kernel/transitions';
import { exemption, vatShare, vatType } from '../../kernel/vat';
import { salesLabels } from './labels';

export const orderStates = ['awaiting_payment', 'paid', 'shipped', 'cancelled'] as const;
export type OrderState = (typeof orderStates)[number];

export const orderTransitions = {
  awaiting_payment: ['paid', 'cancelled'],
  paid: ['shipped'],
  shipped: [],
  cancelled: [],
} as const satisfies Transitions<OrderState>;

export const paymentMethods = ['advancepayment'] as const;
export type PaymentMethod = (typeof paymentMethods)[number];

export const MAX_ORDER_LINES = 200;

/** A copy of the product as it was sold. */
const orderLine = z.object({
  uuid: lineUuid,
  item: recordId,
  title: requiredText,
  amount: z.int().positive(),
  price,
  vat_rate: percent,
});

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

const orderData = z.object({
  number: requiredText,
  state: z.enum(orderStates),
  /** The customer's user id, or null for a guest. */
  owner: recordId.nullable(),
  email,
  shippingAddress: address,
  invoiceAddress: address,
  pickup: z.boolean(),
  selectedPayment: z.enum(paymentMethods),
  comment: longText.default(''),
  vat_type: vatType,
  exemption: exemption.nullable(),
  items: lines(orderLine, MAX_ORDER_LINES).min(1),
  totals: cartTotals,
});
export type ShopOrder = z.output<typeof orderData>;

export interface OrderSummary {
  number: string;
  state: OrderState;
  owner: string | null;
  customer: string;
  total: number;
  shipping: number;
  lines: { uuid: string; item: string; amount: number }[];
}

export const shopOrder = defineEntity({
  type: 'shop_order',
  area: 'sales',
  policy: 'server',
  audience: 'office',
  schema: orderData,
  name: salesLabels.order,
  title: (order) => `${order.number} · ${addressName(order.invoiceAddress)}`,
  summary: ({ number, state, owner, invoiceAddress, totals, items }): OrderSummary => ({
    number,
    state,
    owner,
    customer: addressName(invoiceAddress),
    total: totals.total,
    shipping: totals.shipping,
    lines: items.map(({ uuid, item, amount }) => ({ uuid, item, amount })),
  }),
  searchText: (order) => [order.number, order.email, addressName(order.invoiceAddress), order.invoiceAddress.city],
  alsoReadableBy: (actor, { owner }) => owner === actor.id,
  isCurrent: ({ state }) => orderTransitions[state].length > 0,
});

export const changeOrderState = defineCommand({
  name: 'shop_order.change_state',
  label: salesLabels.changeState,
  subject: shopOrder,
  input: z.object({ state: z.enum(orderStates) }),
});
