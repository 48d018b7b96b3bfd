import type { Problem } from '../../kernel/errors';
import type { Text } from '../../kernel/labels';
import type { Cents } from '../../kernel/money';
import type { Exemption, VatType } from '../../kernel/vat';
import type { Cart, Shelf } from './cart';
import { cartLabels, checkoutLabels } from './labels';
import { detailProblems, invoiceAddressOf, type OrderInfo } from './order-info';
import { priceCart } from './price-cart';
import type { CartTotals } from './shop-order';
import type { ShopSettings } from '../settings/config';

export interface QuotedLine {
  item: string;
  title: string;
  amount: number;
  /** Null once the product has left the shop. It then counts for nothing. */
  price: Cents | null;
  total: Cents | null;
  vat_rate: number | null;
  /** Why the line cannot be ordered as it is. */
  note: Text | null;
}

/** A cart at today's prices and stock. */
export interface Quote {
  items: QuotedLine[];
  orderInfo: OrderInfo;
  totals: CartTotals;
  vat_type: VatType;
  exemption: Exemption | null;
  shippable: boolean;
}

export function quoteCart({ items, orderInfo }: Cart, shelf: Shelf): Quote {
  const onSale = items.flatMap(({ item, amount }) => {
    const product = shelf.product(item);
    return product ? [{ item, product, amount }] : [];
  });
  const { lines, ...priced } = priceCart(shelf.shop, {
    lines: onSale,
    shippingAddress: orderInfo.shippingAddress,
    invoiceAddress: invoiceAddressOf(orderInfo),
    pickup: orderInfo.pickup,
  });

  const quoted = items.map(({ item, title, amount }): QuotedLine => {
    const line = lines.find((candidate) => candidate.item === item);
    if (!line) return { item, title, amount, price: null, total: null, vat_rate: null, note: cartLabels.gone };
    const { product, price, total, vat_rate } = line;
    return {
      item,
      title: product.title,
      amount,
      price,
      total,
      vat_rate,
      note: stockNote(amount, shelf.available(item)),
    };
  });
  return { items: quoted, orderInfo, vat_type: shelf.shop.vat.vat_type, ...priced };
}

function stockNote(amount: number, available: number): Text | null {
  if (available < 1) return cartLabels.soldOut;
  return amount > available ? cartLabels.onlyLeft(Math.floor(available)) : null;
}

/** Why these goods cannot be ordered right now, whoever asks. */
export function goodsObstacle({ items }: Quote, shop: ShopSettings): Text | undefined {
  if (!shop.enabled) return checkoutLabels.closed;
  if (items.length === 0) return checkoutLabels.emptyCart;
  return items.flatMap(({ title, note }) => (note ? checkoutLabels.lineProblem(title, note) : []))[0];
}

/** What the buyer has to fill in or correct. */
export function buyerProblems({ orderInfo, shippable }: Quote, shop: ShopSettings): Problem[] {
  const delivery = shippable ? [] : [{ field: 'shippingAddress.country', text: checkoutLabels.noShipping }];
  return [...detailProblems(orderInfo, shop), ...delivery];
}
