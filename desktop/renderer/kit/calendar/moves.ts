import { addMinutes, dayOf, instantAt, timeOf, type Instant } from '@presshaus/shared/kernel/dates';
import { minutesOf } from '@presshaus/shared/kernel/spans';
import { NO_LANE, type Move } from './calendar-items';

export const DAY_MINUTES = 24 * 60;

/** As the hands of Vienna's clocks would be turned: 10:00 and a day is 10:00, even if that day has 23 hours. */
function turned(instant: Instant, minutes: number): Instant {
  if (minutes === 0) return instant;
  const wall = addMinutes(`${dayOf(instant)}T${timeOf(instant)}:00Z`, minutes);
  return instantAt(wall.slice(0, 10), wall.slice(11, 16));
}

/** Keeps the times that the grid shows. If the clock change leaves nothing of those, it keeps the length. */
export function shift(minutes: number): Move {
  return (placement) => {
    const [start, end] = [turned(placement.start, minutes), turned(placement.end, minutes)];
    return { ...placement, start, end: end > start ? end : addMinutes(start, minutesOf(placement)) };
  };
}

/** By real minutes, which lets the keyboard step through the hour that is skipped or repeated. */
export function nudge(minutes: number): Move {
  return (placement) => ({
    ...placement,
    start: addMinutes(placement.start, minutes),
    end: addMinutes(placement.end, minutes),
  });
}

/** Does nothing if the end would no longer be after the start. */
export function stretch(edge: 'start' | 'end', minutes: number, by = turned): Move {
  return (placement) => {
    const next = { ...placement, [edge]: by(placement[edge], minutes) };
    return next.start < next.end ? next : placement;
  };
}

/** The other lanes stay. */
export function changeLane(from: string, to: string): Move {
  return (placement) => {
    if (from === to) return placement;
    const lanes = placement.lanes.includes(from)
      ? placement.lanes.map((lane) => (lane === from ? to : lane))
      : [...placement.lanes, to];
    return { ...placement, lanes: [...new Set(lanes)].filter((lane) => lane !== NO_LANE) };
  };
}

interface KeyContext {
  isMonth: boolean;
  slotMinutes: number;
  /** In the view by resource: the event's lane and its neighbours. */
  lanes?: { own: string; left: string | undefined; right: string | undefined } | undefined;
}

/** An arrow key moves an event the way it points. With Shift, it moves only the end. */
export function moveForKey(
  { key, shiftKey }: { key: string; shiftKey: boolean },
  { isMonth, slotMinutes, lanes }: KeyContext,
): { move: Move; lane?: string } | undefined {
  const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const down = { ArrowUp: -1, ArrowDown: 1, PageUp: -60 / slotMinutes, PageDown: 60 / slotMinutes }[key];
  if (sideways && lanes && !shiftKey) {
    const lane = (sideways < 0 ? lanes.left : lanes.right) ?? lanes.own;
    return { move: changeLane(lanes.own, lane), lane };
  }
  const days = sideways ?? (isMonth && down ? Math.sign(down) * 7 : undefined);
  if (days) return { move: shiftKey ? stretch('end', days * DAY_MINUTES) : shift(days * DAY_MINUTES) };
  if (!down) return undefined;
  return { move: shiftKey ? stretch('end', down * slotMinutes, addMinutes) : nudge(down * slotMinutes) };
}
