import { Anchor, Button, Group } from '@mantine/core';
import { leafletOf } from '@presshaus/shared/features/catalog/pdf/leaflet';
import { affiliatePayout, type Affiliate } from '@presshaus/shared/features/sales/affiliates/affiliate';
import { affiliateFields, statementLabels } from '@presshaus/shared/features/sales/affiliates/labels';
import type { StatementEntry } from '@presshaus/shared/features/sales/affiliates/statement';
import { dayOf, formatDay, systemClock } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { formatMoney, type Cents } from '@presshaus/shared/kernel/money';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { useMemo, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useActor } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { FigureTiles } from '../../../kit/charts/figure-tiles';
import { chartLabels } from '../../../kit/charts/labels';
import { PeriodPicker, usePeriod } from '../../../kit/charts/period-picker';
import { downloadSpreadsheet } from '../../../kit/list/spreadsheet';
import { Money } from '../../../kit/money';
import { attempt } from '../../../kit/notify';
import { Hint, Section, sectionButton } from '../../../kit/page';
import { PdfButtons } from '../../../kit/pdf/pdf-buttons';
import { SmallTable } from '../../../kit/small-table';
import { makePdf } from '../../make-pdf';
import { paths } from '../../paths';
import { useConfig } from '../../settings/use-config';
import { labels } from './labels';
import { PayoutDialog } from './payout-dialog';
import { useStatements } from './use-statements';

const SUMS = ['opening', 'earned', 'paid', 'closing'] as const;

export function StatementSection({ row: { id, data }, due }: { row: Row<Affiliate>; due: Cents }): ReactNode {
  const [t, language, settings, statementOf] = [useText(), useLanguage(), useConfig(), useStatements()];
  const chosen = usePeriod('statement', 'months12');
  const { period } = chosen;
  const statement = useMemo(() => statementOf(id, period), [statementOf, id, period]);
  const [isPaying, setPaying] = useState(false);
  const name = `${t(statementLabels.title)} ${data.code} ${period.first} ${period.last}`;
  const format = (cents: Cents): string => formatMoney(cents, language);

  const saveSheet = (): Promise<void> => {
    const opening = { day: period.first, what: t(statementLabels.opening), amount: statement.opening };
    const rows: (typeof opening & Partial<StatementEntry>)[] = [
      opening,
      ...statement.entries.map((entry) => ({ ...entry, what: t(statementLabels.kinds[entry.kind]) })),
    ];
    return downloadSpreadsheet(name, rows, [
      { label: affiliateFields.day, value: ({ day }) => ({ day }) },
      { label: statementLabels.kind, value: ({ what }) => what },
      { label: statementLabels.reference, value: ({ reference }) => reference },
      { label: statementLabels.net, value: ({ basis }) => (basis ? { cents: basis.net } : undefined) },
      { label: statementLabels.rate, value: ({ basis }) => (basis ? { quantity: basis.rate } : undefined) },
      { label: affiliateFields.amount, value: ({ amount }) => ({ cents: amount }) },
    ]);
  };
  const payButton = mayWrite(useActor(), 'create', affiliatePayout) && (
    <Button {...sectionButton} onClick={() => setPaying(true)}>
      {t(labels.bookPayout)}
    </Button>
  );

  return (
    <Section title={t(statementLabels.title)} actions={payButton}>
      <Group justify="space-between" gap="xs" align="start">
        <PeriodPicker {...chosen} />
        <Group gap="xs">
          <Button variant="default" onClick={() => attempt(saveSheet)}>
            {t(labels.spreadsheet)}
          </Button>
          <PdfButtons
            name={name}
            make={() => makePdf('statementPdf', leafletOf(settings, language, dayOf(systemClock())), data, statement)}
          />
        </Group>
      </Group>
      <FigureTiles figures={SUMS.map((key) => ({ label: statementLabels[key], value: statement[key], format }))} />
      {statement.entries.length === 0 ? (
        <Hint>{t(chartLabels.nothing)}</Hint>
      ) : (
        <SmallTable
          items={statement.entries}
          keyOf={({ key }) => key}
          columns={[
            { label: affiliateFields.day, cell: ({ day }) => formatDay(day) },
            { label: statementLabels.kind, cell: ({ kind }) => t(statementLabels.kinds[kind]) },
            {
              label: statementLabels.reference,
              cell: ({ basis, reference }) =>
                basis ? (
                  <Anchor component={Link} to={paths.order(basis.order)} inherit>
                    {reference}
                  </Anchor>
                ) : (
                  reference
                ),
            },
            {
              label: statementLabels.net,
              wideOnly: true,
              align: 'end',
              cell: ({ basis }) => basis && format(basis.net),
            },
            {
              label: statementLabels.rate,
              wideOnly: true,
              align: 'end',
              cell: ({ basis }) => basis && formatNumber(basis.rate, language),
            },
            { label: affiliateFields.amount, align: 'end', cell: ({ amount }) => <Money cents={amount} /> },
          ]}
        />
      )}
      {isPaying && <PayoutDialog affiliate={id} due={due} onClose={() => setPaying(false)} />}
    </Section>
  );
}
