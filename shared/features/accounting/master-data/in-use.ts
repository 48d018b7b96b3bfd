import type { SummaryReader } from '../../../kernel/record-reader';
import { draft } from '../draft';
import { issuedDocument } from '../issued-document';
import { item, printedLabel } from './articles';
import { customer } from './customer';
import { goodsReceipt, vendorOrder } from './vendor';

/** Does anything refer to this customer, vendor, vendor order, item, label or factor? Then it is archived, not deleted. */
export function isInUse(model: SummaryReader, id: string): boolean {
  const uses = [
    model.find(draft, 'customer', id),
    model.find(draft, 'article', id),
    model.find(issuedDocument, 'customer', id),
    model.find(issuedDocument, 'article', id),
    model.find(customer, 'merged_into', id),
    model.find(item, 'factor', id),
    model.find(printedLabel, 'factor', id),
    model.find(vendorOrder, 'vendor', id),
    model.find(goodsReceipt, 'order', id),
  ];
  return uses.some((rows) => rows.length > 0);
}
