import { z } from 'zod';
import { addressName } from '../../../kernel/address';
import { defineCommand } from '../../../kernel/command';
import { defineEntity } from '../../../kernel/entity';
import { day, instant, lines, lineUuid, longText, price, quantity, recordId, shortText } from '../../../kernel/fields';
import { addressLabels } from '../../../kernel/kernel-labels';
import { sum, timesQuantity, type Cents } from '../../../kernel/money';
import { roundQuantity } from '../../../kernel/numbers';
import type { SummaryReader } from '../../../kernel/record-reader';
import { mailLabels } from '../../messages/labels';
import { message } from '../../messages/mail';
import { masterDataFields, masterDataLabels } from './labels';
import { party, partySearchText } from './party';

export const vendor = defineEntity({
  type: 'vendor',
  area: 'accounting',
  policy: 'merge',
  audience: 'office',
  schema: party,
  name: masterDataLabels.vendor,
  fields: { ...addressLabels, ...masterDataFields },
  title: (data) => addressName(data.address),
  searchText: partySearchText,
});

export const vendorOrderLine = z.object({
  uuid: lineUuid,
  title: shortText.default(''),
  amount: quantity.min(0).default(1),
  unit: shortText.max(20).default(''),
  /** Net. 0 means that no price was agreed. */
  price: price.default(0),
  /** The shop product whose stock it adds to. */
  product: recordId.nullable().default(null),
});

/** It is no tax document, so it stays editable after it was sent. */
export const vendorOrder = defineEntity({
  type: 'vendor_order',
  area: 'accounting',
  policy: 'merge',
  audience: 'office',
  isDraft: true,
  schema: z.object({
    vendor: recordId.nullable().default(null),
    title: shortText.default(''),
    ordered: day.nullable().default(null),
    delivery_date: day.nullable().default(null),
    items: lines(vendorOrderLine, 200).default([]),
    note: longText.default(''),
  }),
  name: masterDataLabels.vendorOrder,
  fields: masterDataFields,
  moneyFields: ['price'],
  title: ({ title, items }) => title || (items[0]?.title ?? ''),
  searchText: ({ title, items }) => [title, ...items.map((line) => line.title)],
  indexes: (data) => ({ vendor: data.vendor }),
});
export type VendorOrder = z.output<typeof vendorOrder.schema>;

/** Receipts add up, so two people can book parts of a delivery offline. A negative one takes a mistake back. */
export const goodsReceipt = defineEntity({
  type: 'goods_receipt',
  area: 'accounting',
  policy: 'append',
  audience: 'office',
  schema: z.object({
    order: recordId,
    /** Each names its product itself, so that it stays true whatever becomes of the order. */
    items: lines(
      vendorOrderLine
        .pick({ product: true })
        .extend({ uuid: lineUuid.unwrap(), amount: quantity, lot: shortText.max(40).default('') }),
      200,
    ).min(1),
    /** By the device's clock, which may have been offline. */
    at: instant.nullable().default(null),
  }),
  name: masterDataLabels.receipt,
  fields: masterDataFields,
  title: () => '',
  indexes: ({ order }) => ({ order }),
});

export function receivedOf(model: SummaryReader, order: string, line: string): number {
  const booked = model.find(goodsReceipt, 'order', order).flatMap(({ data }) => data.items);
  return roundQuantity(sum(booked.map(({ uuid, amount }) => (uuid === line ? amount : 0))));
}

export type VendorOrderStatus = 'draft' | 'open' | 'partial' | 'complete';

export function vendorOrderStatus(
  model: SummaryReader,
  id: string,
  { items, ordered }: VendorOrder,
): VendorOrderStatus {
  const received = items.map(({ uuid }) => receivedOf(model, id, uuid));
  if (!received.some((amount) => amount > 0)) return ordered ? 'open' : 'draft';
  return items.every(({ amount }, index) => (received[index] ?? 0) >= amount) ? 'complete' : 'partial';
}

export function vendorOrderTotal({ items }: VendorOrder): Cents {
  return sum(items.map((line) => timesQuantity(line.price, line.amount)));
}

export function isSendable({ vendor: to, items }: VendorOrder): boolean {
  return to !== null && items.length > 0 && items.every(({ title }) => title !== '');
}

export const sendVendorOrder = defineCommand({
  name: 'vendor_order.send_mail',
  label: mailLabels.send,
  subject: vendorOrder,
  input: message,
});
