import 'react-big-calendar/lib/css/react-big-calendar.css';
import 'react-big-calendar/lib/addons/dragAndDrop/styles.css';
import './calendar.css';
import { ActionIcon, Button, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import {
  addDays,
  dayOf,
  formatDay,
  instantAt,
  mondayOf,
  systemClock,
  timeOf,
  type Day,
  type Instant,
} from '@presshaus/shared/kernel/dates';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { format, getDay, startOfWeek } from 'date-fns';
import { deAT, enGB } from 'date-fns/locale';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { Calendar, dateFnsLocalizer, type Formats } from 'react-big-calendar';
import dragAndDrop, { type EventInteractionArgs } from 'react-big-calendar/lib/addons/dragAndDrop';
import { useLanguage, useText } from '../../data/language';
import { kitLabels } from '../labels';
import { Page } from '../page';

export interface Span {
  start: Instant;
  end: Instant;
}

export interface CalendarEvent extends Span {
  id: string;
  title: string;
  detail: string;
  color: string;
  movable: boolean;
}

interface CalendarPageProps {
  title: string;
  actions: ReactNode;
  /** A day of the week that is shown. */
  day: Day;
  events: readonly CalendarEvent[];
  onDay: (day: Day) => void;
  onOpen: (id: string) => void;
  onMove: (id: string, span: Span) => void;
  onCreate: (span: Span) => void;
  children: ReactNode;
}

const SLOT_MINUTES = 5;

// The add-on is CommonJS, and arrives wrapped once more in the production build.
const withDragAndDrop = (dragAndDrop as unknown as { default?: typeof dragAndDrop }).default ?? dragAndDrop;
const MovableCalendar = withDragAndDrop<CalendarEvent>(Calendar);
const localizer = dateFnsLocalizer({ format, startOfWeek, getDay, locales: { de: deAT, en: enGB } });
const formats: Formats = { dayFormat: 'EEE d.M.', timeGutterFormat: 'HH:mm' };

// The library thinks in the device's zone. It is given dates that read, in that zone, as Vienna's clocks do.
const onWall = (instant: Instant): Date => new Date(`${dayOf(instant)}T${timeOf(instant)}`);
const fromWall = (date: Date | string): Instant => instantAt(format(date, 'yyyy-MM-dd'), format(date, 'HH:mm'));
const spanOf = ({ start, end }: { start: Date | string; end: Date | string }): Span => ({
  start: fromWall(start),
  end: fromWall(end),
});

const MORNING = new Date(2000, 0, 1, 6);
const components = {
  // The library's own claims to be the column header of a table that is not there.
  header: ({ label }: { label: string }): ReactNode => label,
  // A week has 2,000 slots, of which only the full hours show anything. Dragging goes by position, not by element.
  timeSlotWrapper: ({ value, children }: { value?: Date; children?: ReactNode }): ReactNode =>
    value?.getMinutes() === 0 ? children : null,
  event: ({ event }: { event: CalendarEvent }): ReactNode => (
    <>
      <b>{event.title}</b>
      <div>{event.detail}</div>
    </>
  ),
};

/** A week, or a day on a phone, in which events are dragged, resized and drawn. */
export function CalendarPage({
  title,
  actions,
  day,
  events,
  onDay,
  onOpen,
  onMove,
  onCreate,
  children,
}: CalendarPageProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const isPhone = useMediaQuery('(width < 48em)', false, { getInitialValueInEffect: false });
  const [first, days] = isPhone ? [day, 1] : [mondayOf(day), 7];
  const visible = useMemo(() => {
    const [from, to] = [instantAt(first, '00:00'), instantAt(addDays(first, days), '00:00')];
    return events.filter(({ start, end }) => start < to && end > from);
  }, [events, first, days]);

  const move = ({ event, ...span }: EventInteractionArgs<CalendarEvent>): void => onMove(event.id, spanOf(span));
  const range = isPhone
    ? localizer.format(new Date(`${day}T12:00`), 'EEE dd.MM.yyyy', language)
    : `${formatDay(first).slice(0, 6)} – ${formatDay(addDays(first, 6))}`;
  const navigation = (
    <>
      <ActionIcon
        variant="default"
        size={36}
        aria-label={t(isPhone ? kitLabels.previousDay : kitLabels.previousWeek)}
        onClick={() => onDay(addDays(day, -days))}
      >
        <IconChevronLeft size={17} />
      </ActionIcon>
      <Button variant="default" onClick={() => onDay(dayOf(systemClock()))}>
        {t(kitLabels.today)}
      </Button>
      <ActionIcon
        variant="default"
        size={36}
        aria-label={t(isPhone ? kitLabels.nextDay : kitLabels.nextWeek)}
        onClick={() => onDay(addDays(day, days))}
      >
        <IconChevronRight size={17} />
      </ActionIcon>
      {actions}
    </>
  );

  return (
    <Page title={title} width="full" note={<Text c="dimmed">{range}</Text>} actions={navigation}>
      <div className="card calendar">
        <MovableCalendar
          {...{ localizer, formats, components }}
          culture={language}
          toolbar={false}
          view={isPhone ? 'day' : 'week'}
          onView={() => undefined}
          date={new Date(`${day}T12:00`)}
          onNavigate={() => undefined}
          drilldownView={null}
          getNow={() => onWall(systemClock())}
          step={SLOT_MINUTES}
          timeslots={60 / SLOT_MINUTES}
          scrollToTime={MORNING}
          showMultiDayTimes
          dayLayoutAlgorithm="no-overlap"
          events={visible}
          startAccessor={({ start }) => onWall(start)}
          endAccessor={({ end }) => onWall(end)}
          eventPropGetter={({ color }) => ({ style: { '--event-color': color } as CSSProperties })}
          draggableAccessor="movable"
          resizableAccessor="movable"
          selectable
          onSelectSlot={(slot) => slot.action !== 'click' && onCreate(spanOf(slot))}
          onSelectEvent={({ id }) => onOpen(id)}
          onKeyPressEvent={({ id }, key) => 'key' in key && key.key === 'Enter' && onOpen(id)}
          onEventDrop={move}
          onEventResize={move}
        />
      </div>
      {children}
    </Page>
  );
}
