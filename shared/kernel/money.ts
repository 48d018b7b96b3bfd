import type { Language } from './labels';
import { formatNumber } from './numbers';

/** An amount in whole cents. */
export type Cents = number;

/** Rounded half away from zero. The divisor is positive. */
export function roundedQuotient(dividend: bigint, divisor: bigint): number {
  const size = ((dividend < 0n ? -dividend : dividend) * 2n + divisor) / (divisor * 2n);
  return Number(dividend < 0n ? -size : size);
}

/** `value × numerator / denominator` in integer arithmetic, rounded half away from zero. */
export function scale(value: number, numerator: number, denominator: number): number {
  return roundedQuotient(BigInt(value) * BigInt(numerator), BigInt(denominator));
}

const hundredths = (percent: number): number => Math.round(percent * 100);

/** `percent` has up to two decimals. */
export function percentOf(amount: Cents, percent: number): Cents {
  return scale(amount, hundredths(percent), 10_000);
}

/** The part of a gross amount that is VAT. */
export function vatIncludedIn(gross: Cents, rate: number): Cents {
  return scale(gross, hundredths(rate), 10_000 + hundredths(rate));
}

/** `quantity` has up to three decimals. */
export function timesQuantity(price: Cents, quantity: number): Cents {
  return scale(price, Math.round(quantity * 1000), 1000);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Splits an amount in proportion to weights that are not negative, by largest remainders, so that the parts add up
 * exactly. A tie goes to the later weight. With no weight at all, the last part takes everything.
 */
export function spread(amount: Cents, weights: readonly number[]): Cents[] {
  if (amount < 0) return spread(-amount, weights).map((part) => 0 - part);
  const total = BigInt(sum(weights));
  if (total === 0n) return weights.map((_, index) => (index === weights.length - 1 ? amount : 0));

  const shares = weights.map((weight, index) => {
    const exact = BigInt(amount) * BigInt(weight);
    return { index, part: Number(exact / total), remainder: exact % total };
  });
  const left = amount - sum(shares.map((share) => share.part));
  const byRemainder = shares.toSorted((a, b) => Number(b.remainder - a.remainder) || b.index - a.index);
  for (const share of byRemainder.slice(0, left)) share.part += 1;
  return shares.map((share) => share.part);
}

/** `1.234,50`, without a currency. */
export function formatAmount(amount: Cents, language: Language): string {
  return formatNumber(amount / 100, language, 2);
}

/** `€ 1.234,50`, with a space that does not break. */
export function formatMoney(amount: Cents, language: Language): string {
  return `${amount < 0 ? '-' : ''}€\u00a0${formatAmount(Math.abs(amount), language)}`;
}
