import { z } from 'zod';
import { defineEntity } from '../../../kernel/entity';
import {
  lines,
  lineUuid,
  longText,
  percent,
  price,
  quantity,
  recordId,
  requiredText,
  shortText,
} from '../../../kernel/fields';
import { vatType } from '../../../kernel/vat';
import { saying } from '../../../kernel/validation';
import { accountingLabels } from '../labels';
import { masterDataFields, masterDataLabels } from './labels';

const sellable = z.object({
  title: requiredText,
  description: longText.max(2000).default(''),
  unit: shortText.max(20).default(''),
  price: price.default(0),
  vat_type: vatType.default('exclusive'),
  vat_rate: percent.default(20),
  /** A line that is picked from it starts with these. */
  factors: z.array(recordId).max(10).default([]),
  archived: z.boolean().default(false),
});

/** Goods or work that is invoiced, but not sold in the shop. */
export const item = defineEntity({
  type: 'item',
  area: 'accounting',
  policy: 'merge',
  audience: 'office',
  schema: sellable,
  name: masterDataLabels.item,
  fields: masterDataFields,
  moneyFields: ['price'],
  title: ({ title }) => title,
  indexes: ({ factors }) => ({ factor: factors }),
});

const millimetres = z.int().min(1).max(2000).nullable().default(null);

/** A printed label that is sold. Its artwork is the files that are attached to it. */
export const printedLabel = defineEntity({
  type: 'label',
  area: 'accounting',
  policy: 'merge',
  audience: 'office',
  schema: sellable.extend({
    width_mm: millimetres,
    height_mm: millimetres,
    material: shortText.default(''),
    /** The one with the highest `from` that the quantity reaches replaces `price`. */
    prices: lines(z.object({ uuid: lineUuid, from: quantity.min(0), price }), 50)
      .refine(
        (tiers) => new Set(tiers.map(({ from }) => from)).size === tiers.length,
        saying(accountingLabels.repeatedTier),
      )
      .default([]),
  }),
  name: masterDataLabels.label,
  fields: masterDataFields,
  moneyFields: ['price'],
  title: ({ title }) => title,
  searchText: ({ title, material }) => [title, material],
  indexes: ({ factors }) => ({ factor: factors }),
});
