import type { Address } from '../../kernel/address';
import { HOME_COUNTRY } from '../../kernel/countries';
import type { Day } from '../../kernel/dates';
import { conflict } from '../../kernel/errors';
import type { Text } from '../../kernel/labels';
import { percentOf, sum, type Cents } from '../../kernel/money';
import { taxTotals, type Exemption } from '../../kernel/vat';
import type { Catalog } from '../catalog/catalog';
import type { Product } from '../catalog/product';
import { vatRateOf } from '../catalog/vat-rates';
import type { ShopSettings } from '../settings/config';
import { codeLabels } from './code-labels';
import { itemsOfCoupon, type Coupon } from './coupon';
import { cartDiscount, isFor, itemDiscount, NO_DISCOUNT, unitPrice, type Buyer, type Discount } from './discounts';
import { exemptionFor } from './exemption';
import { consignmentsOf, type Consignment } from './shipping-costs';
import type { CartTotals } from './shop-order';
import { spreadOverRates, type LineShares } from './spread-over-rates';

/** All that a price depends on, beside the cart. */
export interface Market {
  shop: ShopSettings;
  catalog: Catalog;
  today: Day;
  buyer: Buyer;
}

/** A mixed carton is one line, and each kind of bottle in it another. */
export interface LineToPrice {
  item: string;
  product: Product;
  amount: number;
}

export interface CartToPrice<Line extends LineToPrice = LineToPrice> {
  lines: readonly Line[];
  shippingAddress: Address;
  /** The buyer, whose VAT id counts. */
  invoiceAddress: Address;
  pickup: boolean;
  /** The caller has checked its dates and limits. */
  coupon?: Coupon | undefined;
  voucherBalance?: Cents | undefined;
}

export interface PricedLine extends LineToPrice {
  /** Per unit, before its discount. */
  price: Cents;
  /** Per unit. */
  discount: Discount;
  /** After its discount. */
  total: Cents;
  /** In an exempt cart, the Austrian rate that an inclusive price loses. */
  vat_rate: number;
  shares: LineShares;
}

export interface PricedCart<Line extends LineToPrice = LineToPrice> {
  lines: (Line & PricedLine)[];
  cartDiscount: Discount;
  /** `note` says why it gives nothing. */
  coupon: { amount: Cents; note: Text | null };
  /** Before the buyer's own free shipping. */
  consignments: Consignment[];
  /** What the cart lacks to be sent free. Null if it is, or cannot be. */
  toFreeShipping: Cents | null;
  totals: CartTotals;
  exemption: Exemption | null;
  /** If not, the totals hold no shipping, and the cart must not be ordered. */
  shippable: boolean;
}

const totalOf = (lines: readonly PricedLine[]): Cents => sum(lines.map(({ total }) => total));

/** The one place that says what a cart costs. It throws for a product without a usable VAT group. */
export function priceCart<Line extends LineToPrice>(market: Market, cart: CartToPrice<Line>): PricedCart<Line> {
  const { shop, buyer } = market;
  const destination = cart.pickup ? HOME_COUNTRY : cart.shippingAddress.country;
  const exemption = exemptionFor(cart.invoiceAddress, destination, shop.vat.regime);
  const priced = cart.lines.map((line) => {
    const inCart = sum(cart.lines.filter(({ item }) => item === line.item).map(({ amount }) => amount));
    return { ...line, ...priceLine(market, line, inCart, exemption ? HOME_COUNTRY : destination) };
  });
  const goods = priced.filter(({ shares }) => shares !== 'nothing');

  const onItems = sum(goods.map(({ discount, amount }) => discount.amount * amount));
  const onCart = cartDiscount(shop, totalOf(goods), buyer);
  const { passedOver, ...coupon } = applyCoupon(market, cart.coupon, goods, onItems + onCart.amount > 0);
  const lines = priced.map((line) => (passedOver.includes(line) ? { ...line, shares: 'shipping' as const } : line));

  const consignments = cart.pickup ? [] : consignmentsOf(shop, goods, cart.shippingAddress);
  const { shipping, toFreeShipping } = shippingFor(buyer, consignments ?? [], totalOf(goods));

  const { vat, total: due } = taxTotals(
    spreadOverRates({
      lines: lines.map(({ vat_rate, total, shares }) => ({ rate: vat_rate, amount: total, shares })),
      discount: onCart.amount + coupon.amount,
      shipping,
      vat_type: shop.vat.vat_type,
      exempt: exemption !== null,
    }),
  );
  const { voucherBalance = 0 } = cart;
  const voucher_used = Math.min(voucherBalance, due - (totalOf(lines) - totalOf(goods)));
  const totals = {
    items: totalOf(lines) + onItems,
    discount: onItems + onCart.amount + coupon.amount,
    shipping,
    vat,
    voucher_used,
    voucher_rest: voucherBalance - voucher_used,
    total: due - voucher_used,
  };
  return {
    ...{ lines, cartDiscount: onCart, coupon, toFreeShipping, totals, exemption },
    consignments: consignments ?? [],
    shippable: consignments !== undefined,
  };
}

function priceLine(market: Market, line: LineToPrice, inCart: number, taxCountry: string): PricedLine {
  const { shop, catalog, today, buyer } = market;
  const { product, amount } = line;
  const rate = vatRateOf(product, shop, taxCountry, today);
  if ('problem' in rate) throw conflict(rate.problem);
  const isVoucher = product.type === 'voucher';
  const price = isVoucher ? product.price : unitPrice(product, inCart);
  const discount = isVoucher ? NO_DISCOUNT : itemDiscount(shop, catalog.discountGroupsOf(product, today), price, buyer);
  const total = (price - discount.amount) * amount;
  return { ...line, price, discount, total, vat_rate: rate.value, shares: isVoucher ? 'nothing' : 'all' };
}

/** Naming a product names its variants, and naming a group names those under it. */
function matches(coupon: Coupon, { item, product }: LineToPrice, catalog: Catalog): boolean {
  return (
    coupon.appliesToAll ||
    itemsOfCoupon(coupon).some((named) => named === item || named === product.parent) ||
    catalog.groupsOf(product).some(({ id }) => coupon.selectedGroups.includes(id))
  );
}

function applyCoupon(
  { catalog, buyer }: Market,
  coupon: Coupon | undefined,
  goods: readonly PricedLine[],
  hasDiscount: boolean,
): PricedCart['coupon'] & { passedOver: PricedLine[] } {
  const none = { amount: 0, note: null, passedOver: [] };
  if (!coupon) return none;
  const matching = goods.filter((line) => matches(coupon, line, catalog));
  if (!isFor(coupon.roles, buyer)) return { ...none, note: codeLabels.otherRole };
  if (matching.length === 0) return { ...none, note: codeLabels.noMatch };
  if (hasDiscount) return { ...none, note: codeLabels.otherDiscount };
  if (coupon.type === 'flat') return { ...none, amount: Math.min(coupon.value, totalOf(goods)) };
  const passedOver = goods.filter((line) => !matching.includes(line));
  return { amount: percentOf(totalOf(matching), coupon.value), note: null, passedOver };
}

function shippingFor(
  { free_shipping_from = Infinity }: Buyer,
  consignments: readonly Consignment[],
  subtotal: Cents,
): { shipping: Cents; toFreeShipping: Cents | null } {
  const paid = subtotal >= free_shipping_from ? [] : consignments.filter(({ costs }) => costs > 0);
  const lacking = Math.min(free_shipping_from - subtotal, sum(paid.map((part) => part.lacking ?? Infinity)));
  return {
    shipping: sum(paid.map(({ costs }) => costs)),
    toFreeShipping: paid.length > 0 && lacking < Infinity ? lacking : null,
  };
}
