import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { instant, longText, recordId, requiredText } from '../../kernel/fields';
import { saying } from '../../kernel/validation';
import { planFields, productionLabels } from './labels';

/** It reaches cellar devices, so it holds no price and no address. */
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
      note: longText.default(''),
    })
    .refine(({ start, end }) => start < end, saying(productionLabels.endBeforeStart, 'end')),
  together: [['start', 'end']],
  name: productionLabels.plan,
  fields: planFields,
  title: ({ title }) => title,
  searchText: ({ title, note }) => [title, note],
});

export type ProductionPlan = z.output<typeof productionPlan.schema>;
