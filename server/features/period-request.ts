import { addDays, type Day } from '@presshaus/shared/kernel/dates';
import { invalidField } from '@presshaus/shared/kernel/errors';
import { day } from '@presshaus/shared/kernel/fields';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Period } from '@presshaus/shared/kernel/spans';
import { validate } from '@presshaus/shared/kernel/validation';
import { z } from 'zod';

const RECENT_DAYS = 30;

const plausible = day.refine((value) => value >= '2000' && value < '2100').optional();
export const periodFields = z.object({ first: plausible, last: plausible });

/** The days `first` and `last` of a body or query, both included. */
export function periodIn(input: unknown, fallback: Period): Period {
  const { first = fallback.first, last = fallback.last } = validate(periodFields, input);
  if (last < first) throw invalidField('last', problemLabels.endBeforeStart);
  return { first, last };
}

/** By default it ends today, and has 30 days. */
export function recentPeriodIn(input: unknown, today: Day): Period {
  const { last = today } = validate(periodFields, input);
  return periodIn(input, { first: addDays(last, 1 - RECENT_DAYS), last });
}
