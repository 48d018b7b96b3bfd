import { z } from 'zod';
import { roles } from '../../kernel/actor';
import { lineUuid, percent, price, requiredText } from '../../kernel/fields';
import { saying } from '../../kernel/validation';
import { settingsLabels } from './labels';

/** `alle` stands for every buyer. */
export const buyerRoles = ['alle', ...roles] as const;
export type BuyerRole = (typeof buyerRoles)[number];
export const forRoles = z.array(z.enum(buyerRoles)).max(buyerRoles.length).default(['alle']);

export const discountTypes = ['percent', 'flat'] as const;
export type DiscountType = (typeof discountTypes)[number];

/** A percentage, or whole cents. */
export function checkDiscount(
  context: z.RefinementCtx,
  type: DiscountType,
  value: number,
  path: (string | number)[],
): void {
  if ((type === 'percent' ? percent : price).safeParse(value).success) return;
  context.addIssue({ code: 'custom', ...saying(settingsLabels.badDiscount[type]), path });
}

export const discountGroup = z
  .object({
    uuid: lineUuid,
    title: requiredText,
    type: z.enum(discountTypes),
    roles: forRoles,
    items: z
      .array(z.object({ from: price, discount: z.number() }))
      .min(1)
      .max(20)
      .refine(
        (tiers) => new Set(tiers.map(({ from }) => from)).size === tiers.length,
        saying(settingsLabels.repeatedTier),
      ),
    /** On the whole cart, rather than on the products that name it. */
    global: z.boolean().default(false),
    additiv: z.boolean().default(false),
  })
  .superRefine(({ type, items }, context) => {
    items.forEach(({ discount }, index) => checkDiscount(context, type, discount, ['items', index, 'discount']));
  });
export type DiscountGroup = z.output<typeof discountGroup>;
