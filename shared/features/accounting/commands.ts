import { z } from 'zod';
import { defineCommand } from '../../kernel/command';
import { draft } from './draft';
import { accountingLabels } from './labels';

/** Gives a draft the next number of the main series, which only the server counts. */
export const issueDocument = defineCommand({
  name: 'document.issue',
  label: accountingLabels.issue,
  subject: draft,
  input: z.object({}),
});
