import type { Row } from '../../kernel/entity';
import { AppError } from '../../kernel/errors';
import { sameJson } from '../../kernel/json';
import { percentOf, scale, type Cents } from '../../kernel/money';
import { check } from '../../kernel/validation';
import { bulkProblemLabels } from './field-labels';
import { product, type Product } from './product';

export type ListKey = 'product_groups' | 'discount_groups' | 'tags' | 'colors';

export type BulkEdit =
  | { kind: 'set'; fields: Partial<Product> }
  | { kind: 'add' | 'remove'; key: ListKey; entries: string[] }
  | { kind: 'amount' | 'price'; value: Cents }
  /** New prices are rounded to a multiple of `step`. */
  | { kind: 'percent'; value: number; step: Cents };

export interface Change {
  id: string;
  before: Product;
  after: Product;
}

function edited(data: Product, edit: BulkEdit): Product {
  const repriced = (change: (price: Cents) => Cents): Product => ({
    ...data,
    price: change(data.price),
    bulk_prices: data.bulk_prices.map((tier) => ({ ...tier, price: change(tier.price) })),
  });
  switch (edit.kind) {
    case 'set':
      return { ...data, ...edit.fields };
    case 'add':
      return { ...data, [edit.key]: [...new Set([...data[edit.key], ...edit.entries])] };
    case 'remove':
      return { ...data, [edit.key]: data[edit.key].filter((entry) => !edit.entries.includes(entry)) };
    case 'percent':
      return repriced((price) => scale(price + percentOf(price, edit.value), 1, edit.step) * edit.step);
    case 'amount':
      // A carton that costs nothing stays so, as do its tiers.
      return repriced((price) => (price === 0 ? 0 : price + edit.value));
    case 'price':
      return { ...data, price: edit.value };
  }
}

const pricesOf = ({ price, bulk_prices }: Product): Cents[] => [price, ...bulk_prices.map((tier) => tier.price)];

/** Whether the edit would be without effect on a variant if only its parent got it. */
function reachesVariants(edit: BulkEdit): boolean {
  if (edit.kind !== 'set') return edit.kind !== 'add';
  return edit.fields.sale === false || edit.fields.new === false;
}

/** What the edit changes, of the chosen products and their variants. If one cannot take it, it throws and names it. */
export function bulkChanges(all: readonly Row<Product>[], chosen: readonly string[], edit: BulkEdit): Change[] {
  const ids = new Set(chosen);
  const parents = new Set(all.map(({ data }) => data.parent));
  const isOfPrice = 'value' in edit;
  return all
    .filter(({ id, data }) => ids.has(id) || (reachesVariants(edit) && data.parent !== null && ids.has(data.parent)))
    .filter(({ id }) => !isOfPrice || !parents.has(id))
    .map(({ id, data }) => ({ id, before: data, after: edited(data, edit) }))
    .filter(({ before, after }) => !sameJson(before, after))
    .map(requireSound);
}

function requireSound(change: Change): Change {
  const { before, after } = change;
  const refusal = (text: keyof typeof bulkProblemLabels): AppError =>
    new AppError('invalid', bulkProblemLabels[text](before.title));
  const old = pricesOf(before);
  if (pricesOf(after).some((price, index) => price <= 0 && price !== old[index])) throw refusal('noPrice');
  const isAbove = ({ price, bulk_prices }: Product): boolean => bulk_prices.some((tier) => tier.price > price);
  if (isAbove(after) && !isAbove(before)) throw refusal('belowTier');
  if (!check(product.schema, after).ok) throw refusal('pastLimit');
  return change;
}
