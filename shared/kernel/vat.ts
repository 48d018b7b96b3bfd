import { z } from 'zod';
import { percentOf, spread, sum, vatIncludedIn, type Cents } from './money';

export const vatType = z.enum(['inclusive', 'exclusive']);
export type VatType = z.output<typeof vatType>;

/** Why no VAT is due: a supply to a business in another EU state, or an export. */
export const exemption = z.enum(['eu_supply', 'export']);
export type Exemption = z.output<typeof exemption>;

export const vatShare = z.object({ rate: z.number(), net: z.int(), amount: z.int() });
export type VatShare = z.output<typeof vatShare>;

export interface Taxable {
  lines: readonly { rate: number; amount: Cents }[];
  /** On the whole, with the sign of the lines. */
  discount?: Cents;
  shipping: Cents;
  vat_type: VatType;
  exempt: boolean;
}

export interface TaxedTotals {
  net: Cents;
  /** In rising order of rate. A rate that yields no VAT is not listed. */
  vat: VatShare[];
  total: Cents;
}

/** What each rate applies to, in rising order of rate: its lines, less its share of the discount, plus that of shipping. */
export function basesByRate({ lines, discount = 0, shipping }: Taxable): { rate: number; amount: Cents }[] {
  const goods = new Map<number, Cents>();
  for (const { rate, amount } of lines) goods.set(rate, (goods.get(rate) ?? 0) + amount);
  const rates = goods.size > 0 ? [...goods].sort(([a], [b]) => a - b) : [[0, 0] as const];
  const amounts = rates.map(([, amount]) => amount);

  const discounts = spread(discount, amounts.map(Math.abs));
  const left = amounts.map((amount, index) => amount - (discounts[index] ?? 0));
  const shippingParts = spread(shipping, (left.some(Boolean) ? left : amounts).map(Math.abs));
  return rates.map(([rate], index) => ({ rate, amount: (left[index] ?? 0) + (shippingParts[index] ?? 0) }));
}

/** Carts and documents end the same way: VAT is computed once per rate. */
export function taxTotals(taxable: Taxable): TaxedTotals {
  const { vat_type, exempt } = taxable;
  const shares = basesByRate(taxable).map(({ rate, amount }) => tax(amount, rate, vat_type));

  const net = sum(shares.map((share) => share.net));
  const vat = exempt ? [] : shares.filter((share) => share.amount !== 0);
  return { net, vat, total: net + sum(vat.map((share) => share.amount)) };
}

function tax(base: Cents, rate: number, type: VatType): VatShare {
  if (type === 'exclusive') return { rate, net: base, amount: percentOf(base, rate) };
  const amount = vatIncludedIn(base, rate);
  return { rate, net: base - amount, amount };
}
