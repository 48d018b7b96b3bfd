import { SimpleGrid } from '@mantine/core';
import { product } from '@presshaus/shared/features/catalog/product';
import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { couponFields } from '@presshaus/shared/features/sales/code-labels';
import { coupon, itemsOfCoupon, type Coupon } from '@presshaus/shared/features/sales/coupon';
import { dayOf, formatDay, systemClock, type Day } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import { useMemo, type ReactNode } from 'react';
import { useRows } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { EditorPage } from '../../../kit/editor/editor-page';
import { editorScreen, type OfRecord } from '../../../kit/editor/editor-route';
import { useEditor } from '../../../kit/editor/use-editor';
import { ChecklistField, choicesOf, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import { NumberField } from '../../../kit/fields/number-fields';
import { RecordsField } from '../../../kit/fields/record-fields';
import { kitLabels } from '../../../kit/labels';
import { LinkTabs } from '../../../kit/link-tabs';
import { ListPage } from '../../../kit/list/list-page';
import { latestFirst, searchTextOfRow, useList, type ListRules } from '../../../kit/list/use-list';
import { Money } from '../../../kit/money';
import { Hint, Notice, Section } from '../../../kit/page';
import { CodeStateBadge, RedemptionsSection, useCodeProblem, useRedemptions, type CodeState } from './code-parts';
import { asType, DiscountValueField } from './discount-value';
import { buyerRoleLabels, codeStateLabels, labels } from './labels';
import { promotionPaths, promotionTabs } from './paths';

interface Entry {
  id: string;
  row: Row<Coupon>;
  uses: number;
  state: CodeState;
}

function stateOf({ start, end, max_uses }: Coupon, uses: number, today: Day): CodeState {
  if (uses >= (max_uses ?? Infinity)) return 'spent';
  if (end && today > end) return 'expired';
  return start && today < start ? 'planned' : 'active';
}

const rules: ListRules<Entry> = {
  name: 'coupons',
  searchText: ({ row }) => searchTextOfRow(coupon, row),
  compare: (a, b) => latestFirst(a.row.created.at, b.row.created.at),
  status: ({ state }) => state,
};
const { blocked, ...STATES } = codeStateLabels;

export function CouponList(): ReactNode {
  const [language, rows, redemptions] = [useLanguage(), useRows(coupon), useRedemptions()];
  const entries = useMemo(() => {
    const today = dayOf(systemClock());
    return rows.map((row): Entry => {
      const uses = redemptions.of('coupon', row.id).length;
      return { id: row.id, row, uses, state: stateOf(row.data, uses, today) };
    });
  }, [rows, redemptions]);
  const valueOf = ({ row: { data } }: Entry): ReactNode =>
    data.type === 'flat' ? <Money cents={data.value} /> : `${formatNumber(data.value, language)}\u00a0%`;
  const usesOf = ({ uses, row }: Entry): string => [uses, row.data.max_uses ?? []].flat().join(' / ');

  return (
    <ListPage
      title={labels.coupons}
      list={useList(entries, rules)}
      statuses={STATES}
      emptyHint={labels.noCoupons}
      tabs={<LinkTabs tabs={promotionTabs} />}
      create={{ label: labels.newCoupon, path: promotionPaths.addCoupon }}
      pathOf={({ id }) => promotionPaths.coupon(id)}
      columns={[
        { label: couponFields.id, width: '1fr', cell: ({ row }) => row.data.id },
        { label: couponFields.note, width: '1fr', wideOnly: true, cell: ({ row }) => row.data.note },
        {
          label: couponFields.end,
          width: '110px',
          wideOnly: true,
          cell: ({ row }) => row.data.end && formatDay(row.data.end),
        },
        { label: labels.uses, width: '100px', wideOnly: true, cell: usesOf },
        { label: kitLabels.status, width: '128px', cell: ({ state }) => <CodeStateBadge state={state} /> },
        { label: couponFields.value, width: '84px', align: 'end', cell: valueOf },
      ]}
    />
  );
}

const blank = (): Coupon => ({
  ...coupon.schema.parse({ id: 'NEW', type: 'percent', value: 1, appliesToAll: true }),
  id: '',
  value: 0,
});

export const CouponScreen = editorScreen(coupon, CouponEditor);

function CouponEditor({ id }: OfRecord): ReactNode {
  const t = useText();
  const editor = useEditor(coupon, { id, blank });
  const { field, value, change, problemAt } = editor;
  const taken = useCodeProblem(coupon, editor, value.id);
  const items = itemsOfCoupon(value);
  return (
    <EditorPage
      editor={editor}
      title={value.id.toUpperCase() || t(labels.newCoupon)}
      back={promotionPaths.coupons}
      pathOf={promotionPaths.coupon}
      width="narrow"
      below={editor.row && <RedemptionsSection kind="coupon" id={editor.id} />}
    >
      <Section>
        <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
          <TextField {...field('id')} problem={taken ?? problemAt('id')} required autoFocus={!id} />
          <SelectField
            {...field('type')}
            choices={choicesOf(labels.types)}
            onChange={(type) => change((data) => ({ ...data, type, value: asType(type, data.value) }))}
          />
          <DiscountValueField {...field('value')} type={value.type} />
        </SimpleGrid>
        <Hint>{t(labels.couponHint)}</Hint>
        <TextField {...field('note')} />
      </Section>
      <Section title={t(labels.goods)}>
        <SwitchField {...field('appliesToAll')} />
        {!value.appliesToAll && (
          <>
            <RecordsField
              of={product}
              label={couponFields.selectedItem}
              value={items}
              onChange={([selectedItem = null, ...more_items]) =>
                change((data) => ({ ...data, selectedItem, more_items }))
              }
            />
            <RecordsField of={productGroup} {...field('selectedGroups')} />
            {items.length + value.selectedGroups.length === 0 && <Notice tone="warning">{t(labels.noGoods)}</Notice>}
          </>
        )}
      </Section>
      <Section title={t(labels.limits)}>
        <ChecklistField {...field('roles')} choices={choicesOf(buyerRoleLabels)} />
        <SimpleGrid cols={2} spacing="xs">
          <DayField {...field('start')} />
          <DayField {...field('end')} />
          <NumberField {...field('max_uses')} whenEmpty={null} placeholder={labels.noLimit} />
          <NumberField {...field('max_uses_per_customer')} whenEmpty={null} placeholder={labels.noLimit} />
        </SimpleGrid>
        <Hint>{t(labels.perCustomerHint)}</Hint>
      </Section>
    </EditorPage>
  );
}
