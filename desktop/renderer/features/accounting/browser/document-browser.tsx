import { Tooltip } from '@mantine/core';
import { documentStatuses } from '@presshaus/shared/features/accounting/document-status';
import type { DocumentType } from '@presshaus/shared/features/accounting/document-types';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import { masterDataFields } from '@presshaus/shared/features/accounting/master-data/labels';
import { statusWording } from '@presshaus/shared/features/accounting/reports/status-wording';
import { mayReadBooks } from '@presshaus/shared/features/books/may-read-books';
import { formatDay } from '@presshaus/shared/kernel/dates';
import { addressLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Text } from '@presshaus/shared/kernel/labels';
import { formatMoney, sum } from '@presshaus/shared/kernel/money';
import { useMemo, type ReactNode } from 'react';
import { useActor } from '../../../data/hooks';
import { useLanguage, useText, type Translate } from '../../../data/language';
import { kitLabels } from '../../../kit/labels';
import { ListPage } from '../../../kit/list/list-page';
import type { Column } from '../../../kit/list/list-table';
import { MoreFilters } from '../../../kit/list/more-filters';
import type { SheetColumn } from '../../../kit/list/spreadsheet';
import { useList } from '../../../kit/list/use-list';
import { useSelection } from '../../../kit/list/use-selection';
import { Money } from '../../../kit/money';
import { OpenAmount } from '../../books/item-payments';
import { paths } from '../../paths';
import { bodyOf, kindLabel, StatusBadge, statusLabel } from '../document-entries';
import { extraStateLabels, labels, typeLabels } from '../labels';
import { BatchActions } from './batch-actions';
import { DocumentFilters, rulesFor } from './document-filters';
import { browserLabels, emptyLabels } from './labels';
import { useEntries, type BrowserEntry } from './use-entries';

const statusesOf = (type: DocumentType): Record<string, Text> => ({
  draft: extraStateLabels.draft,
  ...Object.fromEntries(documentStatuses.map((status) => [status, statusWording(type, status)])),
  flagged: extraStateLabels.flagged,
});

export function DocumentBrowser({ type }: { type: keyof typeof emptyLabels }): ReactNode {
  const t = useText();
  const list = useList(
    useEntries(type),
    useMemo(() => rulesFor(type), [type]),
  );
  const isTemplates = type === 'template';
  const nameOf = (entry: BrowserEntry): string =>
    isTemplates ? entry.subject || t(typeLabels.template.draft) : entry.recipient || t(labels.noRecipient);
  const selection = useSelection(list.items, (entry) => entry.number ?? nameOf(entry));
  const chosen = selection.items.length > 0 ? selection.items : list.items;

  const total: Column<BrowserEntry> = {
    label: labels.total,
    width: '100px',
    align: 'end',
    cell: (entry) => <Money cents={entry.total} />,
  };
  const open: Column<BrowserEntry> = {
    label: browserLabels.open,
    width: '100px',
    align: 'end',
    wideOnly: true,
    cell: ({ id }) => <OpenAmount id={id} />,
  };
  const showsOpen = mayReadBooks(useActor()) && type === 'invoice';
  const columns: Column<BrowserEntry>[] = [
    { label: documentFields.address, width: '1.6fr', cell: nameOf },
    {
      label: documentFields.subject,
      width: '1fr',
      wideOnly: true,
      cell: (entry) =>
        kindLabel(entry) === kindLabel({ type, deposit_percent: null }) ? entry.subject : t(kindLabel(entry)),
    },
    { label: labels.number, width: '140px', wideOnly: true, cell: ({ number }) => number },
    { label: documentFields.date, width: '84px', wideOnly: true, cell: ({ date }) => formatDay(date) },
    {
      label: kitLabels.status,
      width: '112px',
      cell: (entry) => <StatusBadge entry={entry} isFlagged={entry.isFlagged} />,
    },
    total,
    ...(showsOpen ? [open] : []),
  ];

  return (
    <ListPage
      title={typeLabels[type].list}
      list={list}
      statuses={isTemplates ? undefined : statusesOf(type)}
      emptyHint={emptyLabels[type]}
      create={{ label: typeLabels[type].create, path: paths.document(type) }}
      pathOf={(entry) => paths.document(entry.type, entry.id)}
      columns={isTemplates ? [{ label: documentFields.subject, width: '1fr', cell: nameOf }, total] : columns}
      selection={selection}
      actions={selection.items.length > 0 && <BatchActions selection={selection} />}
      sheet={sheetColumns(t)}
      filters={
        !isTemplates && (
          <MoreFilters list={list}>
            <DocumentFilters list={list} isOrders={type === 'order'} />
          </MoreFilters>
        )
      }
      summary={!isTemplates && <Sums entries={chosen} selected={selection.items.length} />}
    />
  );
}

/** A cancelled invoice does count, because its correction takes it back. */
function Sums({ entries, selected }: { entries: readonly BrowserEntry[]; selected: number }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const onlyDrafts = entries.every(({ status }) => status === 'draft');
  const counted = entries.filter(
    ({ status, isVoid, type }) => onlyDrafts || (status !== 'draft' && (!isVoid || type === 'invoice')),
  );
  const [net = '', total = ''] = (['net', 'total'] as const).map((key) =>
    formatMoney(sum(counted.map((entry) => entry[key])), language),
  );
  return (
    <Tooltip label={t(browserLabels.sumsHint)} disabled={onlyDrafts}>
      <span>
        {selected > 0 && `${t(browserLabels.selected(selected))} · `}
        {t(browserLabels.sums(net, total))}
      </span>
    </Tooltip>
  );
}

function sheetColumns(t: Translate): SheetColumn<BrowserEntry>[] {
  return [
    { label: labels.number, value: ({ number }) => number },
    { label: labels.type, value: (entry) => t(kindLabel(entry)) },
    { label: documentFields.date, value: ({ date }) => ({ day: date }) },
    { label: kitLabels.status, value: (entry) => t(statusLabel(entry)) },
    { label: documentFields.address, value: ({ recipient }) => recipient },
    ...(['zip', 'city', 'uid'] as const).map((key) => ({
      label: addressLabels[key],
      value: (entry: BrowserEntry) => bodyOf(entry).address[key],
    })),
    { label: masterDataFields.group, value: ({ group }) => group },
    { label: documentFields.subject, value: ({ subject }) => subject },
    { label: documentFields.reference, value: (entry) => bodyOf(entry).reference },
    { label: browserLabels.net, value: ({ net }) => ({ cents: net }) },
    { label: browserLabels.vat, value: ({ total, net }) => ({ cents: total - net }) },
    { label: labels.total, value: ({ total }) => ({ cents: total }) },
  ];
}
