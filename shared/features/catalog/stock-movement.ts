import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { quantity, recordId } from '../../kernel/fields';
import { catalogLabels } from './labels';

/** Stock is a ledger, so that changes from several devices add up and never overwrite each other. */
export const stockMovement = defineEntity({
  type: 'stock_movement',
  area: 'catalog',
  policy: 'append',
  audience: 'office',
  schema: z.object({
    product: recordId,
    /** Negative when goods leave. */
    amount: quantity,
    reason: z.enum(['opening', 'adjustment', 'sale', 'cancellation']),
    /** The record that caused it. */
    source: recordId.nullable().default(null),
  }),
  name: catalogLabels.stockMovement,
  title: ({ amount }) => (amount > 0 ? `+${amount}` : String(amount)),
  indexes: ({ product }) => ({ product }),
});
