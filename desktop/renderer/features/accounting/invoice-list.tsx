import { documentFlag } from '@presshaus/shared/features/accounting/document-flag';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import { formatDay } from '@presshaus/shared/kernel/dates';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../data/hooks';
import { useText } from '../../data/language';
import { kitLabels } from '../../kit/labels';
import { ListPage } from '../../kit/list/list-page';
import { latestFirst, useList, type ListRules } from '../../kit/list/use-list';
import { Money } from '../../kit/money';
import { paths } from '../paths';
import { draftEntry, InvoiceStateBadge, issuedEntry, type InvoiceEntry } from './invoice-entries';
import { invoiceStateLabels, labels } from './labels';
import { useOpenDrafts } from './use-open-drafts';

const rules: ListRules<InvoiceEntry> = {
  name: 'invoices',
  searchText: (entry) => entry.searchText(),
  compare: (a, b) => latestFirst(a.rank, b.rank),
  status: ({ state }) => state,
};

export function InvoiceList(): ReactNode {
  const t = useText();
  const [drafts, issued, flags] = [useOpenDrafts(), useRows(issuedDocument), useRows(documentFlag)];
  const entries = useMemo(() => {
    const flagged = new Set(flags.flatMap(({ data }) => (data.settled ? [] : data.document)));
    return [...drafts.map(draftEntry), ...issued.map((row) => issuedEntry(row, flagged.has(row.id)))];
  }, [drafts, issued, flags]);

  return (
    <ListPage
      title={labels.invoices}
      list={useList(entries, rules)}
      statuses={invoiceStateLabels}
      emptyHint={labels.noInvoices}
      create={{ label: labels.newInvoice, path: paths.invoice() }}
      pathOf={({ id }) => paths.invoice(id)}
      columns={[
        { label: documentFields.address, width: '1fr', cell: ({ customer }) => customer || t(labels.noRecipient) },
        { label: labels.number, width: '140px', wideOnly: true, cell: ({ number }) => number },
        { label: documentFields.date, width: '100px', wideOnly: true, cell: ({ date }) => formatDay(date) },
        { label: kitLabels.status, width: '96px', cell: ({ state }) => <InvoiceStateBadge state={state} /> },
        { label: labels.total, width: '96px', align: 'end', cell: ({ total }) => <Money cents={total} /> },
      ]}
    />
  );
}
