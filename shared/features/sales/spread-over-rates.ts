import { z } from 'zod';
import type { Cents } from '../../kernel/money';
import { basesByRate, type Taxable } from '../../kernel/vat';

/**
 * What a line takes a share of, of the discount on the whole and of shipping. One that a percent coupon does not
 * match shares only `shipping`; a voucher being bought shares `nothing`.
 */
export const lineShares = z.enum(['all', 'shipping', 'nothing']);
export type LineShares = z.output<typeof lineShares>;

interface Spreadable extends Taxable {
  lines: readonly { rate: number; amount: Cents; shares: LineShares }[];
}

/** The same sums, with the discount and shipping moved into the rates of the lines that share them. */
export function spreadOverRates(whole: Spreadable): Taxable {
  const sharing = (shares: LineShares): Taxable['lines'] => whole.lines.filter((line) => line.shares === shares);
  const [all, undiscounted] = [sharing('all'), sharing('shipping')];
  if (all.length === whole.lines.length) return whole;

  const left = [...basesByRate({ ...whole, lines: all, shipping: 0 }), ...undiscounted];
  const goods = left.some(({ amount }) => amount !== 0)
    ? basesByRate({ ...whole, lines: left, discount: 0 })
    : basesByRate({ ...whole, lines: [...all, ...undiscounted] });
  return { ...whole, lines: [...goods, ...sharing('nothing')], discount: 0, shipping: 0 };
}
