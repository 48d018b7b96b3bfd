import { z } from 'zod';
import { day, quantity, recordId, shortText } from '../../kernel/fields';
import { defineEntity } from '../../kernel/entity';
import { derivedId } from '../../kernel/ids';
import type { Text } from '../../kernel/labels';
import { documentStatuses } from '../accounting/document-status';
import { productionLabels } from './labels';
import { workItem } from './production-plan';

export const orderKinds = ['order', 'draft', 'shop'] as const;

/** All that the cellar learns of an order. A field that is not named here cannot get there. */
const orderData = z.object({
  /** What its plans have as their `order`. */
  key: recordId,
  kind: z.enum(orderKinds),
  /** Empty for a draft. */
  number: shortText,
  subject: shortText,
  status: z.enum(documentStatuses),
  delivery_date: day.nullable(),
  items: z.array(workItem.extend({ delivered: quantity })),
});
export type ProductionOrder = z.output<typeof orderData>;

/** The server keeps one for each order that has a plan. */
export const productionOrder = defineEntity({
  type: 'production_order',
  area: 'production',
  policy: 'server',
  audience: 'cellar',
  schema: orderData,
  name: productionLabels.order,
  title: ({ number, subject }) => [number, subject].filter(Boolean).join(' · '),
  isCurrent: isPending,
});

export const productionOrderId = (key: string): string => derivedId('production_order', key);

export function isPending({ status }: ProductionOrder): boolean {
  return status === 'open' || status === 'partial';
}

export function orderName({ kind, number }: ProductionOrder): Text {
  if (kind === 'draft') return productionLabels.draftOrder;
  return kind === 'shop' ? productionLabels.shopOrderNamed(number) : productionLabels.orderNamed(number);
}
