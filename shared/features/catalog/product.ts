import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { longText, percent, price, requiredText, shortText } from '../../kernel/fields';
import { catalogLabels, productFields } from './labels';

export const wineStyles = ['white', 'red', 'rose', 'sparkling', 'sweet'] as const;

export const wine = z.object({
  style: z.enum(wineStyles).default('white'),
  vintage: z.int().min(1900).max(2200).nullable().default(null),
  origin: shortText.default(''),
  volume_ml: z.int().positive().max(100_000).default(750),
  alcohol: percent.nullable().default(null),
});

/** Its stock is no field: that is the sum of its stock movements. */
export const product = defineEntity({
  type: 'shop_product',
  area: 'catalog',
  policy: 'merge',
  audience: 'office',
  schema: z.object({
    title: requiredText,
    subtitle: shortText.default(''),
    description: longText.default(''),
    price,
    vat_groups: z.array(requiredText).max(10).default([]),
    shipping_groups: z.array(requiredText).max(10).default([]),
    shipping_data: z.object({ weight: z.int().min(0).max(10_000_000).default(0) }).prefault({}),
    offline: z.boolean().default(false),
    order: z.int().default(0),
    wine: wine.nullable().default(null),
  }),
  name: catalogLabels.product,
  fields: productFields,
  moneyFields: ['price'],
  title: ({ title }) => title,
  searchText: ({ title, subtitle, wine }) => [title, subtitle, wine?.origin, wine?.vintage?.toString()],
  alsoReadableBy: (_actor, { offline }) => !offline,
});

export type Product = z.output<typeof product.schema>;
