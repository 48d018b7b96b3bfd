import { formatDay, type Day } from '../../kernel/dates';
import type { Problem } from '../../kernel/errors';
import { text, type Text } from '../../kernel/labels';
import { sum, type Cents } from '../../kernel/money';
import type { Exemption, VatType } from '../../kernel/vat';
import { canOrderAhead } from '../catalog/catalog';
import { hasStock } from '../catalog/product';
import { titleOnPapers } from '../catalog/variants';
import type { ShopSettings } from '../settings/config';
import type { Cart } from './cart';
import { fillingProblems, keyOf, type CartLine } from './cart-line';
import { codeLabels } from './code-labels';
import { cartLabels, checkoutLabels } from './labels';
import { detailProblems, invoiceAddressOf, type OrderInfo } from './order-info';
import type { PaymentMethod } from './payment-methods';
import { offeredPayments } from './payments/offered-payments';
import { priceCart, type LineToPrice, type PricedLine } from './price-cart';
import { onSale, type Shelf } from './shelf';
import type { CartTotals, OrderLine, ShopOrder } from './shop-order';

interface Remark {
  note: Text | null;
  /** The cart cannot be ordered until this is changed or removed. */
  blocked: boolean;
}

/** A mixed carton's figures include its bottles. */
export interface QuotedLine extends Remark, Pick<CartLine, 'item' | 'title' | 'amount' | 'set'> {
  key: string;
  customization: OrderLine['customization'];
  /** Per unit, before its discount. Null once the product has left the shop; it then counts for nothing. */
  price: Cents | null;
  discount: Cents;
  /** After its discount. */
  total: Cents | null;
  vat_rate: number | null;
}

export interface QuotedCode extends Remark {
  code: string;
  /** Its record, if the order would use it. */
  used: string | null;
}

/** A cart at today's prices and stock. */
export interface Quote extends Pick<ShopOrder, 'cart_discount' | 'location' | 'vat_check'> {
  items: QuotedLine[];
  /** As an order would have them. */
  lines: OrderLine[];
  orderInfo: OrderInfo;
  coupon: QuotedCode | null;
  voucher: QuotedCode | null;
  totals: CartTotals;
  to_free_shipping: Cents | null;
  vat_type: VatType;
  exemption: Exemption | null;
  shippable: boolean;
  /** Vouchers come by mail, so a cart of only those is neither shipped nor picked up. */
  only_vouchers: boolean;
  /** The methods that this buyer can pay this cart with. */
  payment_methods: PaymentMethod[];
  checkout: ShopSettings['checkout'];
}

type Part = LineToPrice & Pick<OrderLine, 'uuid' | 'carton' | 'customization'>;

const FINE: Remark = { note: null, blocked: false };

/** The line itself, then its bottles. None if any of them has left the shop. */
function partsOf(line: CartLine, shelf: Shelf): Part[] {
  const key = keyOf(line);
  const parts = [line, ...line.set].map(({ item, amount }, index): Part | undefined => {
    const product = onSale(shelf, item)?.data;
    if (!product) return undefined;
    if (index > 0)
      return { uuid: `${key}/${item}`, carton: key, item, product, amount: amount * line.amount, customization: [] };
    const customization = product.customizations.flatMap(({ uuid, label, label_en }) => {
      const value = line.customization[uuid];
      return value ? { label: text(label, label_en || label), value } : [];
    });
    return { uuid: key, carton: null, item, product, amount, customization };
  });
  return parts.every((part) => part !== undefined) ? parts : [];
}

/** A wine may be in the cart on its own and in cartons, and all of that must be there. */
function stockRemark({ item, product }: Part, all: readonly Part[], shelf: Shelf): Remark & { from: Day | null } {
  const available = shelf.available(item);
  const wanted = sum(all.filter((part) => part.item === item).map(({ amount }) => amount));
  if (!hasStock(product) || wanted <= available) return { ...FINE, from: null };
  const from = canOrderAhead(product, shelf.today) ? product.visible_again_from : null;
  if (from) return { note: cartLabels.backFrom(formatDay(from)), blocked: false, from };
  return { note: available < 1 ? cartLabels.soldOut : cartLabels.onlyLeft(Math.floor(available)), blocked: true, from };
}

function quoteLine(line: CartLine, all: readonly (Part & PricedLine)[], shelf: Shelf): QuotedLine {
  const { item, title, amount, set } = line;
  const key = keyOf(line);
  const parts = all.filter(({ uuid, carton }) => (carton ?? uuid) === key);
  const product = onSale(shelf, item)?.data;
  const problem = product ? fillingProblems(line, product, shelf)[0]?.text : cartLabels.gone;
  const remarks = parts.flatMap((part) => {
    const { note, blocked } = stockRemark(part, all, shelf);
    return note ? { blocked, note: part.carton ? checkoutLabels.lineProblem(part.product.title, note) : note } : [];
  });
  const [own] = parts;
  const perUnit = (of: (part: PricedLine) => Cents): Cents => sum(parts.map((part) => of(part) * part.amount)) / amount;
  return {
    ...{ key, item, amount, title: product ? titleOnPapers(product) : title, customization: own?.customization ?? [] },
    set: set.map((bottle) => {
      const wine = onSale(shelf, bottle.item)?.data;
      return wine ? { ...bottle, title: titleOnPapers(wine) } : bottle;
    }),
    price: own ? perUnit(({ price }) => price) : null,
    discount: perUnit(({ discount }) => discount.amount),
    total: own ? sum(parts.map(({ total }) => total)) : null,
    vat_rate: own?.vat_rate ?? null,
    ...(problem ? { note: problem, blocked: true } : (remarks.find(({ blocked }) => blocked) ?? remarks[0] ?? FINE)),
  };
}

/** With only one, there is nothing to choose. */
function locationOf({ pickup, cc_location }: OrderInfo, { cc_locations }: ShopSettings): Quote['location'] {
  const chosen = cc_locations.find(({ uuid }) => uuid === cc_location || (!cc_location && cc_locations.length === 1));
  return pickup && chosen ? chosen : null;
}

export function quoteCart({ items, orderInfo: given }: Cart, shelf: Shelf): Quote {
  const { shop, redemptions, today, owner } = shelf;
  const parts = items.flatMap((line) => partsOf(line, shelf));
  const only_vouchers = parts.length > 0 && parts.every(({ product }) => product.type === 'voucher');
  const orderInfo = only_vouchers ? { ...given, pickup: false } : given;
  const buyer = invoiceAddressOf(orderInfo);
  const vat_check = shelf.vatCheck(buyer.uid);
  const coupon = orderInfo.coupon ? redemptions.usableCoupon(orderInfo.coupon, today, { ...orderInfo, owner }) : null;
  const voucher = orderInfo.voucher ? redemptions.usableVoucher(orderInfo.voucher, today) : null;
  const [couponRow, voucherRow] = [
    coupon && 'value' in coupon ? coupon.value : undefined,
    voucher && 'value' in voucher ? voucher.value : undefined,
  ];
  const priced = priceCart(shelf, {
    lines: parts,
    shippingAddress: orderInfo.shippingAddress,
    invoiceAddress: vat_check?.result === 'invalid' ? { ...buyer, uid: '' } : buyer,
    pickup: orderInfo.pickup,
    coupon: couponRow?.data,
    voucherBalance: voucherRow && redemptions.balance(voucherRow),
  });
  const { totals, exemption, shippable, cartDiscount } = priced;
  const refused = (code: string | null | undefined, usable: typeof coupon | typeof voucher): QuotedCode | null =>
    code && usable && 'problem' in usable ? { code, used: null, note: usable.problem, blocked: true } : null;

  return {
    items: items.map((line) => quoteLine(line, priced.lines, shelf)),
    lines: priced.lines.map((line) => {
      const { product, discount, total, ...rest } = line;
      const available_from = stockRemark(line, priced.lines, shelf).from;
      return { ...rest, title: titleOnPapers(product), discount: discount.amount, available_from };
    }),
    cart_discount: { amount: cartDiscount.amount + priced.coupon.amount, titles: cartDiscount.titles },
    coupon: couponRow
      ? {
          ...FINE,
          code: couponRow.data.id,
          used: priced.coupon.amount > 0 ? couponRow.id : null,
          note: priced.coupon.note,
        }
      : refused(orderInfo.coupon, coupon),
    voucher: voucherRow
      ? {
          ...{ ...FINE, code: voucherRow.data.code, used: totals.voucher_used > 0 ? voucherRow.id : null },
          note: totals.total > 0 && totals.voucher_rest > 0 ? codeLabels.notForVouchers : null,
        }
      : refused(orderInfo.voucher, voucher),
    to_free_shipping: priced.toFreeShipping,
    ...{ only_vouchers, vat_check, location: locationOf(orderInfo, shop) },
    payment_methods: offeredPayments(shop, shelf.paymentTerms, {
      total: totals.total,
      country: buyer.country,
      pickup: orderInfo.pickup,
    }),
    ...{ orderInfo, totals, exemption, shippable, vat_type: shop.vat.vat_type, checkout: shop.checkout },
  };
}

/** Why this cart cannot be ordered right now, whatever details the buyer gives. */
export function goodsObstacle({ items, coupon, voucher }: Quote, shop: ShopSettings): Text | undefined {
  if (!shop.enabled) return checkoutLabels.closed;
  if (items.length === 0) return checkoutLabels.emptyCart;
  const codes = [coupon, voucher].flatMap((code) => (code ? { ...code, title: code.code } : []));
  return [...items, ...codes].flatMap(({ title, note, blocked }) =>
    blocked && note ? checkoutLabels.lineProblem(title, note) : [],
  )[0];
}

export function deliveryProblems({ orderInfo, shippable, location }: Quote, shop: ShopSettings): Problem[] {
  if (!shippable) return [{ field: 'shippingAddress.country', text: checkoutLabels.noShipping }];
  const lacksLocation = orderInfo.pickup && !location && shop.cc_locations.length > 0;
  return lacksLocation ? [{ field: 'cc_location', text: checkoutLabels.chooseLocation }] : [];
}

export function paymentProblems({ orderInfo: { selectedPayment }, totals, payment_methods }: Quote): Problem[] {
  if (totals.total === 0 || (selectedPayment !== null && payment_methods.includes(selectedPayment))) return [];
  const text = selectedPayment === null ? checkoutLabels.choosePayment : checkoutLabels.paymentOff;
  return [{ field: 'selectedPayment', text }];
}

/** What the buyer has to fill in or correct. */
export function buyerProblems(quote: Quote, shop: ShopSettings): Problem[] {
  return [...detailProblems(quote.orderInfo), ...deliveryProblems(quote, shop), ...paymentProblems(quote)];
}
