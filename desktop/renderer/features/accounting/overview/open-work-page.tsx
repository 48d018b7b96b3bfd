import { Anchor, Group, SimpleGrid, Text } from '@mantine/core';
import { mustDeliver } from '@presshaus/shared/features/accounting/document-status';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { documentTypeLabels } from '@presshaus/shared/features/accounting/labels';
import { openInvoiceOf, type OpenInvoice } from '@presshaus/shared/features/accounting/reports/open-invoices';
import { addressName } from '@presshaus/shared/kernel/address';
import { dayOf, formatDay } from '@presshaus/shared/kernel/dates';
import type { Text as Label } from '@presshaus/shared/kernel/labels';
import { sum } from '@presshaus/shared/kernel/money';
import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useRows, useWorkspace } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { latestFirst } from '../../../kit/list/use-list';
import { Money } from '../../../kit/money';
import { Hint, Page, Section } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { paths } from '../../paths';
import { issuedEntry, type DocumentEntry } from '../document-entries';
import { labels as screenLabels } from '../labels';
import { useFamily } from '../use-family';
import { overviewLabels as labels } from './labels';
import { OverviewTabs } from './overview-tabs';

const DOCUMENTS_SHOWN = 8;
const INVOICES_SHOWN = 50;

export function OpenWorkPage(): ReactNode {
  const t = useText();
  const [family, issued] = [useFamily(), useRows(issuedDocument)];
  const today = dayOf(useWorkspace().replica.clock());
  const { pending, invoices } = useMemo(() => {
    const others = issued
      .filter(({ data }) => contentOf(data).type !== 'invoice')
      .map((row) => issuedEntry(family, row));
    return {
      pending: others
        .filter(({ status }) => status === 'open' || status === 'partial')
        .sort((a, b) => latestFirst(a.rank, b.rank)),
      invoices: issued.flatMap(({ id }) => openInvoiceOf(family, id) ?? []).sort((a, b) => latestFirst(a.due, b.due)),
    };
  }, [family, issued]);

  return (
    <Page title={t(labels.openWork)} actions={<OverviewTabs />}>
      <SimpleGrid cols={{ base: 1, md: 3 }}>
        <Pending title={labels.openOffers} entries={pending.filter(({ type }) => type === 'offer')} />
        <Pending title={labels.toDeliver} entries={pending.filter(({ id }) => mustDeliver(family, id))} />
        <Pending title={labels.toInvoice} entries={pending.filter(({ type }) => type === 'delivery')} />
      </SimpleGrid>
      <Section
        title={t(labels.openInvoices)}
        actions={
          <b>
            <Money cents={sum(invoices.map(({ amount }) => amount))} />
          </b>
        }
      >
        <Hint>{t(labels.openHint)}</Hint>
        {invoices.length > 0 && (
          <Group gap="xl">
            <Share label={labels.notYetDue} invoices={invoices.filter(({ due }) => due >= today)} />
            <Share label={labels.pastDue} invoices={invoices.filter(({ due }) => due < today)} />
          </Group>
        )}
        {invoices.length > 0 && (
          <SmallTable
            items={invoices.slice(0, INVOICES_SHOWN)}
            keyOf={({ invoice }) => invoice.id}
            columns={[
              {
                label: documentTypeLabels.invoice,
                cell: ({ invoice }) => (
                  <>
                    <Anchor component={Link} to={paths.invoice(invoice.id)} className="figures" underline="always">
                      {invoice.data.number}
                    </Anchor>
                    <Text component="span" display={{ base: 'block', sm: 'inline' }} ml={{ sm: 'lg' }} inherit>
                      {invoice.data.customer}
                    </Text>
                  </>
                ),
              },
              { label: labels.due, cell: ({ due }) => formatDay(due) },
              { label: screenLabels.total, align: 'end', cell: ({ amount }) => <Money cents={amount} /> },
            ]}
          />
        )}
        {invoices.length > INVOICES_SHOWN && <Hint>{t(labels.more(invoices.length - INVOICES_SHOWN))}</Hint>}
      </Section>
    </Page>
  );
}

function Share({ label, invoices }: { label: Label; invoices: readonly OpenInvoice[] }): ReactNode {
  const t = useText();
  return (
    <div>
      <Hint>
        {t(label)} ({invoices.length})
      </Hint>
      <Text fw={620}>
        <Money cents={sum(invoices.map(({ amount }) => amount))} />
      </Text>
    </div>
  );
}

function Pending({ title, entries }: { title: Label; entries: readonly DocumentEntry[] }): ReactNode {
  const t = useText();
  return (
    <Section title={t(title)} actions={<Text fw={620}>{entries.length}</Text>}>
      {entries.length === 0 && <Hint>{t(labels.nothingOpen)}</Hint>}
      {entries.slice(0, DOCUMENTS_SHOWN).map(({ id, type, number, body }) => (
        <Anchor key={id} component={Link} to={paths.document(type, id)} c="inherit" truncate>
          {number} · {addressName(body.address)}
        </Anchor>
      ))}
      {entries.length > DOCUMENTS_SHOWN && <Hint>{t(labels.more(entries.length - DOCUMENTS_SHOWN))}</Hint>}
    </Section>
  );
}
