import { z } from 'zod';
import { address } from '../../../kernel/address';
import { defineCommand } from '../../../kernel/command';
import { day, email, longText, price, requiredText, shortText } from '../../../kernel/fields';
import { shopOrder } from '../shop-order';
import { commandLabels } from './labels';
import { MAX_ORDER_LINES, orderTags, returnedLine } from './order-data';

const note = longText.trim().max(2000);

export const bookPayment = defineCommand({
  name: 'shop_order.book_payment',
  label: commandLabels.bookPayment,
  subject: shopOrder,
  input: z.object({ amount: price.min(1), reference: shortText.default('') }),
});

export const refundOrder = defineCommand({
  name: 'shop_order.refund',
  label: commandLabels.refund,
  subject: shopOrder,
  input: z.object({
    /** Without them, all that is kept. */
    lines: z.array(returnedLine).max(MAX_ORDER_LINES).optional(),
    shipping: z.boolean().default(false),
    restock: z.boolean().default(true),
    note: note.default(''),
  }),
});

export const settleRefund = defineCommand({
  name: 'shop_order.settle_refund',
  label: commandLabels.settleRefund,
  subject: shopOrder,
  /** With `retry`, Stripe is asked again. Without, staff have paid it by hand. */
  input: z.object({
    refund: requiredText,
    retry: z.boolean().default(false),
    reference: shortText.default(''),
    /** The day on which the bank transferred it, even if its payment came in cash. */
    transferred_on: day.optional(),
  }),
});

export const correctAddress = defineCommand({
  name: 'shop_order.correct_address',
  label: commandLabels.correctAddress,
  subject: shopOrder,
  input: z.object({
    email: z.literal('').or(email).optional(),
    shippingAddress: address.optional(),
    invoiceAddress: address.optional(),
  }),
});

export const addOrderNote = defineCommand({
  name: 'shop_order.add_note',
  label: commandLabels.addNote,
  subject: shopOrder,
  input: z.object({ note: note.min(1) }),
});

export const setOrderTags = defineCommand({
  name: 'shop_order.set_tags',
  label: commandLabels.setTags,
  subject: shopOrder,
  input: z.object({ tags: orderTags.overwrite((tags) => [...new Set(tags)]) }),
});

export const settleOrderFlag = defineCommand({
  name: 'shop_order.settle_flag',
  label: commandLabels.settleFlag,
  subject: shopOrder,
  input: z.object({ key: requiredText }),
});

/** For an order that the settings give no invoice by itself. */
export const invoiceOrder = defineCommand({
  name: 'shop_order.invoice',
  label: commandLabels.invoice,
  subject: shopOrder,
  input: z.object({}),
});
