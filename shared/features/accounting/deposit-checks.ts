import { conflict } from '../../kernel/errors';
import { sum } from '../../kernel/money';
import type { TaxRegime } from '../settings/config';
import { documentTotals } from './document-totals';
import { ancestorsOf, type DocumentBody } from './draft';
import type { Family } from './family';
import { issuedDocument, type IssuedSummary } from './issued-document';
import { accountingLabels } from './labels';
import { depositsOf, isDeducted, standingTotals } from './settlement';

/** Rounding per rate may lift deposits that add up to 100% a few cents above the order. */
const ROUNDING_ALLOWANCE = 10;

export function requireDepositFits(family: Family, body: DocumentBody, regime: TaxRegime | undefined): void {
  const order = body.parents.length === 1 ? family.member(body.parents[0] ?? '') : undefined;
  if (body.type !== 'invoice' || order?.type !== 'order') throw conflict(accountingLabels.depositNeedsOrder);
  if (order.lines.every((line) => family.ownOpen(order.id, line, 'invoice') === 0))
    throw conflict(accountingLabels.nothingOpen);
  const { total } = documentTotals(body, regime);
  if (total <= 0 || body.items.some(({ sources }) => sources.length > 0))
    throw conflict(accountingLabels.depositIsAmount);
  const issued = family.model.get(issuedDocument, order.id);
  if (issued) requireTaxedAlike(body, issued.data);

  // An invoice that also bills other things is left out, since its share of this order is not known.
  const isOwn = ({ deposit_percent, lines }: IssuedSummary): boolean =>
    deposit_percent !== null || lines.every(({ sources }) => sources.some(({ document }) => document === order.id));
  const earlier = family.descendants(order.id, 'invoice').filter(({ data }) => isOwn(data));
  if (sum(earlier.map((invoice) => standingTotals(family, invoice).total)) + total > order.total + ROUNDING_ALLOWANCE)
    throw conflict(accountingLabels.depositTooHigh);
}

/** The same figures mean another total once they are read as gross, or as exempt. */
export function requireLikeDeposits(family: Family, body: DocumentBody): void {
  const deposits = ancestorsOf(body).flatMap((id) => depositsOf(family, id));
  for (const deposit of deposits) if (!isDeducted(family, deposit)) requireTaxedAlike(body, deposit.data);
}

function requireTaxedAlike(body: DocumentBody, { vat_type, exemption, number }: IssuedSummary): void {
  if (body.vat_type !== vat_type || body.exemption !== exemption)
    throw conflict(accountingLabels.unlikeDeposit(number));
}
