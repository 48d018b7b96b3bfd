import { sum } from '@presshaus/shared/kernel/money';
import type { Snapshot } from './snapshot';
import type { Winery } from './winery';

export function* checkCodes({ orders, vouchers, coupons, redemptions }: Snapshot): Generator<string> {
  for (const { _id, code, value, balance } of vouchers) {
    const online = orders
      .filter(({ voucher }) => voucher?.id === _id)
      .map(({ totals, refunds }) => totals.voucher_used - sum(refunds.map(({ voucher }) => voucher)));
    const onSite = redemptions.filter(({ voucher }) => voucher === _id).map(({ amount }) => amount);
    const expected = value - sum(online) - sum(onSite);
    if (expected < 0) yield `The voucher ${code} is overdrawn by ${-expected}`;
    else if (balance !== expected) yield `The voucher ${code} shows ${balance}, and should show ${expected}`;
  }
  for (const { _id, id: code, uses, max_uses } of coupons) {
    const expected = orders.filter(({ coupon, state }) => coupon?.id === _id && state !== 'cancelled').length;
    if (uses !== expected || uses > (max_uses ?? Infinity))
      yield `The coupon ${code} for ${max_uses} uses shows ${uses}, and is on ${expected} orders`;
  }
}

/** What follows from an order's payment: one invoice, corrections for what went back, and the vouchers that it bought. */
export function* checkOrders({ catalogue }: Winery, snapshot: Snapshot): Generator<string> {
  const { orders, documents, payments, vouchers } = snapshot;
  for (const { _id, number, totals, items, refunds, history, ...order } of orders) {
    const inBooks = payments.filter(({ allocations }) => allocations.some(({ item }) => item === _id));
    if (inBooks.some((booked) => !order.payments.some(({ reference }) => reference === booked.reference)))
      yield `${number} has not heard of its payment in the books`;
    const received = sum(order.payments.map(({ amount }) => amount));
    if (received !== 0 && received !== totals.total) yield `${number} over ${totals.total} has received ${received}`;
    const isPaid = received === totals.total;

    const invoices = documents.filter(({ type, parents }) => type === 'invoice' && parents.includes(_id));
    const corrections = documents.filter(({ corrects }) => corrects && corrects.document === invoices[0]?._id);
    const billed = sum([...invoices, ...corrections].map((document) => document.totals.total));
    const kept = totals.total + totals.voucher_used - sum(refunds.map(({ credit, voucher }) => credit + voucher));
    // An order that is cancelled in the moment of its payment may never get an invoice.
    const mayLackInvoice = !isPaid || history.some(({ kind }) => kind === 'cancelled');
    if (invoices.length > Number(isPaid) || (invoices.length === 0 && !mayLackInvoice))
      yield `${number} has ${invoices.length} invoices`;
    if (isPaid && billed !== kept) yield `${number} is billed with ${billed}, and its buyer has kept ${kept}`;

    const line = items.find(({ item }) => item === catalogue.giftVoucher);
    const back = refunds.flatMap(({ lines }) => lines).filter(({ uuid }) => uuid === line?.uuid);
    const bought = isPaid && line ? line.amount - sum(back.map(({ amount }) => amount)) : 0;
    const made = vouchers.filter(({ sale, blocked }) => sale?.order === _id && !blocked).length;
    if (made !== bought) yield `${number} has bought ${bought} vouchers, and ${made} stand`;
  }
}
