import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { hexColor, recordId, requiredText, shortText } from '../../kernel/fields';
import { productFields } from './field-labels';
import { catalogLabels } from './labels';

/** A colour that products can be filtered by. */
export const color = defineEntity({
  type: 'shop_color',
  area: 'catalog',
  policy: 'merge',
  audience: 'office',
  schema: z.object({
    title: requiredText,
    title_en: shortText.default(''),
    /** The swatch, unless it has a picture. */
    color_id: hexColor.default('#cccccc'),
    media: z.object({ images: z.array(recordId).max(1).default([]) }).prefault({}),
  }),
  name: catalogLabels.color,
  fields: productFields,
  title: ({ title }) => title,
  indexes: ({ media }) => ({ uses: media.images }),
  alsoReadableBy: () => true,
});

export type Color = z.output<typeof color.schema>;
