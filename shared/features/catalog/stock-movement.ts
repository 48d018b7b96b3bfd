import { z } from 'zod';
import type { Instant } from '../../kernel/dates';
import { defineEntity, type Row } from '../../kernel/entity';
import { instant, quantity, recordId, shortText } from '../../kernel/fields';
import { saying } from '../../kernel/validation';
import { reasonLabels, stockFields, stockLabels } from './stock/labels';

export const lotName = shortText.max(40);

/** Staff book these. The server books the others, from orders, documents, receipts and the cellar's reports. */
export const manualReasons = ['opening', 'adjustment', 'return', 'breakage', 'own_use'] as const;
const derivedReasons = ['sale', 'cancellation', 'delivery', 'invoice', 'correction', 'purchase', 'bottling'] as const;

/** Stock is a ledger, so that changes from several devices add up and never overwrite each other. */
export const stockMovement = defineEntity({
  type: 'stock_movement',
  area: 'catalog',
  policy: 'append',
  audience: 'office',
  schema: z
    .object({
      product: recordId,
      /** Negative when goods leave. A count has none of its own: the ledger works it out. */
      amount: quantity.default(0),
      reason: z.enum([...manualReasons, 'count', ...derivedReasons]),
      /** What a count found on the shelf, and how much of that was sold already and waited to be shipped. */
      counted: quantity.min(0).nullable().default(null),
      set_aside: quantity.min(0).default(0),
      lot: lotName.default(''),
      note: shortText.default(''),
      /** When it happened, if that was before the server heard of it. */
      at: instant.nullable().default(null),
      /** The record that caused it. Of a count, the count that it replaces. */
      source: recordId.nullable().default(null),
      /** Shared by the movements that the server books for one line, so that it can tell what is still due. */
      cause: z.string().max(600).nullable().default(null),
    })
    .refine(
      ({ reason, counted }) => (reason === 'count') === (counted !== null),
      saying(stockLabels.countNeeded, 'counted'),
    )
    .refine(
      ({ reason, amount }) => (reason === 'count') === (amount === 0),
      saying(stockLabels.amountNeeded, 'amount'),
    ),
  name: stockLabels.movement,
  fields: stockFields,
  values: reasonLabels,
  title: ({ amount, counted }) => (counted === null ? `${amount > 0 ? '+' : ''}${amount}` : `= ${counted}`),
  indexes: ({ product, source, cause }) => ({ product, source, cause }),
});

export type StockMovement = z.output<typeof stockMovement.schema>;

/** A device whose clock runs fast cannot put a movement into the future. */
export function timeOfMovement({ data: { at }, created }: Row<StockMovement>): Instant {
  return at !== null && at < created.at ? at : created.at;
}
