import type { Day } from '../../kernel/dates';
import type { Row } from '../../kernel/entity';
import type { Cents } from '../../kernel/money';
import type { Catalog } from '../catalog/catalog';
import type { Product } from '../catalog/product';
import type { ShopSettings } from '../settings/config';
import { GUEST_BUYER, itemDiscount, unitPrice } from './discounts';

/** What a guest pays for one of so many: `price` after item discounts, `regular` before them. */
export function shownPrice(
  shop: ShopSettings,
  catalog: Catalog,
  { data }: Row<Product>,
  today: Day,
  amount = 1,
): { price: Cents; regular: Cents } {
  if (data.type === 'voucher') return { price: data.price, regular: data.price };
  const regular = unitPrice(data, amount);
  const discount = itemDiscount(shop, catalog.discountGroupsOf(data, today), regular, GUEST_BUYER);
  return { price: regular - discount.amount, regular };
}
