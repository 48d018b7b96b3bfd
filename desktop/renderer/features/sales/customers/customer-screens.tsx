import { Anchor, Button, SimpleGrid, Stack } from '@mantine/core';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { accountFields } from '@presshaus/shared/features/sales/accounts/labels';
import { addressUses, shopAccount, type ShopAccount } from '@presshaus/shared/features/sales/accounts/shop-account';
import { paymentLabels, salesLabels } from '@presshaus/shared/features/sales/labels';
import { paymentMethods, type PaymentMethod } from '@presshaus/shared/features/sales/payment-methods';
import { shopOrder, type ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import { address, addressLines } from '@presshaus/shared/kernel/address';
import { dayOf, formatDay } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { newId } from '@presshaus/shared/kernel/ids';
import { formatNumber } from '@presshaus/shared/kernel/numbers';
import type { LocalView } from '@presshaus/sync/replica/local-view';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useRow, useRows, useWorkspace } from '../../../data/hooks';
import { useLanguage, useText } from '../../../data/language';
import { EditorPage } from '../../../kit/editor/editor-page';
import { useEditor, type Editor } from '../../../kit/editor/use-editor';
import { AddressFields } from '../../../kit/fields/address-fields';
import { ChecklistField, LongTextField, SelectField, SwitchField } from '../../../kit/fields/basic-fields';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { ListPage } from '../../../kit/list/list-page';
import { latestFirst, recordRules, useList } from '../../../kit/list/use-list';
import { Money } from '../../../kit/money';
import { Hint, NotFoundPage, Section } from '../../../kit/page';
import { SmallTable } from '../../../kit/small-table';
import { paths } from '../../paths';
import { useConfig } from '../../settings/use-config';
import { labels } from './labels';

const rules = recordRules(shopAccount, {
  compare: (a, b) => shopAccount.title(a.data).localeCompare(shopAccount.title(b.data)),
});

/** With those that they placed as a guest. */
function ordersOfAccount(view: LocalView, { user, email }: ShopAccount): Row<ShopOrder>[] {
  const asGuest = view.where(shopOrder, 'email', email).filter(({ data }) => data.owner === null);
  return [...view.where(shopOrder, 'owner', user), ...asGuest];
}

export function CustomerList(): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { view } = useWorkspace().replica;
  const termsOf = ({ percent, free_shipping_from }: ShopAccount): string =>
    [percent > 0 && `${formatNumber(percent, language)} %`, free_shipping_from !== null && t(labels.freeShipping)]
      .filter(Boolean)
      .join(', ');
  return (
    <ListPage
      title={labels.customers}
      list={useList(useRows(shopAccount), rules)}
      emptyHint={labels.none}
      pathOf={({ id }) => paths.shopCustomer(id)}
      columns={[
        { label: accountFields.name, width: '1fr', cell: ({ data }) => shopAccount.title(data) },
        { label: accountFields.email, width: '1fr', wideOnly: true, cell: ({ data }) => data.email },
        { label: labels.terms, width: '1fr', wideOnly: true, cell: ({ data }) => termsOf(data) },
        { label: labels.since, width: '110px', wideOnly: true, cell: ({ created }) => formatDay(dayOf(created.at)) },
        {
          label: labels.orders,
          width: '110px',
          align: 'end',
          cell: ({ data }) => ordersOfAccount(view, data).length,
        },
      ]}
    />
  );
}

export function CustomerScreen(): ReactNode {
  const row = useRow(shopAccount, useParams().id);
  return row ? <CustomerEditor key={row.id} row={row} /> : <NotFoundPage />;
}

function CustomerEditor({ row }: { row: Row<ShopAccount> }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const editor = useEditor(shopAccount, { id: row.id, blank: () => row.data });
  const { value, field } = editor;
  const groups = useConfig().shop.discount_groups;
  const inAccounting = useRows(customer).find(
    ({ data }) => !data.archived && (data.user === value.user || data.email === value.email),
  );
  const free = field('free_shipping_from');
  const addressChoices = value.addresses.map((each) => [each.uuid, addressLines(each, language).join(', ')] as const);

  return (
    <EditorPage
      editor={editor}
      title={shopAccount.title(value)}
      note={<Hint>{value.email}</Hint>}
      back={paths.shopCustomers}
      pathOf={paths.shopCustomer}
      permanent
      actions={
        inAccounting && (
          <Button component={Link} to={paths.customer(inAccounting.id)} variant="default">
            {t(labels.inAccounting)}
          </Button>
        )
      }
      width="narrow"
      below={<Orders account={value} />}
    >
      <Section title={t(labels.terms)}>
        <NumberField {...field('percent')} places={2} unit="%" whenEmpty={0} hint={labels.percentHint} />
        {groups.length > 0 && (
          <ChecklistField
            {...field('discount_groups')}
            hint={labels.groupsHint}
            choices={groups.map(({ uuid, title }) => [uuid, title])}
          />
        )}
        <SwitchField
          label={labels.freeShipping}
          value={free.value !== null}
          onChange={(isOn) => free.onChange(isOn ? 0 : null)}
        />
        {free.value !== null && <MoneyField {...free} value={free.value} whenEmpty={0} hint={labels.fromHint} />}
        <LongTextField {...field('note')} />
      </Section>
      <Section title={t(accountFields.paymentsources)}>
        <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="xs">
          {paymentMethods.map((method) => (
            <PaymentRule key={method} editor={editor} method={method} />
          ))}
        </SimpleGrid>
      </Section>
      <Section title={t(accountFields.addresses)}>
        <RowsField
          {...field('addresses')}
          problemAt={(path) => editor.problemAt(`addresses.${path}`)}
          addLabel={labels.addAddress}
          blank={() => ({ ...address.parse({}), uuid: newId() })}
        >
          {({ entry, set, problemAt, isNew }) => (
            <AddressFields value={entry} onChange={set} problemAt={problemAt} autoFocus={isNew} />
          )}
        </RowsField>
        {value.addresses.length > 0 &&
          addressUses.map((use) => (
            <SelectField key={use} {...field(`default_${use}_address`)} choices={addressChoices} />
          ))}
      </Section>
    </EditorPage>
  );
}

function PaymentRule({ editor, method }: { editor: Editor<ShopAccount>; method: PaymentMethod }): ReactNode {
  const rule = editor.value.paymentsources[method];
  const set = (next: typeof rule): void =>
    editor.change(({ paymentsources: { [method]: _former, ...others }, ...account }) => ({
      ...account,
      paymentsources: { ...others, ...(next && { [method]: next }) },
    }));
  return (
    <Stack gap="xs">
      <SelectField<boolean | undefined>
        label={paymentLabels[method]}
        value={rule?.enabled}
        choices={[
          [undefined, labels.asShop],
          [true, labels.allowed],
          [false, labels.forbidden],
        ]}
        onChange={(enabled) => set(enabled === undefined ? undefined : { min: 0, max: 0, ...rule, enabled })}
      />
      {rule?.enabled &&
        (['min', 'max'] as const).map((bound) => (
          <MoneyField
            key={bound}
            label={accountFields[bound]}
            placeholder={labels.noLimit}
            value={rule[bound] || NaN}
            whenEmpty={0}
            onChange={(amount) => set({ ...rule, [bound]: amount })}
            problem={editor.problemAt(`paymentsources.${method}.${bound}`)}
          />
        ))}
    </Stack>
  );
}

function Orders({ account }: { account: ShopAccount }): ReactNode {
  const t = useText();
  useRows(shopOrder);
  const orders = ordersOfAccount(useWorkspace().replica.view, account).sort((a, b) =>
    latestFirst(a.created.at, b.created.at),
  );
  const link = ({ id, data }: (typeof orders)[number]): ReactNode => (
    <Anchor component={Link} to={paths.order(id)}>
      {data.number}
    </Anchor>
  );
  return (
    <Section title={t(labels.orders)}>
      {orders.length === 0 ? (
        <Hint>{t(labels.noOrders)}</Hint>
      ) : (
        <SmallTable
          items={orders}
          keyOf={({ id }) => id}
          columns={[
            { label: salesLabels.order, cell: link },
            { label: labels.date, cell: ({ created }) => formatDay(dayOf(created.at)) },
            {
              label: labels.total,
              align: 'end',
              cell: ({ data }) => <Money cents={data.totals.total + data.totals.voucher_used} />,
            },
          ]}
        />
      )}
    </Section>
  );
}
