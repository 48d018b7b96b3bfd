import type { Text } from '../../../kernel/labels';
import type { DocumentStatus } from '../document-status';
import type { DocumentType } from '../document-types';
import { documentStatusLabels } from '../labels';
import { statusWords } from './labels';

/** An invoice's status tells of its corrections alone. Called "open" or "partial", it would be read as unpaid. */
const invoiceWording: Record<DocumentStatus, Text> = {
  ...documentStatusLabels,
  open: statusWords.issued,
  partial: statusWords.corrected,
  closed: statusWords.cancelled,
};

export function statusWording(type: DocumentType, status: DocumentStatus, isVoid = false): Text {
  if (isVoid) return statusWords.cancelled;
  return (type === 'invoice' ? invoiceWording : documentStatusLabels)[status];
}
