import { z } from 'zod';
import { defineCommand } from '../../kernel/command';
import { defineEntity } from '../../kernel/entity';
import { recordId, requiredText } from '../../kernel/fields';
import { accountingLabels, flagLabels } from './labels';

export type FlagReason = keyof typeof flagLabels;

/** An invoice that was handed over is never refused. What is wrong with it stands here, beside it. */
export const documentFlag = defineEntity({
  type: 'document_flag',
  area: 'accounting',
  policy: 'server',
  audience: 'office',
  schema: z.object({
    document: recordId,
    number: requiredText,
    reason: z.enum(Object.keys(flagLabels) as FlagReason[]),
    settled: z.boolean().default(false),
  }),
  name: accountingLabels.flag,
  title: ({ number }) => number,
  indexes: ({ document }) => ({ document }),
  isCurrent: ({ settled }) => !settled,
});

export const settleFlag = defineCommand({
  name: 'document_flag.settle',
  label: accountingLabels.settleFlag,
  subject: documentFlag,
  input: z.object({}),
});
