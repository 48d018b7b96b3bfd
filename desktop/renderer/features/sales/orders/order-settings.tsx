import { Grid, SimpleGrid } from '@mantine/core';
import { orderSettings, orderSettingsLabels } from '@presshaus/shared/features/sales/orders/order-settings';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { SingletonPage } from '../../../kit/editor/singleton-page';
import { choicesOf, LongTextField, SelectField, SwitchField, TextField } from '../../../kit/fields/basic-fields';
import { NumberField } from '../../../kit/fields/number-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { LinkTabs } from '../../../kit/link-tabs';
import { Hint, Section } from '../../../kit/page';
import { settingsLabels as labels } from './labels';
import { orderTabs } from './paths';

const { name, fields, steps } = orderSettingsLabels;

export function OrderSettingsScreen(): ReactNode {
  const t = useText();
  return (
    <SingletonPage entity={orderSettings} title={name} tabs={<LinkTabs tabs={orderTabs} />}>
      {({ field, problemAt }) => (
        <>
          <Section title={t(labels.invoices)}>
            <SelectField {...field('invoice_at')} choices={choicesOf(steps)} hint={labels.invoiceHint} />
            <SwitchField {...field('mail_invoice')} />
          </Section>
          <Section title={t(labels.prepayment)}>
            <Hint>{t(labels.daysHint)}</Hint>
            <SimpleGrid cols={2}>
              <NumberField {...field('remind_days')} whenEmpty={0} />
              <NumberField {...field('lapse_days')} whenEmpty={0} />
            </SimpleGrid>
          </Section>
          <Section title={t(fields.carriers)}>
            <Hint>{t(labels.linkHint)}</Hint>
            <RowsField
              {...field('carriers')}
              problemAt={(path) => problemAt(`carriers.${path}`)}
              addLabel={labels.addCarrier}
              oneLine
              blank={() => ({ uuid: newId(), title: '', url: '' })}
            >
              {(row) => (
                <Grid gap="xs">
                  <Grid.Col span={{ base: 12, xs: 4 }}>
                    <TextField {...row.field('title', fields.title)} autoFocus={row.isNew} />
                  </Grid.Col>
                  <Grid.Col span={{ base: 12, xs: 8 }}>
                    <TextField {...row.field('url', fields.url)} />
                  </Grid.Col>
                </Grid>
              )}
            </RowsField>
          </Section>
          <Section title={t(fields.withdrawal_notice)}>
            <Hint>{t(labels.noticeHint)}</Hint>
            <LongTextField {...field('withdrawal_notice')} />
            <LongTextField {...field('withdrawal_notice_en')} />
          </Section>
        </>
      )}
    </SingletonPage>
  );
}
