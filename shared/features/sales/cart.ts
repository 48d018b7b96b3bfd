import { z } from 'zod';
import { AppError, invalidField } from '../../kernel/errors';
import { recordId, shortText } from '../../kernel/fields';
import { isObject, mergeObjects } from '../../kernel/json';
import { saying, validate } from '../../kernel/validation';
import type { Product } from '../catalog/product';
import type { ShopSettings } from '../settings/config';
import { cartLabels } from './labels';
import { orderInfo } from './order-info';
import { MAX_ORDER_LINES } from './shop-order';

export const MAX_AMOUNT = 9999;

/** The title is kept only to name a product that has since left the shop. No price is ever kept. */
const cartLine = z.object({
  item: recordId,
  amount: z.int().min(1).max(MAX_AMOUNT),
  title: shortText.default(''),
});

export const cart = z.object({
  items: z
    .array(cartLine)
    .max(MAX_ORDER_LINES)
    .refine((lines) => new Set(lines.map(({ item }) => item)).size === lines.length, saying(cartLabels.repeatedItem))
    .default([]),
  orderInfo: orderInfo.prefault({}),
});
export type Cart = z.output<typeof cart>;

/** What is on sale right now. */
export interface Shelf {
  shop: ShopSettings;
  /** Undefined for a product that is deleted, hidden or not sellable. */
  product(id: string): Product | undefined;
  available(id: string): number;
}

const NUMERAL = /^\s*-?\d+([.,]\d{1,2})?\s*$/;

function wholePart(value: unknown): unknown {
  const number = typeof value === 'string' && NUMERAL.test(value) ? parseInt(value, 10) : value;
  return typeof number === 'number' ? Math.trunc(number) : number;
}

const cartChange = z.object({
  items: z
    .array(
      z.object({
        item: recordId.or(z.literal('')).nullish(),
        amount: z.preprocess(wholePart, z.int().min(-1).max(MAX_AMOUNT)),
      }),
    )
    .max(MAX_ORDER_LINES)
    .default([]),
  orderInfo: z.custom(isObject).default({}),
});

/** Sets the given lines, where an amount of 0 or -1 removes one, and merges the given `orderInfo`. */
export function changeCart(current: Cart, input: unknown, shelf: Shelf): Cart {
  const change = validate(cartChange, input);
  const lines = new Map(current.items.map((line) => [line.item, line]));
  for (const [index, { item, amount }] of change.items.entries()) {
    const field = `items.${index}.item`;
    if (!item) throw new AppError('invalid', cartLabels.noItem, [{ field, text: cartLabels.noItem }]);
    const title = shelf.product(item)?.title;
    if (amount <= 0) lines.delete(item);
    else if (title === undefined) throw invalidField(field, cartLabels.notOnSale);
    else lines.set(item, { item, amount, title });
  }
  return validate(cart, { items: [...lines.values()], orderInfo: mergeObjects(current.orderInfo, change.orderInfo) });
}
