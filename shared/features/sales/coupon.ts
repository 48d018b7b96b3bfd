import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { day, recordId, shortText } from '../../kernel/fields';
import { problemLabels } from '../../kernel/kernel-labels';
import { saying } from '../../kernel/validation';
import { checkDiscount, discountTypes, forRoles } from '../settings/discount-group';
import { codeKey, codeOf } from './codes';
import { codeLabels, couponFields } from './code-labels';

const limit = z.int().min(1).max(1_000_000).nullable().default(null);

/** How often it was used is no field: that follows from the orders that stand. */
export const coupon = defineEntity({
  type: 'shop_coupon',
  area: 'sales',
  policy: 'merge',
  audience: 'office',
  needsProfile: true,
  schema: z
    .object({
      /** The code. */
      id: codeOf(3),
      note: shortText.default(''),
      type: z.enum(discountTypes),
      value: z.number().positive(),
      appliesToAll: z.boolean().default(false),
      selectedItem: recordId.nullable().default(null),
      more_items: z.array(recordId).max(200).default([]),
      selectedGroups: z.array(recordId).max(50).default([]),
      roles: forRoles,
      start: day.nullable().default(null),
      end: day.nullable().default(null),
      max_uses: limit,
      max_uses_per_customer: limit,
    })
    .superRefine(({ type, value }, context) => checkDiscount(context, type, value, ['value']))
    .refine(({ start, end }) => !start || !end || start <= end, saying(problemLabels.endBeforeStart, 'end')),
  name: codeLabels.coupon,
  fields: couponFields,
  together: [
    ['type', 'value'],
    ['start', 'end'],
    ['selectedItem', 'more_items'],
  ],
  title: ({ id }) => id,
  searchText: ({ id, note }) => [id, note],
  indexes: ({ id }) => ({ code: codeKey(id) }),
});

export type Coupon = z.output<typeof coupon.schema>;

export const itemsOfCoupon = ({ selectedItem, more_items }: Coupon): string[] =>
  [selectedItem ?? [], more_items].flat();
