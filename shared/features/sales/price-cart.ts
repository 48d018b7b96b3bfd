import type { Address } from '../../kernel/address';
import { HOME_COUNTRY } from '../../kernel/countries';
import { conflict } from '../../kernel/errors';
import { sum, type Cents } from '../../kernel/money';
import { taxTotals, type Exemption } from '../../kernel/vat';
import type { Product } from '../catalog/product';
import { vatRateOf } from '../catalog/vat-rates';
import type { ShopSettings } from '../settings/config';
import { exemptionFor } from './exemption';
import { shippingCosts } from './shipping-costs';
import type { CartTotals } from './shop-order';

export interface LineToPrice {
  item: string;
  product: Product;
  amount: number;
}

export interface CartToPrice {
  lines: readonly LineToPrice[];
  shippingAddress: Address;
  /** The buyer, whose VAT id counts. */
  invoiceAddress: Address;
  pickup: boolean;
}

export interface PricedLine extends LineToPrice {
  price: Cents;
  total: Cents;
  /** In an exempt cart, the Austrian rate that an inclusive price loses. */
  vat_rate: number;
}

export interface PricedCart {
  lines: PricedLine[];
  totals: CartTotals;
  exemption: Exemption | null;
  /** If not, the totals hold no shipping, and the cart must not be ordered. */
  shippable: boolean;
}

/** The one place that says what a cart costs. It throws for a product that `whyNotSellable` objects to. */
export function priceCart(shop: ShopSettings, cart: CartToPrice): PricedCart {
  const destination = cart.pickup ? HOME_COUNTRY : cart.shippingAddress.country;
  const exemption = exemptionFor(cart.invoiceAddress, destination, shop.vat.regime);
  const lines = cart.lines.map((line) => priceLine(shop, line, exemption ? HOME_COUNTRY : destination));
  const costs = cart.pickup ? 0 : shippingCosts(shop, lines, cart.shippingAddress);
  const shipping = costs ?? 0;

  const { vat, total } = taxTotals({
    lines: lines.map((line) => ({ rate: line.vat_rate, amount: line.total })),
    shipping,
    vat_type: shop.vat.vat_type,
    exempt: exemption !== null,
  });
  const items = sum(lines.map((line) => line.total));
  const totals = { items, discount: 0, shipping, vat, voucher_used: 0, voucher_rest: 0, total };
  return { lines, totals, exemption, shippable: costs !== undefined };
}

function priceLine(shop: ShopSettings, line: LineToPrice, taxCountry: string): PricedLine {
  const rate = vatRateOf(line.product, shop, taxCountry);
  if ('problem' in rate) throw conflict(rate.problem);
  const { price } = line.product;
  return { ...line, price, total: price * line.amount, vat_rate: rate.value };
}
