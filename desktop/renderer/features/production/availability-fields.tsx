import { SimpleGrid, Stack } from '@mantine/core';
import { resourceFields as fields } from '@presshaus/shared/features/production/labels';
import type { Resource, WeeklyHours } from '@presshaus/shared/features/production/resource';
import { dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../data/language';
import type { Editor } from '../../kit/editor/use-editor';
import { TextField } from '../../kit/fields/basic-fields';
import { DayField } from '../../kit/fields/date-fields';
import { RowsField } from '../../kit/fields/rows-field';
import { TimeField, weekdaysInBrief, WeekdaysField } from '../../kit/fields/time-fields';
import { Hint, Section } from '../../kit/page';
import { resourceLabels as labels } from './labels';

const WORKING_WEEK = { weekdays: [1, 2, 3, 4, 5], from: '07:00', until: '17:00', first_day: null, last_day: null };

export function HoursInBrief({ hours }: { hours: readonly WeeklyHours[] }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const rows = hours.map(({ weekdays, from, until }) => `${weekdaysInBrief(weekdays, language)} ${from} – ${until}`);
  return rows.join('; ') || t(labels.always);
}

export function AvailabilitySections({ editor }: { editor: Editor<Resource> }): ReactNode {
  const t = useText();
  const today = dayOf(systemClock());
  return (
    <>
      <Section title={t(fields.availableDates)}>
        <Hint>{t(labels.hoursHint)}</Hint>
        <RowsField
          {...editor.field('availableDates')}
          problemAt={(path) => editor.problemAt(`availableDates.${path}`)}
          addLabel={labels.addHours}
          blank={() => ({ uuid: newId(), ...WORKING_WEEK })}
        >
          {({ field }) => (
            <Stack gap={6} mb="xs">
              <WeekdaysField {...field('weekdays', fields.weekdays)} />
              <SimpleGrid cols={{ base: 2, xs: 4 }} spacing="xs">
                <TimeField {...field('from', fields.from)} />
                <TimeField {...field('until', fields.until)} isEnd />
                <DayField {...field('first_day', fields.first_day)} />
                <DayField {...field('last_day', fields.last_day)} />
              </SimpleGrid>
            </Stack>
          )}
        </RowsField>
      </Section>
      <Section title={t(fields.closures)}>
        <Hint>{t(labels.closuresHint)}</Hint>
        <RowsField
          {...editor.field('closures')}
          problemAt={(path) => editor.problemAt(`closures.${path}`)}
          addLabel={labels.addClosure}
          oneLine
          blank={() => ({ uuid: newId(), first_day: today, last_day: today, reason: '' })}
        >
          {({ entry, field, set, isNew }) => (
            <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="xs">
              <DayField
                {...field('first_day', fields.first_day)}
                autoFocus={isNew}
                onChange={(day) =>
                  day && set({ first_day: day, last_day: day > entry.last_day ? day : entry.last_day })
                }
              />
              <DayField
                {...field('last_day', fields.last_day)}
                onChange={(day) => set({ last_day: day ?? entry.first_day })}
              />
              <TextField {...field('reason', fields.reason)} />
            </SimpleGrid>
          )}
        </RowsField>
      </Section>
    </>
  );
}
