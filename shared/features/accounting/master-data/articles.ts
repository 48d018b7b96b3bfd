import { z } from 'zod';
import { defineEntity } from '../../../kernel/entity';
import { lines, lineUuid, longText, percent, price, quantity, recordId, requiredText, shortText } from '../../../kernel/fields';
import { vatType } from '../../../kernel/vat';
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
});

/** A printed label that is sold. */
export const printedLabel = defineEntity({
  type: 'label',
  area: 'accounting',
  policy: 'merge',
  audience: 'office',
  schema: sellable.extend({
    /** The one with the highest `from` that the quantity reaches replaces `price`. */
    prices: lines(z.object({ uuid: lineUuid, from: quantity.min(0), price }), 50).default([]),
  }),
  name: masterDataLabels.label,
  fields: masterDataFields,
  moneyFields: ['price'],
  title: ({ title }) => title,
});
