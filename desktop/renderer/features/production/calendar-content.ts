import { hoursOn } from '@presshaus/shared/features/production/availability';
import { filterJobs, passes, type JobFilter } from '@presshaus/shared/features/production/job-filter';
import { orderName } from '@presshaus/shared/features/production/production-order';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { fontColorOf } from '@presshaus/shared/features/production/resource';
import { orderInWords } from '@presshaus/shared/features/production/wording';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import { spanOf, type Period } from '@presshaus/shared/kernel/spans';
import { useMemo } from 'react';
import { useActor, useWorkspace } from '../../data/hooks';
import { useLanguage, useText } from '../../data/language';
import type { CalendarEvent, DayMark, Lane } from '../../kit/calendar/calendar-items';
import { colorOf, placeOf } from './resource-tag';
import type { Production } from './use-production';

interface CalendarContent {
  events: CalendarEvent[];
  lanes: Lane[];
  marks: DayMark[];
}

/** Plans as events, resources as lanes, and delivery dates as marks. */
export function useCalendarContent(
  { schedule, orders, progressOf }: Production,
  period: Period,
  filter: JobFilter,
): CalendarContent {
  const [t, language, actor] = [useText(), useLanguage(), useActor()];
  const { view } = useWorkspace().replica;

  const events = useMemo(
    () =>
      filterJobs(schedule.during(spanOf(period)), filter).map((job): CalendarEvent => {
        const { title, start, end } = job.plan;
        const customer = job.order && orders.get(job.order.key)?.customer;
        return {
          ...{ id: job.id, title, start, end, color: colorOf(job) },
          lanes: job.resources.map(({ id }) => id),
          detail: [placeOf(t, job), customer].filter(Boolean).join(' · '),
          movable: mayWrite(actor, 'update', productionPlan, view.row(productionPlan, job.id)),
          warnings: schedule.warningsOf(job).map(({ text }) => t(text)),
          isDone: !job.isActive || progressOf(job).isDone,
        };
      }),
    [schedule, orders, progressOf, period, filter, t, actor, view],
  );

  const lanes = useMemo(
    () =>
      schedule.resources
        .filter((row) => passes(row, filter))
        .map(({ id, data }): Lane => ({
          ...{ id, title: data.title, color: data.color, fontColor: fontColorOf(data) },
          hoursOn: (day) => hoursOn(data, day),
        })),
    [schedule, filter],
  );

  const marks = orders.pending().flatMap((order): DayMark[] => {
    const day = order.delivery_date;
    if (!day || day < period.first || day > period.last || (filter.type && filter.type !== order.kind)) return [];
    const title = order.subject || order.customer || t(orderName(order));
    return [{ id: order.key, day, title, description: `${title}: ${orderInWords(order, language)}` }];
  });
  return { events, lanes, marks };
}
