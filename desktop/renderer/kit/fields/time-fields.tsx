import { Chip, Group, Input } from '@mantine/core';
import type { Language } from '@presshaus/shared/kernel/labels';
import type { Typed } from '@presshaus/shared/kernel/numbers';
import { daysOf, weekdayName, weekFrom } from '@presshaus/shared/kernel/spans';
import type { ReactNode } from 'react';
import { useLanguage, useText } from '../../data/language';
import { readTime } from './date-fields';
import type { FieldProps } from './field-props';
import { TypedInput } from './typed-input';

/** `HH:MM`. As an end, midnight is `24:00`, however it is typed. */
export function TimeField({ isEnd, ...field }: FieldProps<string> & { isEnd?: boolean }): ReactNode {
  const parse = (typed: string): Typed<string> => {
    const time = readTime(isEnd && /^24([:.,]?00)?\s*(uhr|h)?$/i.test(typed.trim()) ? '0' : typed);
    return isEnd && 'value' in time && time.value === '00:00' ? { value: '24:00' } : time;
  };
  return <TypedInput {...field} format={String} parse={parse} />;
}

const SAME_WIDTH = { label: { width: 38, padding: 0, justifyContent: 'center' } };
const ANY_WEEK = daysOf(weekFrom('2001-01-01'));

/** `Mo–Fr`, or `Mo, Mi, Fr`. */
export function weekdaysInBrief(weekdays: readonly number[], language: Language): string {
  const names = ANY_WEEK.filter((_, index) => weekdays.includes(index + 1)).map((day) =>
    weekdayName(day, language, 'short'),
  );
  const isRun = names.length > 2 && Math.max(...weekdays) - Math.min(...weekdays) + 1 === names.length;
  return isRun ? [names[0], names.at(-1)].join('–') : names.join(', ');
}

/** 1 is Monday. */
export function WeekdaysField({ label, value, onChange, problem }: FieldProps<number[]>): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  return (
    <Input.Wrapper label={t(label)} labelElement="div" error={problem && t(problem)}>
      <Chip.Group multiple value={value.map(String)} onChange={(days) => onChange(days.map(Number).sort())}>
        <Group gap={4} role="group" aria-label={t(label)} mih={36}>
          {ANY_WEEK.map((day, index) => (
            <Chip key={day} value={String(index + 1)} radius="md" icon={null} styles={SAME_WIDTH}>
              {weekdayName(day, language, 'short')}
            </Chip>
          ))}
        </Group>
      </Chip.Group>
    </Input.Wrapper>
  );
}
