import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { longText, recordId, requiredText, shortText } from '../../kernel/fields';
import { productFields } from './field-labels';
import { catalogLabels } from './labels';
import { specialOffers } from './special-offer';

export const productGroup = defineEntity({
  type: 'shop_productgroup',
  area: 'catalog',
  policy: 'merge',
  audience: 'office',
  schema: z.object({
    title: requiredText,
    title_en: shortText.default(''),
    description: longText.default(''),
    description_en: longText.default(''),
    order: z.int().default(0),
    /** Its parents. */
    product_groups: z.array(recordId).max(10).default([]),
    /** The shop does not list it. Its products stay on sale, with its discounts. */
    offline: z.boolean().default(false),
    media: z.object({ images: z.array(recordId).max(10).default([]) }).prefault({}),
    tags: z.array(requiredText).max(30).default([]),
    discount_groups: z.array(requiredText).max(20).default([]),
    special_offers: specialOffers,
  }),
  name: catalogLabels.productGroup,
  fields: productFields,
  title: ({ title }) => title,
  indexes: ({ media, product_groups }) => ({ uses: [...media.images, ...product_groups] }),
  alsoReadableBy: (_actor, { offline }) => !offline,
});

export type ProductGroup = z.output<typeof productGroup.schema>;
