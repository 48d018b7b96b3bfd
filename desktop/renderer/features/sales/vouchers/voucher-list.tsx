import { voucherFields } from '@presshaus/shared/features/sales/code-labels';
import { lastDayOf, voucher, type Voucher } from '@presshaus/shared/features/sales/voucher';
import { dayOf, formatDay, systemClock, type Day } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { formatMoney, sum, type Cents } from '@presshaus/shared/kernel/money';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { kitLabels } from '../../../kit/labels';
import { LinkTabs } from '../../../kit/link-tabs';
import { ListPage } from '../../../kit/list/list-page';
import { latestFirst, searchTextOfRow, useList, type ListRules } from '../../../kit/list/use-list';
import { Money } from '../../../kit/money';
import { CodeStateBadge, useRedemptions, type CodeState } from '../promotions/code-parts';
import { codeStateLabels, labels } from '../promotions/labels';
import { promotionPaths, promotionTabs } from '../promotions/paths';
import { labels as voucherLabels } from './labels';

interface Entry {
  id: string;
  row: Row<Voucher>;
  balance: Cents;
  state: CodeState;
}

function stateOf(row: Row<Voucher>, balance: Cents, today: Day): CodeState {
  if (row.data.blocked) return 'blocked';
  if (balance === 0) return 'spent';
  return today > lastDayOf(row) ? 'expired' : 'active';
}

const rules: ListRules<Entry> = {
  name: 'vouchers',
  searchText: ({ row }) => searchTextOfRow(voucher, row),
  compare: (a, b) => latestFirst(a.row.created.at, b.row.created.at),
  status: ({ state }) => state,
};
const { planned, ...STATES } = codeStateLabels;

export function VoucherList(): ReactNode {
  const [rows, redemptions] = [useRows(voucher), useRedemptions()];
  const [t, language] = [useText(), useLanguage()];
  const entries = useMemo(() => {
    const today = dayOf(systemClock());
    return rows.map((row): Entry => {
      const balance = redemptions.balance(row);
      return { id: row.id, row, balance, state: stateOf(row, balance, today) };
    });
  }, [rows, redemptions]);
  const outstanding = sum(entries.map(({ state, balance }) => (state === 'active' ? balance : 0)));

  return (
    <ListPage
      title={labels.vouchers}
      list={useList(entries, rules)}
      statuses={STATES}
      emptyHint={labels.noVouchers}
      tabs={<LinkTabs tabs={promotionTabs} />}
      summary={t(voucherLabels.outstanding(formatMoney(outstanding, language)))}
      create={{ label: labels.newVoucher, path: promotionPaths.voucher() }}
      pathOf={({ id }) => promotionPaths.voucher(id)}
      columns={[
        { label: voucherFields.code, width: '1fr', cell: ({ row }) => row.data.code },
        { label: voucherFields.recipient, width: '1fr', wideOnly: true, cell: ({ row }) => row.data.recipient },
        {
          label: voucherFields.valid_until,
          width: '110px',
          wideOnly: true,
          cell: ({ row }) => formatDay(lastDayOf(row)),
        },
        { label: kitLabels.status, width: '128px', cell: ({ state }) => <CodeStateBadge state={state} /> },
        {
          label: voucherFields.value,
          width: '84px',
          align: 'end',
          wideOnly: true,
          cell: ({ row }) => <Money cents={row.data.value} />,
        },
        { label: labels.balance, width: '84px', align: 'end', cell: ({ balance }) => <Money cents={balance} /> },
      ]}
    />
  );
}
