import { Badge } from '@mantine/core';
import { documentTotals } from '@presshaus/shared/features/accounting/document-totals';
import { draft, type DocumentBody } from '@presshaus/shared/features/accounting/draft';
import { contentOf, issuedDocument, type Issued } from '@presshaus/shared/features/accounting/issued-document';
import { addressName } from '@presshaus/shared/kernel/address';
import { dayOf, type Day } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { Cents } from '@presshaus/shared/kernel/money';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { searchTextOfRow } from '../../kit/list/use-list';
import { invoiceStateLabels } from './labels';

/** A draft or an issued invoice, as lists show both. */
export interface InvoiceEntry {
  id: string;
  state: keyof typeof invoiceStateLabels;
  number: string | undefined;
  customer: string;
  date: Day;
  total: Cents;
  /** Drafts first, then by date. */
  rank: string;
  searchText: () => string;
}

export function draftEntry(row: Row<DocumentBody>): InvoiceEntry {
  const { id, data, created } = row;
  return {
    id,
    state: 'draft',
    number: undefined,
    customer: addressName(data.address),
    date: data.date ?? dayOf(created.at),
    total: documentTotals(data).total,
    rank: `draft ${created.at}`,
    searchText: () => searchTextOfRow(draft, row),
  };
}

export function issuedEntry(row: Row<Issued>, isFlagged = false): InvoiceEntry {
  const { number, address, date, totals, issued_at } = contentOf(row.data);
  return {
    id: row.id,
    state: isFlagged ? 'flagged' : 'issued',
    number,
    customer: addressName(address),
    date,
    total: totals.total,
    rank: date + issued_at,
    searchText: () => searchTextOfRow(issuedDocument, row),
  };
}

const colors = { draft: 'gray', issued: 'green', flagged: 'red' };

export function InvoiceStateBadge({ state }: Pick<InvoiceEntry, 'state'>): ReactNode {
  return <Badge color={colors[state]}>{useText()(invoiceStateLabels[state])}</Badge>;
}
