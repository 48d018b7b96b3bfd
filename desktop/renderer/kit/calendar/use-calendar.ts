import { addDays, dayOf, mondayOf, type Day } from '@presshaus/shared/kernel/dates';
import { day as daySchema } from '@presshaus/shared/kernel/fields';
import { firstOfMonth, weekFrom, type Period } from '@presshaus/shared/kernel/spans';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { z } from 'zod';
import { useIsPhone } from '../use-is-phone';
import { useNow } from './use-now';
import { useRemembered } from './use-remembered';

const views = ['day', 'week', 'month', 'lanes'] as const;
export type View = (typeof views)[number];

export const slotChoices = [5, 15, 30] as const;

const look = z.object({ view: z.enum(views).default('week'), slotMinutes: z.literal(slotChoices).default(5) });
type Look = z.output<typeof look>;

export interface CalendarState extends Look {
  day: Day;
  /** The days that are shown. */
  period: Period;
  views: readonly View[];
  setDay: (day: Day) => void;
  setLook: (changes: Partial<Look>) => void;
}

function periodShown(view: View, day: Day): Period {
  if (view === 'week') return weekFrom(mondayOf(day));
  if (view !== 'month') return { first: day, last: day };
  return { first: mondayOf(firstOfMonth(day)), last: weekFrom(mondayOf(addDays(firstOfMonth(day, 1), -1))).last };
}

const plausibleDay = daySchema.refine((day) => day > '1900' && day < '3000');

/** The day is in the address, so that a link or a reload comes back to it. */
export function useShownDay(fallback?: Day): [Day, (day: Day) => void] {
  const [query, setQuery] = useSearchParams();
  const today = dayOf(useNow());
  const day = plausibleDay.safeParse(query.get('day')).data ?? plausibleDay.safeParse(fallback).data ?? today;
  return [day, (next) => setQuery({ day: next }, { replace: true })];
}

/** What a `CalendarPage` shows. View and grid are remembered under `name`. */
export function useCalendar(name: string, fallbackDay?: Day): CalendarState {
  const [day, setDay] = useShownDay(fallbackDay);
  const [chosen, setLook] = useRemembered(`${name}.look`, look);
  const isPhone = useIsPhone();
  const offered = views.filter((each) => !isPhone || each !== 'week');
  const view = offered.includes(chosen.view) ? chosen.view : 'day';
  const period = useMemo(() => periodShown(view, day), [view, day]);
  return { ...chosen, view, views: offered, day, period, setDay, setLook };
}
