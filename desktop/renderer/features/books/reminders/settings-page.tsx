import { SimpleGrid } from '@mantine/core';
import { halfYearOf } from '@presshaus/shared/features/books/reminders/interest';
import { reminderFields } from '@presshaus/shared/features/books/reminders/labels';
import {
  levelKeys,
  reminderSettings,
  type ReminderSettings,
} from '@presshaus/shared/features/books/reminders/reminder-settings';
import { addDays, dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useText } from '../../../data/language';
import { SingletonPage } from '../../../kit/editor/singleton-page';
import type { Editor } from '../../../kit/editor/use-editor';
import { LongTextField, SelectField, TextField } from '../../../kit/fields/basic-fields';
import { DayField } from '../../../kit/fields/date-fields';
import { MoneyField, NumberField } from '../../../kit/fields/number-fields';
import { RowsField } from '../../../kit/fields/rows-field';
import { Hint, Section } from '../../../kit/page';
import { labels } from './labels';
import { ReminderTabs } from './reminder-parts';

type BaseRate = ReminderSettings['base_rates'][number];

const MORE_THAN_A_HALF_YEAR = 190;

const interestChoices = [
  ...levelKeys.map((_, index) => [index + 1, labels.fromLevel(index + 1)] as const),
  [null, labels.never] as const,
];

/** The half-year after the latest, at the same rate. */
function nextBaseRate(rates: readonly BaseRate[]): BaseRate {
  const last = rates.filter(({ from }) => from).sort((a, b) => b.from.localeCompare(a.from))[0];
  const from = halfYearOf(last ? addDays(last.from, MORE_THAN_A_HALF_YEAR) : dayOf(systemClock()));
  return { uuid: newId(), from, rate: last?.rate ?? 0 };
}

export function ReminderSettingsPage(): ReactNode {
  return (
    <SingletonPage entity={reminderSettings} title={labels.settings} tabs={<ReminderTabs />}>
      {(editor) => <Fields editor={editor} />}
    </SingletonPage>
  );
}

function Fields({ editor: { field, value, problemAt } }: { editor: Editor<ReminderSettings> }): ReactNode {
  const t = useText();
  return (
    <>
      <Section title={t(labels.terms)}>
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <NumberField {...field('pay_days')} />
          <SelectField {...field('interest_from')} choices={interestChoices} />
          <NumberField {...field('consumer_rate')} places={2} />
          <NumberField {...field('business_points')} places={2} />
          <MoneyField {...field('lump_sum')} whenEmpty={0} />
        </SimpleGrid>
      </Section>
      <Section title={t(reminderFields.base_rates)}>
        <Hint>{t(labels.baseRateHint)}</Hint>
        <RowsField
          {...field('base_rates')}
          problemAt={(path) => problemAt(`base_rates.${path}`)}
          addLabel={labels.addHalfYear}
          oneLine
          blank={() => nextBaseRate(value.base_rates)}
        >
          {(row) => (
            <SimpleGrid cols={2}>
              <DayField
                {...row.field('from', reminderFields.from)}
                onChange={(from) => row.set({ from: from ?? '' })}
              />
              <NumberField {...row.field('rate', reminderFields.rate)} places={2} autoFocus={row.isNew} />
            </SimpleGrid>
          )}
        </RowsField>
      </Section>
      {levelKeys.map((key, index) => (
        <Section key={key} title={t(labels.level(index + 1))}>
          <SimpleGrid cols={{ base: 1, xs: 3 }}>
            <NumberField {...field(`${key}.days`)} label={index === 0 ? labels.afterDue : labels.afterLast} />
            <MoneyField {...field(`${key}.fee`)} whenEmpty={0} />
            <MoneyField {...field(`${key}.business_fee`)} whenEmpty={0} />
          </SimpleGrid>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <TextField {...field(`${key}.title_de`)} />
            <TextField {...field(`${key}.title_en`)} />
            <LongTextField {...field(`${key}.text_de`)} />
            <LongTextField {...field(`${key}.text_en`)} />
          </SimpleGrid>
        </Section>
      ))}
    </>
  );
}
