import { conflict, found } from '../../kernel/errors';
import { canMove } from '../../kernel/transitions';
import { documentTransitions, type DocumentState } from './document-event';
import { conversions } from './document-types';
import type { Family } from './family';
import { issuedDocument, type IssuedSummary } from './issued-document';
import { accountingLabels } from './labels';
import { firstExcess, repeatsShipping } from './openness';

/** Throws unless an issued offer, order or delivery note may move to the state now. */
export function requireStateChange(family: Family, id: string, state: DocumentState): void {
  const { data } = found(family.model.get(issuedDocument, id));
  const present = found(family.member(id)).state;
  if (data.type === 'invoice' || data.type === 'correction') throw conflict(accountingLabels.hasNoState);
  if (!canMove<DocumentState>(documentTransitions, present, state)) throw conflict(accountingLabels.impossibleState);

  if (state === 'cancelled') {
    const standing = conversions[data.type].flatMap((type) => family.descendants(id, type));
    const numbers = standing.map((row) => row.data.number).sort();
    if (numbers.length > 0) throw conflict(accountingLabels.descendantsStand(numbers.join(', ')));
  }
  if (present === 'cancelled') requireRestorable(family, data);
}

function requireRestorable(family: Family, summary: IssuedSummary): void {
  const { type, parents, lines } = summary;
  const cancelled = parents.map((id) => family.member(id)).find((parent) => parent?.state === 'cancelled');
  if (cancelled) throw conflict(accountingLabels.notActive(cancelled.number));
  const excess = firstExcess(family, type, lines);
  const source = excess?.source.document ?? (repeatsShipping(family, summary) ? parents[0] : undefined);
  if (source) throw conflict(accountingLabels.noLongerOpen(family.member(source)?.number ?? ''));
}
