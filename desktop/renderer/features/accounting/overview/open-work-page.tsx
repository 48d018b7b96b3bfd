import { Anchor, SimpleGrid, Text } from '@mantine/core';
import { mustDeliver } from '@presshaus/shared/features/accounting/document-status';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { mayReadBooks } from '@presshaus/shared/features/books/may-read-books';
import type { Text as Label } from '@presshaus/shared/kernel/labels';
import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useActor, useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { latestFirst } from '../../../kit/list/use-list';
import { Hint, Page, Section } from '../../../kit/page';
import { AgeingTiles } from '../../books/ageing-tiles';
import { booksPaths } from '../../books/books-paths';
import { paths } from '../../paths';
import { glanceAt, issuedEntry, type DocumentEntry } from '../document-entries';
import { useFamily } from '../use-family';
import { overviewLabels as labels } from './labels';
import { OverviewTabs } from './overview-tabs';

const DOCUMENTS_SHOWN = 8;

export function OpenWorkPage(): ReactNode {
  const t = useText();
  const [family, issued] = [useFamily(), useRows(issuedDocument)];
  const pending = useMemo(
    () =>
      issued
        .filter((row) => glanceAt(row).type !== 'invoice')
        .map((row) => issuedEntry(family, row))
        .filter(({ status }) => status === 'open' || status === 'partial')
        .sort((a, b) => latestFirst(a.rank, b.rank)),
    [family, issued],
  );
  const actor = useActor();

  return (
    <Page title={t(labels.openWork)}>
      <OverviewTabs />
      <SimpleGrid cols={{ base: 1, md: 3 }}>
        <Pending title={labels.openOffers} entries={pending.filter(({ type }) => type === 'offer')} />
        <Pending title={labels.toDeliver} entries={pending.filter(({ id }) => mustDeliver(family, id))} />
        <Pending title={labels.toInvoice} entries={pending.filter(({ type }) => type === 'delivery')} />
      </SimpleGrid>
      {mayReadBooks(actor) && <OpenInvoices />}
    </Page>
  );
}

function OpenInvoices(): ReactNode {
  const t = useText();
  const all = (
    <Anchor component={Link} to={booksPaths.openItems} fz="xs">
      {t(labels.toOpenItems)}
    </Anchor>
  );
  return (
    <Section title={t(labels.openInvoices)} actions={all}>
      <AgeingTiles />
    </Section>
  );
}

function Pending({ title, entries }: { title: Label; entries: readonly DocumentEntry[] }): ReactNode {
  const t = useText();
  return (
    <Section title={t(title)} actions={<Text fw={620}>{entries.length}</Text>}>
      {entries.length === 0 && <Hint>{t(labels.nothingOpen)}</Hint>}
      {entries.slice(0, DOCUMENTS_SHOWN).map(({ id, type, number, recipient }) => (
        <Anchor key={id} component={Link} to={paths.document(type, id)} c="inherit" truncate>
          {number} · {recipient}
        </Anchor>
      ))}
      {entries.length > DOCUMENTS_SHOWN && <Hint>{t(labels.more(entries.length - DOCUMENTS_SHOWN))}</Hint>}
    </Section>
  );
}
