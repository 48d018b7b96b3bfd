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

/** Carts and documents end the same way: shipping shares the rates of the goods, and VAT is computed once per rate. */
export function taxTotals({ lines, shipping, vat_type, exempt }: Taxable): TaxedTotals {
  const goods = new Map<number, Cents>();
  for (const { rate, amount } of lines) goods.set(rate, (goods.get(rate) ?? 0) + amount);
  const rates = goods.size > 0 ? [...goods].sort(([a], [b]) => a - b) : [[0, 0] as const];

  const weights = rates.map(([, amount]) => Math.abs(amount));
  const shippingParts = spread(shipping, weights);
  const shares = rates.map(([rate, amount], index) => tax(amount + (shippingParts[index] ?? 0), rate, vat_type));

  const net = sum(shares.map((share) => share.net));
  const vat = exempt ? [] : shares.filter((share) => share.amount !== 0);
  return { net, vat, total: net + sum(vat.map((share) => share.amount)) };
}

function tax(base: Cents, rate: number, type: VatType): VatShare {
  if (type === 'exclusive') return { rate, net: base, amount: percentOf(base, rate) };
  const amount = vatIncludedIn(base, rate);
  return { rate, net: base - amount, amount };
}
