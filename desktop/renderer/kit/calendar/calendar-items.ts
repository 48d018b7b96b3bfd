import type { Day } from '@presshaus/shared/kernel/dates';
import type { Hours, Span } from '@presshaus/shared/kernel/spans';

/** When something takes place, and in which lanes. */
export interface Placement extends Span {
  lanes: readonly string[];
}

/** It is applied to the latest placement, so that quick key presses add up. */
export type Move = (placement: Placement) => Placement;

export interface CalendarEvent extends Placement {
  id: string;
  title: string;
  detail: string;
  color: string;
  movable: boolean;
  warnings: readonly string[];
  isDone: boolean;
}

/** A column of the view by resource: a machine, a room, a person. */
export interface Lane {
  id: string;
  title: string;
  color: string;
  fontColor: string;
  /** The rest of the day is shaded. */
  hoursOn: (day: Day) => readonly Hours[];
}

/** Something that is due on a day. */
export interface DayMark {
  id: string;
  day: Day;
  title: string;
  /** In full, for a tooltip and for screen readers. */
  description: string;
}

/** The lane of events that have none. */
export const NO_LANE = 'none';
