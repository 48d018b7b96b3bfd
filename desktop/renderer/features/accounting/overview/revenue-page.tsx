import { Box, Group, SimpleGrid } from '@mantine/core';
import { contentOf, issuedDocument, type Issued } from '@presshaus/shared/features/accounting/issued-document';
import { documentFields } from '@presshaus/shared/features/accounting/labels';
import { survivorOf } from '@presshaus/shared/features/accounting/master-data/customer';
import { revenueOf } from '@presshaus/shared/features/accounting/reports/revenue';
import { dayOf } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { locales } from '@presshaus/shared/kernel/labels';
import { sum, type Cents } from '@presshaus/shared/kernel/money';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { useMemo, useState, type ReactNode } from 'react';
import { useRows, useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { SelectField } from '../../../kit/fields/basic-fields';
import { Money } from '../../../kit/money';
import { Hint, Page, Section } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { glanceAt } from '../document-entries';
import { overviewLabels as labels } from './labels';
import { OverviewTabs } from './overview-tabs';

const RANKS_SHOWN = 10;

const yearOf = (row: Row<Issued>): number => Number(glanceAt(row).date.slice(0, 4));

export function RevenuePage(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const issued = useRows(issuedDocument);
  const { model, clock } = useWorkspace().replica;
  const thisYear = Number(dayOf(clock()).slice(0, 4));
  const [year, setYear] = useState(thisYear);
  const documents = useMemo(
    () => issued.filter((row) => yearOf(row) === year).map(({ data }) => contentOf(data)),
    [issued, year],
  );
  const { months, customers, items } = useMemo(
    () => revenueOf(documents, year, (id) => survivorOf(model, id)),
    [model, documents, year],
  );
  const years = [...new Set([thisYear, ...issued.map(yearOf)])].sort((a, b) => b - a);
  const net = {
    label: labels.net,
    align: 'end',
    cell: (entry: { net: Cents }) => <Money cents={entry.net} />,
  } as const;

  return (
    <Page
      title={t(labels.revenue)}
      actions={
        <SelectField
          label={labels.year}
          hideLabel
          value={year}
          onChange={setYear}
          choices={years.map((each) => [each, String(each)])}
        />
      }
    >
      <OverviewTabs />
      <Section
        title={t(labels.byMonth)}
        actions={
          <b>
            <Money cents={sum(months)} />
          </b>
        }
      >
        {months.some(Boolean) ? <MonthBars months={months} /> : <Hint>{t(labels.noRevenue)}</Hint>}
      </Section>
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Section title={t(labels.topCustomers)}>
          <SmallTable
            items={customers.slice(0, RANKS_SHOWN)}
            keyOf={({ key }) => key}
            columns={[{ label: documentFields.customer, cell: ({ name }) => name }, net]}
          />
        </Section>
        <Section title={t(labels.topItems)}>
          <SmallTable
            items={items.slice(0, RANKS_SHOWN)}
            keyOf={({ key }) => key}
            columns={[
              { label: documentFields.title, cell: ({ name }) => name },
              { label: documentFields.amount, align: 'end', cell: ({ amount }) => formatNumber(amount, language) },
              net,
            ]}
          />
        </Section>
      </SimpleGrid>
    </Page>
  );
}

function MonthBars({ months }: { months: readonly Cents[] }): ReactNode {
  const names = new Intl.DateTimeFormat(locales[useLanguage()], { month: 'long' });
  const highest = Math.max(...months, 1);
  return (
    <div role="list">
      {months.map((net, month) => (
        <Group key={month} role="listitem" wrap="nowrap" h={26}>
          <Box w={84} flex="none">
            {names.format(new Date(2000, month, 15))}
          </Box>
          <Box flex={1}>
            <Box
              h={14}
              bdrs="sm"
              bg="var(--mantine-primary-color-filled)"
              w={`${(Math.max(net, 0) / highest) * 100}%`}
            />
          </Box>
          <Box w={100} flex="none" ta="end">
            <Money cents={net} />
          </Box>
        </Group>
      ))}
    </div>
  );
}
