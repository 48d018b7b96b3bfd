import { z } from 'zod';
import { GUEST, type Actor } from '../../../kernel/actor';
import { defineCommand } from '../../../kernel/command';
import type { Problem } from '../../../kernel/errors';
import { recordId } from '../../../kernel/fields';
import { mayWrite } from '../../../kernel/permissions';
import type { SummaryReader } from '../../../kernel/record-reader';
import { customer } from '../../accounting/master-data/customer';
import type { ShopSettings } from '../../settings/config';
import { cart } from '../cart';
import { checkoutLabels } from '../labels';
import { isOnline } from '../payment-methods';
import { deliveryProblems, type Quote } from '../quote';
import { shopOrder } from '../shop-order';
import { addressProblems } from './address-correction';
import { commandLabels, orderProblems } from './labels';
import { isVoucherLine } from './order-balance';
import { orderSettings } from './order-settings';

/** There is no order yet for it to be about, so it is about the settings. */
export const takeOrder = defineCommand({
  name: 'shop_order.take',
  label: commandLabels.takeOrder,
  subject: orderSettings,
  input: cart.extend({
    customer: recordId.nullable().default(null),
    /** The total that the caller was told. */
    expected_total: z.int().optional(),
  }),
  title: () => '',
  allowed: (actor) => mayWrite(actor, 'update', shopOrder),
});

/** A customer with a shop account gets that account's terms, and finds the order there. */
export function phoneBuyerOf(model: SummaryReader, customerId: string | null): Actor {
  const id = customerId === null ? null : model.get(customer, customerId)?.data.user;
  return id ? { ...GUEST, id, roles: ['user'] } : GUEST;
}

/** Staff may sell while the shop is closed. */
export const asOpen = (shop: ShopSettings): ShopSettings => ({ ...shop, enabled: true });

/** Staff may grant any method that needs no Stripe, and do without an email unless vouchers must be sent. */
export function phoneProblems(quote: Quote, shop: ShopSettings): Problem[] {
  const { email, alternate, shippingAddress, invoiceAddress, selectedPayment, pickup } = quote.orderInfo;
  const checks: (Problem | false)[] = [
    email === '' && quote.lines.some(isVoucherLine) && { field: 'email', text: orderProblems.voucherNeedsEmail },
    (!selectedPayment || isOnline(selectedPayment)) && { field: 'selectedPayment', text: checkoutLabels.choosePayment },
    selectedPayment === 'pickup' && !pickup && { field: 'selectedPayment', text: orderProblems.pickupOnly },
  ];
  return [
    ...addressProblems('shippingAddress', shippingAddress),
    ...(alternate ? addressProblems('invoiceAddress', invoiceAddress) : []),
    ...deliveryProblems(quote, shop),
    ...checks.filter((check) => check !== false),
  ];
}
