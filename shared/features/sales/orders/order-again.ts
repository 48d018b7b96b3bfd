import { isRefusal } from '../../../kernel/errors';
import type { Text } from '../../../kernel/labels';
import { changeCart, type Cart } from '../cart';
import { checkoutLabels } from '../labels';
import { quoteCart } from '../quote';
import type { Shelf } from '../shelf';
import type { OrderLine, ShopOrder } from './order-data';

function lineChangeOf(
  { items }: ShopOrder,
  { uuid, item, amount, customization }: OrderLine,
  { catalog }: Shelf,
): object {
  const texts = (catalog.get(item)?.data.customizations ?? []).flatMap((field) => {
    const typed = customization.find(({ label }) => label.de === field.label);
    return typed ? [[field.uuid, typed.value] as const] : [];
  });
  const set = items
    .filter(({ carton }) => carton === uuid)
    .map((bottle) => ({ item: bottle.item, amount: bottle.amount / amount }));
  return { item, amount, add: true, set, customization: Object.fromEntries(texts) };
}

/** The changes that put an order's goods into a cart, and why each of the others cannot be had today. */
export function orderAgain(order: ShopOrder, start: Cart, shelf: Shelf): { items: object[]; missing: Text[] } {
  const obstaclesIn = (cart: Cart): Text[] =>
    quoteCart(cart, shelf).items.flatMap(({ blocked, note }) => (blocked && note ? note : []));
  const [items, missing]: [object[], Text[]] = [[], []];
  let cart = start;
  for (const line of order.items.filter(({ carton }) => carton === null)) {
    const change = lineChangeOf(order, line, shelf);
    try {
      const next = changeCart(cart, { items: [change] }, shelf);
      const obstacle = obstaclesIn(next).slice(obstaclesIn(cart).length).at(-1);
      if (obstacle) missing.push(checkoutLabels.lineProblem(line.title, obstacle));
      else {
        items.push(change);
        cart = next;
      }
    } catch (error) {
      if (!isRefusal(error)) throw error;
      missing.push(checkoutLabels.lineProblem(line.title, error.plainText));
    }
  }
  return { items, missing };
}
