import { Anchor, Badge, SimpleGrid } from '@mantine/core';
import type {
  ChargeRow,
  PayoutRow,
  Report,
  ReportRow,
  TransactionRow,
} from '@presshaus/shared/features/sales/payments/reports';
import { dayOf, formatDay, systemClock, type Day } from '@presshaus/shared/kernel/dates';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { useText } from '../../../data/language';
import { DayField } from '../../../kit/fields/date-fields';
import { Hint, Section } from '../../../kit/page';
import { SmallTable, type SmallColumn as Column } from '../../../kit/small-table';
import { paths } from '../../paths';
import { Amount } from './amount';
import { labels, stripeWords } from './labels';
import { useStripeData } from './use-stripe-data';

function Word({ word }: { word: string }): ReactNode {
  const [t, known] = [useText(), stripeWords[word]];
  return known ? t(known) : word;
}

const STATUS_COLORS: Partial<Record<string, string>> = { failed: 'red', disputed: 'red', canceled: 'red' };

const created: Column<ReportRow> = { label: labels.date, cell: (row) => formatDay(dayOf(row.created)) };
const description: Column<ReportRow> = { label: labels.description, cell: (row) => row.description };
const status: Column<ReportRow> = {
  label: labels.status,
  cell: (row) => (
    <Badge variant="light" color={STATUS_COLORS[row.status] ?? 'gray'} miw="max-content">
      <Word word={row.status} />
    </Badge>
  ),
};

function money<Row extends ReportRow>(label: Text, amountOf: (row: Row) => number | null): Column<Row> {
  const cell = (row: Row): ReactNode => {
    const amount = amountOf(row);
    return amount ? <Amount amount={amount} currency={row.currency} /> : null;
  };
  return { label, align: 'end', cell };
}
const amount = money(labels.amount, (row) => row.amount);

/** The range is in the address. Without one, the server takes the last 30 days. */
function ReportTab<Row extends ReportRow>({ path, columns }: { path: string; columns: Column<Row>[] }): ReactNode {
  const t = useText();
  const [range, setRange] = useSearchParams();
  const [first, last] = [range.get('first'), range.get('last')];
  const isBackwards = first !== null && first > (last ?? dayOf(systemClock()));
  const { data, notice } = useStripeData<Report<Row>>(isBackwards ? path : `${path}?${range.toString()}`);
  const setter = (name: 'first' | 'last') => (day: Day | null) => {
    const entries = Object.entries({ first, last, [name]: day }).filter((entry): entry is [string, Day] => !!entry[1]);
    setRange(entries, { replace: true });
  };

  return (
    <>
      {notice}
      <SimpleGrid cols={2} maw={340}>
        <DayField label={labels.from} value={first ?? data?.first ?? null} onChange={setter('first')} />
        <DayField
          label={labels.to}
          value={last ?? data?.last ?? null}
          onChange={setter('last')}
          problem={isBackwards ? problemLabels.endBeforeStart : undefined}
        />
      </SimpleGrid>
      {data && !isBackwards && (
        <Section>
          {data.items.length > 0 && <SmallTable items={data.items} keyOf={({ id }) => id} columns={columns} />}
          {data.items.length === 0 && <Hint>{t(labels.empty)}</Hint>}
          {data.truncated && <Hint>{t(labels.truncated)}</Hint>}
        </Section>
      )}
    </>
  );
}

export function PayoutsTab(): ReactNode {
  const arrival: Column<PayoutRow> = { label: labels.arrival, cell: (row) => formatDay(row.arrival) };
  return <ReportTab<PayoutRow> path="payouts" columns={[created, arrival, amount, status, description]} />;
}

const orderLink = ({ order, description: text }: ChargeRow): ReactNode =>
  order ? (
    <Anchor component={Link} to={paths.order(order)} inherit>
      {text}
    </Anchor>
  ) : (
    text
  );

export function ChargesTab(): ReactNode {
  const columns: Column<ChargeRow>[] = [
    created,
    { label: labels.description, cell: orderLink },
    amount,
    status,
    { label: labels.kind, cell: (row) => <Word word={row.method} /> },
    money(labels.refunded, (row) => row.refunded),
    money(labels.fee, (row) => row.fee),
  ];
  return <ReportTab path="charges" columns={columns} />;
}

export function TransactionsTab(): ReactNode {
  const columns: Column<TransactionRow>[] = [
    created,
    { label: labels.kind, cell: (row) => <Word word={row.type} /> },
    amount,
    status,
    description,
    money(labels.fee, (row) => row.fee),
    money(labels.net, (row) => row.net),
  ];
  return <ReportTab path="transactions" columns={columns} />;
}
