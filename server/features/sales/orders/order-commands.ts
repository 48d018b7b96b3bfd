import { Family } from '@presshaus/shared/features/accounting/family';
import { firstOpenDay } from '@presshaus/shared/features/books/closed-period';
import { salesLabels } from '@presshaus/shared/features/sales/labels';
import { withAddresses } from '@presshaus/shared/features/sales/orders/address-correction';
import {
  addOrderNote,
  bookPayment,
  correctAddress,
  invoiceOrder,
  refundOrder,
  setOrderTags,
  settleOrderFlag,
  settleRefund,
} from '@presshaus/shared/features/sales/orders/commands';
import { handedOver, shipmentOf } from '@presshaus/shared/features/sales/orders/fulfilment';
import { orderProblems } from '@presshaus/shared/features/sales/orders/labels';
import { openAmount } from '@presshaus/shared/features/sales/orders/order-balance';
import { concluded, isBinding, withEvent, type Occasion } from '@presshaus/shared/features/sales/orders/order-changes';
import { orderSettingsOf } from '@presshaus/shared/features/sales/orders/order-settings';
import { isWaiting } from '@presshaus/shared/features/sales/orders/order-states';
import {
  withPayment,
  withRefundSettled,
  type NewPayment,
} from '@presshaus/shared/features/sales/orders/payment-changes';
import { withReturn } from '@presshaus/shared/features/sales/orders/returns';
import { isOnline } from '@presshaus/shared/features/sales/payment-methods';
import { changeOrderState, isPaid, shopOrder, type ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { Command } from '@presshaus/shared/kernel/command';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { conflict, found } from '@presshaus/shared/kernel/errors';
import type { Cents } from '@presshaus/shared/kernel/money';
import type { Platform } from '../../../platform/platform';
import { changeHeldOrder } from './change-order';
import { recordHeldPayment } from './order-payments';

/** What staff book did not come through Stripe, and cannot go back that way. */
function paymentByHand({ selectedPayment }: ShopOrder, id: string, amount: Cents, reference = ''): NewPayment {
  return { id, amount, reference, method: isOnline(selectedPayment) ? 'advancepayment' : selectedPayment };
}

function handleStates(platform: Platform): void {
  const { commands, records } = platform;
  commands.handle(changeOrderState, {
    isDone(id, { state }) {
      const order = records.model.get(shopOrder, id)?.data;
      if (order && state === 'paid') return isPaid(order) && order.state !== 'cancelled';
      return order?.state === state || (order?.state === 'completed' && state === 'shipped');
    },
    run(call) {
      const { state, carrier, tracking, paid, restock, note } = call.input;
      const settings = orderSettingsOf(records.model);
      const payRest = (order: ShopOrder, occasion: Occasion): ShopOrder =>
        withPayment(order, occasion, paymentByHand(order, `rest-${order.payments.length + 1}`, openAmount(order)));
      const change = (order: ShopOrder, occasion: Occasion): ShopOrder => {
        if (state === 'paid' && openAmount(order) === 0) throw conflict(orderProblems.nothingOpen);
        if (state === 'paid') return payRest(order, occasion);
        if (!isWaiting(order)) throw conflict(salesLabels.impossibleState);
        if (state === 'cancelled') return withReturn(order, occasion, { shipping: true, restock, note });
        const paysNow = paid && openAmount(order) > 0;
        const ready = paysNow ? concluded(payRest(order, occasion), occasion, settings.invoice_at) : order;
        // Paying has completed an order of vouchers.
        return isWaiting(ready) ? handedOver(ready, occasion, state, shipmentOf(settings, carrier, tracking)) : ready;
      };
      // The state itself tells a repetition, so its name does for the step's id.
      return changeHeldOrder(platform, call.subject.id, change, { actor: call.actor, id: state });
    },
  });
}

export function handleOrderCommands(platform: Platform): void {
  const { commands, records } = platform;
  const isDone = (order: string, _input: unknown, id: string): boolean =>
    records.model.get(shopOrder, order)?.data.steps.includes(id) ?? false;
  /** Each change writes its command's id into the history. */
  const handle = <Input extends object>(
    command: Command<Input, ShopOrder>,
    change: (order: ShopOrder, occasion: Occasion, input: Input, id: string) => ShopOrder,
  ): void =>
    commands.handle<Input, ShopOrder>(command, {
      isDone,
      run: (call) =>
        changeHeldOrder(
          platform,
          call.subject.id,
          (order, occasion) => change(order, occasion, call.input, call.subject.id),
          call,
        ),
    });

  handleStates(platform);
  commands.handle(bookPayment, {
    isDone: (order, input, id) => isDone(order, input, id),
    run: ({ id, actor, subject, input: { amount, reference } }) =>
      recordHeldPayment(platform, subject.id, paymentByHand(subject.data, id, amount, reference), { id, actor }),
  });
  commands.handle(invoiceOrder, {
    isDone: (id) => records.model.get(shopOrder, id)?.data.invoice_due ?? false,
    run: (call) =>
      changeHeldOrder(
        platform,
        call.subject.id,
        (order) => {
          if (order.state === 'cancelled' || !isBinding(order)) throw conflict(salesLabels.impossibleState);
          return { ...order, invoice_due: true };
        },
        call,
      ),
  });
  handle(refundOrder, withReturn);
  handle(settleRefund, (order, occasion, input) => {
    const [day, today] = [input.transferred_on, dayOf(occasion.at)];
    const transferred_on = day && firstOpenDay(records.model, day < today ? day : today);
    return withRefundSettled(order, occasion, { ...input, transferred_on });
  });
  handle(addOrderNote, (order, occasion, { note }) => withEvent(order, occasion, 'note', { note }));
  handle(setOrderTags, (order, occasion, { tags }) =>
    withEvent({ ...order, tags }, occasion, 'tags', { note: tags.join(', ') }),
  );
  handle(correctAddress, (order, occasion, input, id) => {
    const {
      email = order.email,
      shippingAddress = order.shippingAddress,
      invoiceAddress = order.invoiceAddress,
    } = input;
    const isInvoiced = new Family(records.model).descendants(id, 'invoice').length > 0;
    return withAddresses(order, occasion, { email, shippingAddress, invoiceAddress }, isInvoiced);
  });
  handle(settleOrderFlag, (order, occasion, { key }) => {
    const { text } = found(order.flags.find((flag) => flag.key === key));
    const flags = order.flags.map((flag) => (flag.key === key ? { ...flag, settled: true } : flag));
    return withEvent({ ...order, flags }, occasion, 'flag_settled', { about: key, note: text.de });
  });
}
