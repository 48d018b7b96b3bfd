import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { recordId, requiredText } from '../../kernel/fields';
import { derivedId } from '../../kernel/ids';
import { catalogLabels } from './labels';
import { wine } from './wine';

/** The server's copy of a wine's last details. It is never removed, because bottles outlive their product. */
export const eLabel = defineEntity({
  type: 'wine_label',
  area: 'catalog',
  policy: 'server',
  audience: 'admin',
  schema: z.object({ product: recordId, title: requiredText, wine }),
  name: catalogLabels.eLabel,
  title: ({ title }) => title,
});

export type ELabel = z.output<typeof eLabel.schema>;

export const eLabelId = (key: string): string => derivedId('e-label', key);
