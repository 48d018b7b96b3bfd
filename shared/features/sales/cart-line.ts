import { z } from 'zod';
import type { Problem } from '../../kernel/errors';
import { recordId, shortText } from '../../kernel/fields';
import { hashText } from '../../kernel/hash';
import { canonicalJson } from '../../kernel/json';
import { text } from '../../kernel/labels';
import { sum } from '../../kernel/money';
import type { Product } from '../catalog/product';
import { cartLabels } from './labels';
import type { Market } from './price-cart';
import { onSale } from './shelf';

export const MAX_AMOUNT = 9999;

/** Titles are kept only to name a product that has since left the shop. No price is ever kept. */
const goods = z.object({ item: recordId, amount: z.int().min(1).max(MAX_AMOUNT), title: shortText.default('') });

export const cartLine = goods.extend({
  /** What is in one mixed carton. */
  set: z.array(goods).max(24).default([]),
  /** What the buyer typed, by the `uuid` of the product's customization. */
  customization: z.record(z.string(), z.string()).default({}),
});
export type CartLine = z.output<typeof cartLine>;

/** Two cartons are one line only if their bottles and greetings are the same. */
export function keyOf({ item, set, customization }: CartLine): string {
  if (set.length === 0 && Object.keys(customization).length === 0) return item;
  const bottles = Object.fromEntries(set.map((part) => [part.item, part.amount]));
  return `${item}~${hashText(canonicalJson([bottles, customization])).slice(0, 16)}`;
}

/** What is wrong with the way a line is filled, by the product as it is today. */
export function fillingProblems(line: CartLine, product: Product, market: Market): Problem[] {
  const misfits = line.set.flatMap(({ item, title }) => {
    const row = onSale(market, item);
    if (row && market.catalog.fitsInto(product, row)) return [];
    return { field: 'set', text: row ? cartLabels.notForCarton(row.data.title) : cartLabels.bottleGone(title) };
  });
  const [wanted, chosen] = [product.slots?.count ?? 0, sum(line.set.map(({ amount }) => amount))];
  const count = wanted === chosen ? [] : [{ field: 'set', text: cartLabels.cartonCount(wanted, chosen) }];
  const texts = product.customizations.flatMap(({ uuid, label, label_en, required, max_length }) => {
    const [field, name] = [`customization.${uuid}`, text(label, label_en || label)];
    const { length } = line.customization[uuid] ?? '';
    if (length > max_length) return { field, text: cartLabels.textTooLong(name, max_length) };
    return required && length === 0 ? { field, text: cartLabels.textMissing(name) } : [];
  });
  return [...misfits, ...count, ...texts];
}
