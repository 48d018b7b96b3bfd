import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { requiredText } from '../../kernel/fields';
import { componentBlocks, usedBy } from './blocks';
import { contentFields, contentLabels, contentValues } from './labels';

/** Blocks that several pages share, such as the opening hours. */
export const component = defineEntity({
  type: 'component',
  area: 'content',
  policy: 'merge',
  audience: 'office',
  schema: z.object({
    title: requiredText,
    blocks: componentBlocks,
    /** The blocks as they were last published. */
    live: componentBlocks,
  }),
  together: [['live']],
  name: contentLabels.component,
  fields: contentFields,
  values: contentValues,
  title: ({ title }) => title,
  indexes: ({ blocks, live }) => ({ uses: usedBy([...blocks, ...live]) }),
});
