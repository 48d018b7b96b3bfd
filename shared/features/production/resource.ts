import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { requiredText } from '../../kernel/fields';
import { productionLabels, resourceFields } from './labels';

/** A press, a filling line, a tank or a crew. */
export const resource = defineEntity({
  type: 'resource',
  area: 'production',
  policy: 'merge',
  audience: 'cellar',
  schema: z.object({
    title: requiredText,
    color: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i)
      .default('#7a2540'),
    order: z.int().default(0),
  }),
  name: productionLabels.resource,
  fields: resourceFields,
  title: ({ title }) => title,
});
