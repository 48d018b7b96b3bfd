import { Badge } from '@mantine/core';
import { statusOf, type DocumentStatus } from '@presshaus/shared/features/accounting/document-status';
import type { DocumentType } from '@presshaus/shared/features/accounting/document-types';
import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import type { Family } from '@presshaus/shared/features/accounting/family';
import { contentOf, issuedDocument, type Issued } from '@presshaus/shared/features/accounting/issued-document';
import { documentTypeLabels } from '@presshaus/shared/features/accounting/labels';
import { statusWording } from '@presshaus/shared/features/accounting/reports/status-wording';
import { settle } from '@presshaus/shared/features/accounting/settlement';
import type { TaxRegime } from '@presshaus/shared/features/settings/config';
import { dayOf, type Day } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { TaxedTotals } from '@presshaus/shared/kernel/vat';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { searchTextOfRow } from '../../kit/list/use-list';
import { extraStateLabels, labels } from './labels';

/** A draft or an issued document, as lists show both. */
export interface DocumentEntry {
  id: string;
  draftId: string;
  type: DocumentType;
  body: DocumentBody;
  status: DocumentStatus | 'draft';
  isVoid: boolean;
  number: string | undefined;
  date: Day;
  totals: TaxedTotals;
  /** Drafts first, then by date. */
  rank: string;
  searchText: () => string;
}

export function draftEntry(family: Family, regime: TaxRegime, row: Row<DocumentBody>): DocumentEntry {
  const { id, data: body, created } = row;
  return {
    ...{ id, draftId: id, type: body.type, body, status: 'draft', isVoid: false, number: undefined },
    date: body.date ?? dayOf(created.at),
    totals: settle(family, body, regime).totals,
    rank: `draft ${created.at}`,
    searchText: () => searchTextOfRow(draft, row),
  };
}

export function issuedEntry(family: Family, row: Row<Issued>): DocumentEntry {
  const body = contentOf(row.data);
  const { type, number, date, totals } = body;
  // Only a correction changes an invoice's status. Most have none, and a long list need not look at their lines.
  const isUntouched = type === 'invoice' && family.model.find(issuedDocument, 'ancestor', row.id).length === 0;
  const status = isUntouched ? 'open' : statusOf(family, row.id);
  return {
    id: row.id,
    draftId: body.draft,
    type,
    body,
    status,
    number,
    date,
    totals,
    isVoid: status === 'closed' && family.isVoid(row.id),
    rank: date + body.issued_at,
    searchText: () => searchTextOfRow(issuedDocument, row),
  };
}

export function kindLabel({ type, deposit_percent }: DocumentBody): Text {
  return type === 'invoice' && deposit_percent !== null ? labels.deposit : documentTypeLabels[type];
}

type Stated = Pick<DocumentEntry, 'type' | 'status' | 'isVoid'>;

export function statusLabel({ type, status, isVoid }: Stated): Text {
  return status === 'draft' ? extraStateLabels.draft : statusWording(type, status, isVoid);
}

const colors = { draft: 'gray', open: 'blue', partial: 'yellow', complete: 'green', closed: 'gray' };

export function StatusBadge({ entry, isFlagged }: { entry: Stated; isFlagged?: boolean }): ReactNode {
  const t = useText();
  if (entry.type === 'template') return null;
  return (
    <Badge color={isFlagged ? 'red' : colors[entry.status]} miw="max-content">
      {t(isFlagged ? extraStateLabels.flagged : statusLabel(entry))}
    </Badge>
  );
}
