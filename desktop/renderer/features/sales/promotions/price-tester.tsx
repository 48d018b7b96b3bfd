import { Grid, SimpleGrid, Stack } from '@mantine/core';
import { product } from '@presshaus/shared/features/catalog/product';
import { vatRateOf } from '@presshaus/shared/features/catalog/vat-rates';
import { MAX_AMOUNT } from '@presshaus/shared/features/sales/cart-line';
import { codeLabels } from '@presshaus/shared/features/sales/code-labels';
import { coupon } from '@presshaus/shared/features/sales/coupon';
import { cartLabels } from '@presshaus/shared/features/sales/labels';
import { priceCart, type LineToPrice } from '@presshaus/shared/features/sales/price-cart';
import { voucher } from '@presshaus/shared/features/sales/voucher';
import type { Role } from '@presshaus/shared/kernel/actor';
import { address } from '@presshaus/shared/kernel/address';
import { HOME_COUNTRY } from '@presshaus/shared/kernel/countries';
import { dayOf, systemClock, type Day } from '@presshaus/shared/kernel/dates';
import { percent, vatId } from '@presshaus/shared/kernel/fields';
import { newId } from '@presshaus/shared/kernel/ids';
import { addressLabels, problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { Cents } from '@presshaus/shared/kernel/money';
import type { Typed } from '@presshaus/shared/kernel/numbers';
import { useState, type ReactNode } from 'react';
import { useRow } from '../../../data/hooks';
import { useText } from '../../../data/language';
import { CountryField } from '../../../kit/fields/address-fields';
import { choicesOf, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import type { FieldProps } from '../../../kit/fields/field-props';
import { NumberField } from '../../../kit/fields/number-fields';
import { RecordField } from '../../../kit/fields/record-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { LinkTabs } from '../../../kit/link-tabs';
import { Hint, Page, Section } from '../../../kit/page';
import { labels as shippingLabels } from '../../settings/shop/labels';
import { OptionalMoneyField } from '../../settings/shop/optional-money-field';
import { useCatalog } from '../../catalog/use-catalog';
import { useConfig } from '../../settings/use-config';
import { useRedemptions } from './code-parts';
import { buyerRoleLabels, labels, testerLabels } from './labels';
import { promotionTabs } from './paths';
import { PriceSteps } from './price-steps';

interface Trial {
  lines: { uuid: string; item: string | null; amount: number }[];
  day: Day | null;
  role: Role;
  percent: number;
  free_shipping_from: Cents | undefined;
  pickup: boolean;
  country: string;
  zip: string;
  uid: string;
  coupon: string | null;
  voucher: string | null;
}

const { alle, ...ROLES } = buyerRoleLabels;
const blankLine = (): Trial['lines'][number] => ({ uuid: newId(), item: null, amount: 6 });
const blank = (): Trial => ({
  ...{ lines: [blankLine()], day: dayOf(systemClock()), role: 'guest', percent: 0, free_shipping_from: undefined },
  ...{ pickup: false, country: HOME_COUNTRY, zip: '', uid: '', coupon: null, voucher: null },
});

const problemOf = (answer: Typed<unknown> | undefined): Text | undefined =>
  answer && 'problem' in answer ? answer.problem : undefined;

export function PriceTester(): ReactNode {
  const [t, catalog, { shop }, redemptions] = [useText(), useCatalog(), useConfig(), useRedemptions()];
  const [trial, setTrial] = useState(blank);
  const field = <Key extends keyof Trial>(key: Key, label: Text): FieldProps<Trial[Key]> => ({
    ...{ label, value: trial[key] },
    onChange: (value) => setTrial((before) => ({ ...before, [key]: value })),
  });
  const today = trial.day ?? dayOf(systemClock());

  const problems = new Map<string, Text>();
  const lines = trial.lines.flatMap(({ item, amount }, index): LineToPrice[] => {
    const data = item ? catalog.get(item)?.data : undefined;
    if (!item || !data) return [];
    const unsold =
      catalog.variantsOf(item).length > 0
        ? cartLabels.chooseVariant
        : problemOf(vatRateOf(data, shop, HOME_COUNTRY, today));
    if (unsold) problems.set(`${index}.item`, unsold);
    else if (amount < 1 || amount > MAX_AMOUNT) problems.set(`${index}.amount`, cartLabels.badAmount(1, MAX_AMOUNT));
    else return [{ item, product: data, amount }];
    return [];
  });
  const [couponRow, voucherRow] = [useRow(coupon, trial.coupon), useRow(voucher, trial.voucher)];
  const couponProblem = problemOf(
    couponRow && redemptions.usableCoupon(couponRow.data.id, today, { owner: null, email: '' }),
  );
  const voucherProblem = problemOf(voucherRow && redemptions.usableVoucher(voucherRow.data.code, today));
  const [uid, own] = [vatId.safeParse(trial.uid), percent.safeParse(trial.percent)];
  const to = { ...address.parse({ type: 'company', uid: uid.data }), country: trial.country, zip: trial.zip };

  const priced = priceCart(
    {
      shop,
      catalog,
      today,
      buyer: { roles: [trial.role], percent: own.data, free_shipping_from: trial.free_shipping_from },
    },
    {
      ...{ lines, shippingAddress: to, invoiceAddress: to, pickup: trial.pickup },
      coupon: couponProblem ? undefined : couponRow?.data,
      voucherBalance: voucherRow && !voucherProblem ? redemptions.balance(voucherRow) : undefined,
    },
  );

  return (
    <Page title={t(labels.tester)}>
      <LinkTabs tabs={promotionTabs} />
      <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
        <Stack>
          <Section title={t(testerLabels.cart)}>
            <Hint>{t(testerLabels.hint)}</Hint>
            <RowsField
              {...field('lines', testerLabels.line)}
              problemAt={(path) => problems.get(path)}
              addLabel={testerLabels.addLine}
              oneLine
              blank={blankLine}
            >
              {(line) => (
                <Grid gap="xs">
                  <Grid.Col span={9}>
                    <RecordField of={product} {...line.field('item', testerLabels.product)} autoFocus={line.isNew} />
                  </Grid.Col>
                  <Grid.Col span={3}>
                    <NumberField {...line.field('amount', testerLabels.amount)} live />
                  </Grid.Col>
                </Grid>
              )}
            </RowsField>
            <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
              <RecordField of={coupon} {...field('coupon', codeLabels.coupon)} problem={couponProblem} />
              <RecordField of={voucher} {...field('voucher', codeLabels.voucher)} problem={voucherProblem} />
            </SimpleGrid>
          </Section>
          <Section title={t(testerLabels.buyer)}>
            <SimpleGrid cols={2} spacing="xs">
              <SelectField {...field('role', testerLabels.role)} choices={choicesOf(ROLES)} />
              <NumberField
                {...field('percent', testerLabels.ownPercent)}
                problem={own.success ? undefined : problemLabels.invalid}
                places={2}
                whenEmpty={0}
                live
              />
              <OptionalMoneyField
                {...field('free_shipping_from', testerLabels.ownThreshold)}
                placeholder={shippingLabels.never}
              />
              <CountryField {...field('country', addressLabels.country)} />
              <TextField {...field('zip', addressLabels.zip)} />
              <TextField {...field('uid', addressLabels.uid)} problem={uid.success ? undefined : problemLabels.vatId} />
              <DayField {...field('day', testerLabels.day)} />
            </SimpleGrid>
            <SwitchField {...field('pickup', testerLabels.pickup)} />
          </Section>
        </Stack>
        {lines.length > 0 ? (
          <PriceSteps priced={priced} vatType={shop.vat.vat_type} pickup={trial.pickup} />
        ) : (
          <Section>
            <Hint>{t(testerLabels.noLines)}</Hint>
          </Section>
        )}
      </SimpleGrid>
    </Page>
  );
}
