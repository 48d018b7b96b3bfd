import { statusOf } from '@presshaus/shared/features/accounting/document-status';
import { Family } from '@presshaus/shared/features/accounting/family';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import type { ReadModel } from '../../platform/records/read-model';

/**
 * The offers, orders and delivery notes that are still open, however old, for a new device to get first. Each comes
 * behind the documents that cover a part of it, so that it shows its right status from the start.
 */
export function* openDocuments(model: ReadModel): Generator<string> {
  const family = new Family(model);
  for (const { id, data } of model.all(issuedDocument)) {
    if (data.type === 'invoice' || !['open', 'partial'].includes(statusOf(family, id))) continue;
    for (const later of model.find(issuedDocument, 'ancestor', id)) yield later.id;
    yield id;
  }
}
