import { z } from 'zod';
import { cents, lines, lineUuid, longText, percent, quantity, recordId, shortText } from '../../kernel/fields';
import { problemLabels } from '../../kernel/kernel-labels';
import { roundedQuotient, type Cents } from '../../kernel/money';
import { hasAtMostDecimals } from '../../kernel/numbers';
import { saying } from '../../kernel/validation';
import { lineShares } from '../sales/spread-over-rates';
import { accountingLabels } from './labels';

const MAX_FACTOR_PERCENT = 1000;

/** A surcharge: a percentage of the line, or cents once per line. The highest tier that the quantity reaches counts. */
export const factorTerms = z
  .object({
    type: z.enum(['percent', 'flat']).default('percent'),
    tiers: lines(z.object({ uuid: lineUuid, from: quantity.min(0), value: z.number().min(0).max(1e9) }), 50).default(
      [],
    ),
  })
  .refine(
    ({ type, tiers }) => tiers.every(({ value }) => hasAtMostDecimals(value, type === 'flat' ? 0 : 2)),
    saying(problemLabels.invalid, 'tiers'),
  )
  .refine(
    ({ type, tiers }) => type === 'flat' || tiers.every(({ value }) => value <= MAX_FACTOR_PERCENT),
    saying(problemLabels.atMost(MAX_FACTOR_PERCENT), 'tiers'),
  )
  .refine(
    ({ tiers }) => new Set(tiers.map(({ from }) => from)).size === tiers.length,
    saying(accountingLabels.repeatedTier, 'tiers'),
  );

/** A copy, so that changing the factor later alters no document. Its `uuid` is the factor's id. */
const lineFactor = factorTerms.safeExtend({ uuid: lineUuid, title: shortText.default('') });
export type LineFactor = z.output<typeof lineFactor>;

/** A line of another document. */
const lineSource = z.object({ document: recordId, line: lineUuid.unwrap() });
export type LineSource = z.output<typeof lineSource>;

export const documentLine = z.object({
  uuid: lineUuid,
  /** A heading has only its title and description. */
  kind: z.enum(['item', 'heading']).default('item'),
  /** The item, label or shop product that it was picked from. */
  article: recordId.nullable().default(null),
  title: shortText.default(''),
  description: longText.max(2000).default(''),
  amount: quantity.default(1),
  unit: shortText.max(20).default(''),
  /** Net or gross, as the document's `vat_type` says. */
  price: cents.default(0),
  /** What `price` was before the shop's discount on each unit. It is shown, and counts for nothing. */
  list_price: cents.optional(),
  /** Without it, the line has its share of the document's discount and shipping. */
  shares: lineShares.optional(),
  vat_rate: percent,
  discount: percent.default(0),
  factors: lines(lineFactor, 10).default([]),
  /** The quantity that the factors were agreed for. A part keeps that tier, and takes its share of a flat one. */
  factor_basis: quantity.nullable().default(null),
  /** The line that this one covers, then the line that that one covers, and so on. */
  sources: z.array(lineSource).max(5).default([]),
});
export type DocumentLine = z.output<typeof documentLine>;

export const isItem = (line: DocumentLine): boolean => line.kind === 'item';

export const factorBasisOf = ({ amount, factor_basis }: DocumentLine): number => Math.abs(factor_basis || amount);

export function factorValue({ tiers }: LineFactor, line: DocumentLine): number {
  const reached = tiers.filter(({ from }) => from <= factorBasisOf(line));
  return reached.sort((a, b) => b.from - a.from)[0]?.value ?? 0;
}

const whole = (value: number, times: number): bigint => BigInt(Math.round(value * times));

/** Quantity × unit price, plus its factors, less its discount, rounded once. */
export function lineTotal(line: DocumentLine): Cents {
  if (!isItem(line) || line.amount === 0) return 0;
  const sumOf = (type: LineFactor['type']): number =>
    line.factors.reduce((total, factor) => total + (factor.type === type ? factorValue(factor, line) : 0), 0);
  const amount = whole(line.amount, 1000);
  const basis = whole(factorBasisOf(line), 1000);

  // Over the common denominator basis × 1,000 × 10,000, and then 10,000 more for the discount.
  const goods = amount * whole(line.price, 1) * (10_000n + whole(sumOf('percent'), 100)) * basis;
  const flat = whole(sumOf('flat'), 1) * amount * 10_000_000n;
  return roundedQuotient((goods + flat) * (10_000n - whole(line.discount, 100)), basis * 100_000_000_000n);
}
