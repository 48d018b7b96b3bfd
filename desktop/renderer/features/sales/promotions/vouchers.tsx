import { SimpleGrid } from '@mantine/core';
import { voucherFields } from '@presshaus/shared/features/sales/code-labels';
import { lastDayOf, voucher, type Voucher } from '@presshaus/shared/features/sales/voucher';
import { dayOf, formatDay, systemClock, type Day } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { Cents } from '@presshaus/shared/kernel/money';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { EditorPage } from '../../../kit/editor/editor-page';
import { EditorRoute } from '../../../kit/editor/editor-route';
import { useEditor } from '../../../kit/editor/use-editor';
import { LongTextField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import { MoneyField } from '../../../kit/fields/number-fields';
import { kitLabels } from '../../../kit/labels';
import { LinkTabs } from '../../../kit/link-tabs';
import { ListPage } from '../../../kit/list/list-page';
import { latestFirst, searchTextOfRow, useList, type ListRules } from '../../../kit/list/use-list';
import { Money } from '../../../kit/money';
import { Hint, Section } from '../../../kit/page';
import { CodeStateBadge, RedemptionsSection, useCodeProblem, useRedemptions, type CodeState } from './code-parts';
import { codeStateLabels, labels } from './labels';
import { promotionPaths, promotionTabs } from './paths';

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
  const entries = useMemo(() => {
    const today = dayOf(systemClock());
    return rows.map((row): Entry => {
      const balance = redemptions.balance(row);
      return { id: row.id, row, balance, state: stateOf(row, balance, today) };
    });
  }, [rows, redemptions]);

  return (
    <ListPage
      title={labels.vouchers}
      list={useList(entries, rules)}
      statuses={STATES}
      emptyHint={labels.noVouchers}
      actions={<LinkTabs tabs={promotionTabs} />}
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

const blank = (): Voucher => ({ ...voucher.schema.parse({ value: 1 }), value: 0 });

export function VoucherScreen(): ReactNode {
  return <EditorRoute entity={voucher}>{(id) => <VoucherEditor id={id} />}</EditorRoute>;
}

function VoucherEditor({ id }: { id: string | undefined }): ReactNode {
  const [t, redemptions] = [useText(), useRedemptions()];
  const editor = useEditor(voucher, { id, blank });
  const { field, value, row, problemAt } = editor;
  const taken = useCodeProblem(voucher, editor, value.code);
  const balance = row && (
    <span>
      {t(labels.balance)} <Money cents={redemptions.balance(row)} />
    </span>
  );
  return (
    <EditorPage
      editor={editor}
      title={row ? value.code : t(labels.newVoucher)}
      note={balance}
      back={promotionPaths.vouchers}
      pathOf={promotionPaths.voucher}
      width="narrow"
      archive={redemptions.of('voucher', editor.id).length > 0 ? () => field('blocked').onChange(true) : undefined}
      below={row && <RedemptionsSection kind="voucher" id={editor.id} />}
    >
      <Section>
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
          <MoneyField {...field('value')} required autoFocus={!id} />
          <TextField {...field('code')} problem={taken ?? problemAt('code')} required />
          <TextField {...field('recipient')} />
          <DayField {...field('valid_until')} placeholder={labels.thirtyYears} />
        </SimpleGrid>
        <Hint>{t(labels.voucherHint)}</Hint>
        <LongTextField {...field('note')} />
        <SwitchField {...field('blocked')} />
      </Section>
    </EditorPage>
  );
}
