import { Group } from '@mantine/core';
import {
  dayOf,
  formatDay,
  instantAt,
  parseDay,
  systemClock,
  timeOf,
  type Day,
  type Instant,
} from '@presshaus/shared/kernel/dates';
import { text } from '@presshaus/shared/kernel/labels';
import type { Typed } from '@presshaus/shared/kernel/numbers';
import type { ReactNode } from 'react';
import { kitLabels } from '../labels';
import type { FieldLook, FieldProps } from './field-props';
import { TypedInput } from './typed-input';

const readDay = (typed: string): Typed<Day> => parseDay(typed, dayOf(systemClock()));

/** `8`, `8:30`, `8.30` or `0830`. */
export function readTime(typed: string): Typed<string> {
  const [, hours, minutes = '00'] = /^([01]?\d|2[0-3])(?:[:.,]?([0-5]\d))?\s*(?:uhr|h)?$/i.exec(typed.trim()) ?? [];
  return hours === undefined ? { problem: kitLabels.notATime } : { value: `${hours.padStart(2, '0')}:${minutes}` };
}

export function DayField(field: FieldProps<Day | null> & FieldLook): ReactNode {
  const parse = (typed: string): Typed<Day | null> => (typed.trim() === '' ? { value: null } : readDay(typed));
  return <TypedInput {...field} format={(day) => (day ? formatDay(day) : '')} parse={parse} />;
}

/** A day and a time in Vienna, whatever the zone of the device. */
export function InstantField({ label, value, onChange, problem }: FieldProps<Instant>): ReactNode {
  const [day, time] = [dayOf(value), timeOf(value)];
  const timeLabel = text(`${label.de}, ${kitLabels.time.de}`, `${label.en}, ${kitLabels.time.en.toLowerCase()}`);
  return (
    <Group grow align="start" gap="xs">
      <TypedInput
        label={label}
        problem={problem}
        value={day}
        format={formatDay}
        parse={readDay}
        onChange={(next) => onChange(instantAt(next, time))}
      />
      <TypedInput
        label={timeLabel}
        value={time}
        format={String}
        parse={readTime}
        onChange={(next) => onChange(instantAt(day, next))}
      />
    </Group>
  );
}
