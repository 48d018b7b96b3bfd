import { conflict, invalidField } from '../../kernel/errors';
import { problemLabels } from '../../kernel/kernel-labels';
import { sum } from '../../kernel/money';
import type { TaxRegime } from '../settings/config';
import { isItem } from './document-line';
import { documentTotals } from './document-totals';
import { canBecome } from './document-types';
import { ancestorsOf, type DocumentBody } from './draft';
import { isWithin, type Family, type Member } from './family';
import { issuedDocument, lineFacts } from './issued-document';
import { accountingLabels } from './labels';
import { depositsOf, isDeducted, standingTotals, takenOf } from './settlement';

/** Two drafts may be made from the same open quantity; only one of them can be issued. */
export function requireStillOpen(family: Family, body: DocumentBody, regime: TaxRegime): void {
  const parents = body.parents.map((id) => family.member(id));
  for (const parent of parents) {
    if (!parent || !canBecome(parent.type, body.type)) throw invalidField('parents', problemLabels.invalid);
    if (parent.state !== 'active') throw conflict(accountingLabels.notActive(parent.number));
  }
  if (body.type === 'correction') requireMirror(family, body, parents);
  if (body.deposit_percent !== null) requireDepositFits(family, body, regime);

  const limiting = body.type === 'correction' ? body.parents : ancestorsOf(body).filter((id) => family.isBinding(id));
  for (const id of limiting) requireQuantitiesOpen(family, body, id);

  // Every part that is drafted before the first is issued carries the whole shipping.
  const isShippingBilled = limiting.some((id) =>
    family.descendants(id, 'invoice').some(({ data }) => data.shipping > 0),
  );
  const openShipping = sum(body.parents.map((id) => family.openShipping(id, body.type)));
  if (body.type === 'invoice' && isShippingBilled && body.shipping > openShipping)
    throw conflict(accountingLabels.shippingBilled);
}

function requireQuantitiesOpen(family: Family, body: DocumentBody, document: string): void {
  for (const [uuid, amount] of takenOf(body, document)) {
    const line = family.line({ document, line: uuid });
    if (!line) throw invalidField('items', problemLabels.invalid);
    const open = family.ownOpen(document, line, body.type);
    if (isWithin(amount, open)) continue;
    const title = body.items.find(({ sources }) => sources.some((source) => source.line === uuid))?.title ?? '';
    throw conflict(accountingLabels.moreThanOpen(title, open));
  }
}

/** A correction takes back quantities of one invoice, at that invoice's prices. */
function requireMirror(family: Family, body: DocumentBody, [original, ...others]: (Member | undefined)[]): void {
  const invoice = original && others.length === 0 ? family.model.get(issuedDocument, original.id) : undefined;
  if (!invoice) throw conflict(accountingLabels.mirrorOnly);
  const mirrors = body.items.filter(isItem).every((line) => {
    const [source] = line.sources;
    return source?.document === invoice.id && family.line(source)?.pricing === lineFacts(line).pricing;
  });
  if (!mirrors || !isWithin(0 - body.shipping, family.openShipping(invoice.id, 'correction'))) {
    throw conflict(accountingLabels.mirrorOnly);
  }
  if (isDeducted(family, invoice)) throw conflict(accountingLabels.depositDeducted);
}

/** Rounding per rate may lift deposits that add up to 100% a few cents above the order. */
const ROUNDING_ALLOWANCE = 10;

export function requireDepositFits(family: Family, body: DocumentBody, regime: TaxRegime | undefined): void {
  const order = family.member(body.parents[0] ?? '');
  if (body.type !== 'invoice' || order?.type !== 'order') throw conflict(accountingLabels.depositNeedsOrder);
  if (order.lines.every((line) => family.ownOpen(order.id, line, 'invoice') === 0))
    throw conflict(accountingLabels.nothingOpen);
  const earlier = sum(depositsOf(family, order.id).map((deposit) => standingTotals(family, deposit).total));
  if (earlier + documentTotals(body, regime).total > order.total + ROUNDING_ALLOWANCE)
    throw conflict(accountingLabels.depositTooHigh);
}
