import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { day, lines, lineUuid, shortText } from '../../kernel/fields';
import { problemLabels } from '../../kernel/kernel-labels';
import type { SummaryReader } from '../../kernel/record-reader';
import { saying } from '../../kernel/validation';
import { translatedText } from '../content/translated';
import { timeOfDay } from '../production/resource';
import { bookingLabels, settingsFields } from './labels';

/** 1 is Monday. */
export const weekdays = z.array(z.int().min(1).max(7)).max(7);

const weeklyHours = z
  .object({ uuid: lineUuid, weekdays, from: timeOfDay, until: timeOfDay })
  .refine(({ from, until }) => from < until, saying(problemLabels.endNotAfterStart, 'until'));

/** Days that are closed, or open at other hours than usual, even on a holiday. */
const exception = z
  .object({
    uuid: lineUuid,
    first_day: day,
    last_day: day,
    open: z.boolean().default(false),
    from: timeOfDay.default('10:00'),
    until: timeOfDay.default('18:00'),
    reason: shortText.default(''),
  })
  .refine(({ first_day, last_day }) => first_day <= last_day, saying(problemLabels.endBeforeStart, 'last_day'))
  .refine(({ open, from, until }) => !open || from < until, saying(problemLabels.endNotAfterStart, 'until'));

export const BOOKING_SETTINGS_ID = 'booking_settings';

export const bookingSettings = defineEntity({
  type: 'booking_settings',
  area: 'booking',
  policy: 'merge',
  audience: 'office',
  singleton: BOOKING_SETTINGS_ID,
  schema: z.object({
    hours: lines(weeklyHours, 50).default([
      { uuid: 'usual', weekdays: [1, 2, 3, 4, 5, 6], from: '10:00', until: '18:00' },
    ]),
    exceptions: lines(exception, 200).default([]),
    closed_on_holidays: z.boolean().default(true),
    horizon_days: z.int().min(1).max(730).default(180),
    /** 0 sends none. */
    reminder_hours: z.int().min(0).max(336).default(24),
    cancel_hours: z.int().min(0).max(720).default(0),
    /** Such as where to park. It stands in the mails and on the booking's page. */
    directions: translatedText,
  }),
  name: bookingLabels.settings,
  fields: settingsFields,
  title: () => '',
});
export type BookingSettings = z.output<typeof bookingSettings.schema>;

const DEFAULTS: BookingSettings = bookingSettings.schema.parse({});

export const bookingSettingsOf = (model: SummaryReader): BookingSettings =>
  model.get(bookingSettings, BOOKING_SETTINGS_ID)?.data ?? DEFAULTS;
