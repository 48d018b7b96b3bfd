import { formatDay, timeOf, type Day } from '@presshaus/shared/kernel/dates';
import { dayInBrief, spanInWords, timesInWords, weekdayName } from '@presshaus/shared/kernel/spans';
import { IconAlertTriangleFilled, IconCheck, IconFlagFilled } from '@tabler/icons-react';
import {
  cloneElement,
  createContext,
  memo,
  use,
  type ComponentProps,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { Components, ShowMoreProps } from 'react-big-calendar';
import { useLanguage, useText } from '../../data/language';
import type { DayMark, Lane } from './calendar-items';
import { calendarLabels } from './labels';
import type { Piece, Stage } from './stage';

export interface GridSurroundings {
  stage: Stage;
  marks: readonly DayMark[];
  showDay: (day: Day) => void;
  openMark: (id: string) => void;
}

/** The library takes its parts as components, which would be mounted anew if they were made in each render. */
export const GridContext = createContext<GridSurroundings | null>(null);

function useGrid(): GridSurroundings {
  const grid = use(GridContext);
  if (!grid) throw new Error('This belongs inside a calendar grid');
  return grid;
}

/** More on one day are counted, and listed on that day's own page. */
const MARKS_IN_HEADER = 2;

export function Marks({ day, limit = Infinity }: { day: Day; limit?: number }): ReactNode {
  const t = useText();
  const { marks, openMark, showDay } = useGrid();
  const due = marks.filter((mark) => mark.day === day);
  return (
    <div className="calendar-marks">
      {due.slice(0, limit).map(({ id, title, description }) => (
        <button key={id} type="button" title={description} aria-label={description} onClick={() => openMark(id)}>
          <IconFlagFilled size={11} />
          <span>{title}</span>
        </button>
      ))}
      {due.length > limit && (
        <button type="button" onClick={() => showDay(day)}>
          {t(calendarLabels.more(due.length - limit))}
        </button>
      )}
    </div>
  );
}

function DayHeader({ date }: { date: Date }): ReactNode {
  const language = useLanguage();
  const { stage, showDay } = useGrid();
  const day = stage.day(date);
  return (
    <>
      <button type="button" className="calendar-day" onClick={() => showDay(day)}>
        {dayInBrief(day, language)}
      </button>
      <Marks day={day} limit={MARKS_IN_HEADER} />
    </>
  );
}

function WeekdayHeader({ date }: { date: Date }): ReactNode {
  return <span role="columnheader">{weekdayName(useGrid().stage.day(date), useLanguage(), 'short')}</span>;
}

function DateHeader({ date }: { date: Date }): ReactNode {
  const t = useText();
  const { stage, marks, showDay } = useGrid();
  const day = stage.day(date);
  const due = marks.filter((mark) => mark.day === day);
  const description = [t(calendarLabels.showDay(formatDay(day))), ...due.map((mark) => mark.description)].join('\n');
  return (
    <button type="button" className="calendar-date" title={description} onClick={() => showDay(day)}>
      {due.length > 0 && (
        <span className="calendar-due">
          <IconFlagFilled size={11} />
          <span>{due.length > 1 ? due.length : due[0]?.title}</span>
        </span>
      )}
      {Number(day.slice(8))}
    </button>
  );
}

function LaneHeader({ resource: { title, color, fontColor } }: { resource: Lane }): ReactNode {
  return (
    <span className="calendar-lane" title={title} style={{ background: color, color: fontColor }}>
      {title}
    </span>
  );
}

function Signs({ event: { warnings, isDone } }: Pick<Piece, 'event'>): ReactNode {
  const t = useText();
  return (
    <>
      {warnings.length > 0 && (
        <IconAlertTriangleFilled className="calendar-warning" size={13} role="img" aria-label={warnings.join(' ')} />
      )}
      {isDone && <IconCheck size={13} stroke={3} role="img" aria-label={t(calendarLabels.done)} />}
    </>
  );
}

const TimedEvent = memo(function TimedEvent({ event: { event, resourceId } }: { event: Piece }): ReactNode {
  return (
    <div data-event={event.id} data-lane={resourceId}>
      <div className="calendar-times">{timesInWords(event)}</div>
      <b>
        <Signs event={event} />
        {event.title}
      </b>
      <div>{event.detail}</div>
    </div>
  );
});

/** The library's own element cannot be reached by keyboard here. */
function MonthEvent({ event: { event } }: { event: Piece }): ReactNode {
  const label = [event.title, spanInWords(event, useLanguage()), ...event.warnings].join(', ');
  return (
    <div role="cell">
      <div data-event={event.id} role="button" tabIndex={0} aria-label={label}>
        <Signs event={event} />
        <span className="calendar-times">{timeOf(event.start)} </span>
        <b>{event.title}</b>
      </div>
    </div>
  );
}

function ShowMore({ count, slotDate }: ShowMoreProps<Piece>): ReactNode {
  const t = useText();
  const { stage, showDay } = useGrid();
  return (
    <div role="cell">
      <button type="button" className="rbc-button-link rbc-show-more" onClick={() => showDay(stage.day(slotDate))}>
        {t(calendarLabels.more(count))}
      </button>
    </div>
  );
}

type DayColumnProps = Pick<ComponentProps<'div'>, 'ref' | 'className' | 'style'> & { children: ReactNode[] };

/** It leaves out the first child, the day's 288 slots. Dragging goes by position, and the style sheet draws the hours. */
function DayColumn({ ref, className, style, children }: DayColumnProps): ReactNode {
  const [, events, selection, timeIndicator] = children;
  return (
    <div {...{ ref, className, style }}>
      {events}
      {selection}
      {timeIndicator}
    </div>
  );
}

/** It takes the focus, so that the arrow keys can scroll a day that has no event. */
function Gutter({ children }: { children: ReactElement<ComponentProps<'div'>> }): ReactNode {
  const t = useText();
  return cloneElement(children, { tabIndex: 0, role: 'group', 'aria-label': t(calendarLabels.hours) });
}

export const gridParts: Components<Piece, Lane> = {
  header: DayHeader,
  resourceHeader: LaneHeader,
  dayColumnWrapper: DayColumn as ComponentType,
  timeGutterWrapper: Gutter as ComponentType,
  event: TimedEvent,
  showMore: ShowMore,
  month: { header: WeekdayHeader, dateHeader: DateHeader, event: MonthEvent },
  // In the gutter, only the full hours show anything.
  timeSlotWrapper: ({ value, children }: { value?: Date; children?: ReactNode }): ReactNode =>
    value?.getMinutes() === 0 ? children : null,
};
