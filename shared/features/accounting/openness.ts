import { conflict, invalidField } from '../../kernel/errors';
import { sameJson } from '../../kernel/json';
import { problemLabels } from '../../kernel/kernel-labels';
import { roundQuantity } from '../../kernel/numbers';
import type { TaxRegime } from '../settings/config';
import { requireDepositFits, requireLikeDeposits } from './deposit-checks';
import { isItem, type DocumentLine, type LineSource } from './document-line';
import { canBecome, type DocumentType } from './document-types';
import { ancestorsOf, type DocumentBody } from './draft';
import { isWithin, type Family } from './family';
import { conditionsOf, issuedDocument, lineFacts, type LineFacts } from './issued-document';
import { accountingLabels } from './labels';
import { isDeducted, takesAllThatIsLeft } from './settlement';

/** Two drafts may be made from the same open quantity; only one of them can be issued. */
export function requireStillOpen(family: Family, body: DocumentBody, regime: TaxRegime): void {
  requireParents(family, body);
  const lines = body.items.filter(isItem);
  if (!lines.every((line) => descendsFromParent(family, body, line)))
    throw invalidField('items', problemLabels.invalid);
  const excess = firstExcess(family, body.type, lines);
  if (excess) throw conflict(accountingLabels.moreThanOpen(excess.line.title, excess.open));
  if (repeatsShipping(family, body, ancestorsOf(body))) throw conflict(accountingLabels.shippingBilled);

  if (body.type === 'correction') requireMirror(family, body);
  if (body.deposit_percent !== null) requireDepositFits(family, body, regime);
  if (body.type !== 'invoice') return;
  requireLikeDeposits(family, body);
  if (body.replaces !== null) requireUnreplaced(family, body.replaces);
}

function requireParents(family: Family, { parents, type }: DocumentBody): void {
  if (new Set(parents).size < parents.length) throw invalidField('parents', problemLabels.invalid);
  for (const parent of parents.map((id) => family.member(id))) {
    if (!parent || !canBecome(parent.type, type)) throw invalidField('parents', problemLabels.invalid);
    if (parent.state !== 'active') throw conflict(accountingLabels.notActive(parent.number));
  }
  if (parents.length > 1 && type !== 'invoice') throw conflict(accountingLabels.onlyInvoicesCollect);
}

/** A line that named its delivery note but not that one's order would leave the order open for a second invoice. */
function descendsFromParent(family: Family, { parents }: DocumentBody, { sources }: DocumentLine): boolean {
  const [from, ...above] = sources;
  return !from || (parents.includes(from.document) && sameJson(family.line(from)?.sources, above));
}

interface Excess<Line> {
  line: Line;
  source: LineSource;
  open: number;
}

/** The first line that takes more than is open. Whoever is first to take up a line of an offer may take more of it. */
export function firstExcess<Line extends Pick<LineFacts, 'amount' | 'sources'>>(
  family: Family,
  type: DocumentType,
  lines: readonly Line[],
): Excess<Line> | undefined {
  const taken = new Map<LineFacts, number>();
  for (const line of lines) {
    const amount = type === 'correction' ? -line.amount : line.amount;
    const limits = [...line.sources.slice(0, 1), ...family.limitsAbove({ sources: line.sources.slice(1) }, type)];
    for (const source of limits) {
      const origin = family.line(source);
      if (!origin) return { line, source, open: 0 };
      const open = family.ownOpen(source.document, origin, type);
      const together = roundQuantity((taken.get(origin) ?? 0) + amount);
      taken.set(origin, together);
      const mayExceed = !family.isBinding(source.document) && open === origin.amount;
      if (amount * origin.amount < 0 || !(mayExceed || isWithin(together, open))) return { line, source, open };
    }
  }
  return undefined;
}

/**
 * Every part that is drafted before the first is issued carries the whole shipping. Delivery notes of an order may,
 * since the order limits what their invoices bill.
 */
export function repeatsShipping(
  family: Family,
  { type, parents, shipping }: Pick<DocumentBody, 'type' | 'parents' | 'shipping'>,
  ancestors: readonly string[] = [],
): boolean {
  const limiting = [
    ...parents.filter((id) => !family.isBinding(id)),
    ...(type === 'invoice' ? ancestors.filter((id) => family.isBinding(id)) : []),
  ];
  const isCarried = limiting.some(
    (id) => family.member(id)?.shipping && family.takers(id, type).some(({ data }) => data.shipping > 0),
  );
  return isCarried && shipping > family.openShipping(parents, type);
}

/** Of an invoice and all that restore it, only one stands at a time. */
export function requireUnreplaced(family: Family, firstDraft: string): void {
  const succession = (['draft', 'replaces'] as const).flatMap((index) =>
    family.model.find(issuedDocument, index, firstDraft),
  );
  const standing = succession.find(({ id }) => !family.isVoid(id));
  if (standing) throw conflict(accountingLabels.alreadyRestored(standing.data.number));
}

/** A correction takes back quantities of one invoice, on that invoice's conditions. */
function requireMirror(family: Family, body: DocumentBody): void {
  const invoice = family.model.get(issuedDocument, body.parents[0] ?? '');
  if (invoice?.data.conditions !== conditionsOf(body, body)) throw conflict(accountingLabels.mirrorOnly);
  const mirrors = body.items.filter(isItem).every((line) => {
    const [source] = line.sources;
    return source && family.line(source)?.pricing === lineFacts(line).pricing;
  });
  const openShipping = family.openShipping(invoice.id, 'correction');
  if (!mirrors || !isWithin(0 - body.shipping, openShipping)) throw conflict(accountingLabels.mirrorOnly);
  // An invoice with no line left counts as cancelled, so no money may be left on it either.
  if (takesAllThatIsLeft(family, body, invoice.id) && 0 - body.shipping !== openShipping)
    throw conflict(accountingLabels.shippingGoesBack);
  if (isDeducted(family, invoice)) throw conflict(accountingLabels.depositDeducted);
}
