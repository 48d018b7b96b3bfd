import { SimpleGrid } from '@mantine/core';
import { booksSettings, type BooksSettings, type TaxAccounts } from '@presshaus/shared/features/books/books-settings';
import { accountFields as fields } from '@presshaus/shared/features/books/exports/labels';
import { taxLabels } from '@presshaus/shared/features/books/ledger/labels';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useText } from '../../data/language';
import { SingletonPage } from '../../kit/editor/singleton-page';
import { choicesOf, SelectField, SwitchField, TextField } from '../../kit/fields/basic-fields';
import { NumberField } from '../../kit/fields/number-fields';
import { RowsField } from '../../kit/fields/rows-field';
import { LinkTabs } from '../../kit/link-tabs';
import { Hint, Section } from '../../kit/page';
import { monthTabs } from './books-paths';
import { labels } from './labels';

const blankRow = (): TaxAccounts => ({
  uuid: newId(),
  kind: 'domestic',
  rate: null,
  revenue: '4000',
  discounts: '4400',
  bmd_code: '1',
  datev_key: '',
});

export function AccountsPage(): ReactNode {
  const t = useText();
  return (
    <SingletonPage entity={booksSettings} title={labels.accounts} tabs={<LinkTabs tabs={monthTabs} />}>
      {({ field, value, problemAt }) => (
        <>
          <Section title={t(fields.accounts)}>
            <Hint>{t(labels.accountsHint)}</Hint>
            <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="sm">
              {(Object.keys(value.accounts) as (keyof BooksSettings['accounts'])[]).map((key) => (
                <TextField key={key} {...field(`accounts.${key}`)} />
              ))}
            </SimpleGrid>
            <NumberField {...field('customer_offset')} grouped={false} hint={labels.offsetHint} />
            <SwitchField {...field('export_payments')} hint={labels.paymentsHint} />
          </Section>
          <Section title={t(fields.taxes)}>
            <RowsField
              {...field('taxes')}
              problemAt={(path) => problemAt(`taxes.${path}`)}
              addLabel={labels.addTax}
              oneLine
              blank={blankRow}
            >
              {(row) => (
                <SimpleGrid cols={{ base: 3, sm: 7 }} spacing="xs">
                  <div style={{ gridColumn: 'span 2' }}>
                    <SelectField
                      {...row.field('kind', fields.kind)}
                      choices={choicesOf(taxLabels)}
                      autoFocus={row.isNew}
                    />
                  </div>
                  <NumberField
                    {...row.field('rate', fields.rate)}
                    places={2}
                    whenEmpty={null}
                    placeholder={labels.anyRate}
                  />
                  {(['revenue', 'discounts', 'bmd_code', 'datev_key'] as const).map((key) => (
                    <TextField key={key} {...row.field(key, fields[key])} />
                  ))}
                </SimpleGrid>
              )}
            </RowsField>
          </Section>
          <Section title={t(fields.datev)}>
            <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="sm">
              <TextField {...field('datev.adviser')} />
              <TextField {...field('datev.client')} />
              <NumberField {...field('datev.first_month')} />
            </SimpleGrid>
          </Section>
        </>
      )}
    </SingletonPage>
  );
}
