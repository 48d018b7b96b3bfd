import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { instant, lines, lineUuid, longText, quantity, recordId, requiredText, shortText } from '../../kernel/fields';
import { problemLabels } from '../../kernel/kernel-labels';
import { minutesOf } from '../../kernel/spans';
import { saying } from '../../kernel/validation';
import { stockLabels } from '../catalog/stock/labels';
import { planFields, productionLabels } from './labels';

/** Long enough for a wine to age in its cask. A longer one is a mistyped year. */
const MAX_DAYS = 1100;

/** Something to make. It has its own title, because products have prices and so never reach the cellar. */
export const workItem = z.object({
  uuid: lineUuid,
  title: shortText.default(''),
  /** The shop product, item or label. */
  product: recordId.nullable().default(null),
  amount: quantity.min(0).default(0),
  unit: shortText.max(20).default(''),
});
export type WorkItem = z.output<typeof workItem>;

/** It reaches cellar devices, so it holds no price and no address. What was done is in `productionEntry` records. */
export const productionPlan = defineEntity({
  type: 'production_plan',
  area: 'production',
  policy: 'merge',
  audience: 'cellar',
  isDraft: true,
  schema: z
    .object({
      title: requiredText,
      start: instant,
      end: instant,
      resources: z.array(recordId).max(50).default([]),
      /** An order document, by its own id or its draft's, or a shop order. */
      order: recordId.nullable().default(null),
      /** Without any, the order's lines count. */
      items: lines(workItem, 50).default([]),
      /** A bottling: once it is done, the quantities that were reported go into stock. */
      into_stock: z.boolean().default(false),
      steps: lines(z.object({ uuid: lineUuid, title: shortText }), 50).default([]),
      note: longText.default(''),
    })
    .refine(({ start, end }) => start < end, saying(problemLabels.endNotAfterStart, 'end'))
    .refine((span) => !(minutesOf(span) > MAX_DAYS * 24 * 60), saying(productionLabels.tooLong(MAX_DAYS), 'end')),
  together: [['start', 'end']],
  name: productionLabels.plan,
  fields: { ...planFields, into_stock: stockLabels.intoStock },
  title: ({ title }) => title,
  searchText: ({ title, note, items }) => [title, note, ...items.map((item) => item.title)],
  indexes: ({ order }) => ({ order }),
});

export type ProductionPlan = z.output<typeof productionPlan.schema>;
