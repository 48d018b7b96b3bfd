import { z } from 'zod';
import { defineEntity } from '../../../kernel/entity';
import { requiredText } from '../../../kernel/fields';
import { factorTerms } from '../document-line';
import { masterDataFields, masterDataLabels } from './labels';

export const factor = defineEntity({
  type: 'factor',
  area: 'accounting',
  policy: 'merge',
  audience: 'office',
  schema: factorTerms.safeExtend({ title: requiredText, archived: z.boolean().default(false) }),
  together: [['type', 'tiers']],
  name: masterDataLabels.factor,
  fields: masterDataFields,
  title: ({ title }) => title,
});
