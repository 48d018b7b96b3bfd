import { addDays, dayOf, instantAt, timeOf, type Day, type Instant } from '@presshaus/shared/kernel/dates';
import { daysBetween, daysOf, hoursOf, periodOf, type Period } from '@presshaus/shared/kernel/spans';
import { format } from 'date-fns';
import { NO_LANE, type CalendarEvent } from './calendar-items';
import type { View } from './use-calendar';

/** What the library draws: in a time grid, the part of an event that lies in one column. */
export interface Piece {
  id: string;
  event: CalendarEvent;
  start: Date;
  end: Date;
  resourceId: string | undefined;
  /** It began on an earlier day, or goes on to a later one. */
  isCutAbove: boolean;
  isCutBelow: boolean;
}

/** A Monday in a week in which no clock anywhere was changed. */
const QUIET_MONDAY: Day = '2001-01-08';

const wallOf = (date: Date): string => format(date, "yyyy-MM-dd'T'HH:mm");

/** By the clock's face, whatever the device's zone does in between. */
export const minutesBetween = (from: Date, to: Date): number =>
  (Date.parse(`${wallOf(to)}Z`) - Date.parse(`${wallOf(from)}Z`)) / 60_000;

/**
 * The library thinks in the device's zone. It is given dates that read, in that zone, as Vienna's clocks do. A time
 * grid always plays in the same quiet week, so the device's own clock changes cannot bend it, and going to another
 * week keeps its 2,000 slots.
 */
export class Stage {
  private readonly offset: number;

  constructor(
    private readonly view: View,
    private readonly period: Period,
  ) {
    this.offset = view === 'month' ? 0 : daysBetween(period.first, QUIET_MONDAY);
  }

  date(day: Day, time = '12:00'): Date {
    return new Date(`${addDays(day, this.offset)}T${time}`);
  }

  dateOf(instant: Instant): Date {
    return this.date(dayOf(instant), timeOf(instant));
  }

  day(date: Date): Day {
    return addDays(wallOf(date).slice(0, 10), -this.offset);
  }

  instant(date: Date): Instant {
    return instantAt(this.day(date), wallOf(date).slice(11));
  }

  pieces(events: readonly CalendarEvent[]): Piece[] {
    const days = daysOf(this.period);
    return events.flatMap((event) => {
      const { first, last } = periodOf(event);
      const { from, until } = hoursOf(event);
      const piece = (firstDay: Day, lastDay: Day, resourceId?: string): Piece => {
        const [isCutAbove, isCutBelow] = [firstDay > first, lastDay < last];
        const start = this.date(firstDay, isCutAbove ? '00:00' : from);
        const end = this.date(lastDay, isCutBelow || until === '24:00' ? '23:59:59' : until);
        // In the hour that comes twice, an event can end at an earlier time of day than it starts.
        return { id: event.id, event, start, end: end > start ? end : start, resourceId, isCutAbove, isCutBelow };
      };
      if (this.view === 'month') return piece(first, last);
      const lanes = event.lanes.length > 0 ? event.lanes : [NO_LANE];
      return days
        .filter((day) => first <= day && day <= last)
        .flatMap((day) => (this.view === 'lanes' ? lanes.map((lane) => piece(day, day, lane)) : piece(day, day)));
    });
  }
}
