import { filterJobs, jobFilter, passes, type JobFilter } from '@presshaus/shared/features/production/job-filter';
import { productionLabels } from '@presshaus/shared/features/production/labels';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { divisionsOf, type ResourceRow } from '@presshaus/shared/features/production/resource';
import { usageByResource } from '@presshaus/shared/features/production/resource-usage';
import type { Job, Schedule } from '@presshaus/shared/features/production/schedule';
import { spanOf, weekFrom, type Period } from '@presshaus/shared/kernel/spans';
import { sheetName, wallSheet } from '@presshaus/shared/features/production/wall-sheet';
import { addDays, dayOf, mondayOf } from '@presshaus/shared/kernel/dates';
import { invalidField } from '@presshaus/shared/kernel/errors';
import { day, instant } from '@presshaus/shared/kernel/fields';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Language } from '@presshaus/shared/kernel/labels';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import { jsonBody } from '../../platform/http/protection';
import { languageOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { readerOf } from '../requests';
import { currentProgress, currentSchedule } from './current-schedule';
import { makePdf } from '../make-pdf';

const MAX_DAYS = 366;
const MAX_PRINTED_DAYS = 42;

/** An instant stands for its day in Vienna. */
const anyDay = z.preprocess(
  (value) => {
    const moment = instant.safeParse(value).data;
    return moment ? dayOf(moment) : value;
  },
  day.refine((value) => value > '1900' && value < '9000', { params: { text: problemLabels.day } }),
);

/** As JSON, or as a query string spells it. */
export const calendarQuery = jobFilter.extend({
  start: anyDay.optional(),
  end: anyDay.optional(),
  resources: z.preprocess(
    (value) => (typeof value === 'string' ? value.split(',').filter(Boolean) : value),
    jobFilter.shape.resources,
  ),
  finished: z.union([z.boolean(), z.stringbool()]).default(false),
});

interface Call {
  schedule: Schedule;
  period: Period;
  filter: JobFilter;
  language: Language;
}

function readQuery({ clock }: Platform, request: Request, maxDays: number): Pick<Call, 'period' | 'filter'> {
  const { start, end, ...filter } = validate(calendarQuery, request.body ?? request.query);
  const week = weekFrom(start ?? mondayOf(end ?? dayOf(clock())));
  const period = { first: week.first, last: end ?? week.last };
  if (period.last < period.first) throw invalidField('end', problemLabels.endBeforeStart);
  if (period.last >= addDays(period.first, maxDays)) throw invalidField('end', productionLabels.tooLong(maxDays));
  return { period, filter };
}

/** The calendar for other programs. Cellar accounts may call these, unlike everything else under `invoice`. */
export function calendarRoutes(platform: Platform): Router {
  const router = Router();
  const serve = (name: string, maxDays: number, answer: (call: Call, response: Response) => unknown): void => {
    const handler: RequestHandler = async (request, response) => {
      readerOf(request, productionPlan);
      const query = readQuery(platform, request, maxDays);
      await answer({ ...query, schedule: await currentSchedule(platform), language: languageOf(request) }, response);
    };
    router.route(`/${name}`).get(handler).post(jsonBody('100kb'), handler);
  };

  const presentResource = ({ id, data }: ResourceRow): object => ({ _id: id, ...data });
  const presentJob = ({ schedule, language }: Call, job: Job): object => {
    const { steps, isDone, quantities } = currentProgress(platform, job);
    const ticked = new Set(steps.filter(({ ticks }) => ticks.length > 0).map(({ uuid }) => uuid));
    return {
      _id: job.id,
      ...job.plan,
      resources: job.resources.map(({ id }) => id),
      steps: job.plan.steps.map((step) => ({ ...step, done: ticked.has(step.uuid) })),
      done: isDone,
      made: quantities.map(({ id, data }) => ({ _id: id, ...data })),
      order_summary: job.order ?? null,
      warnings: schedule.warningsOf(job).map(({ text, ...warning }) => ({ ...warning, message: text[language] })),
    };
  };
  const range = ({ period }: Call): object => ({ start: period.first, end: period.last });
  const plansOf = (call: Call): object[] =>
    filterJobs(call.schedule.during(spanOf(call.period)), call.filter).map((job) => presentJob(call, job));

  serve('getCalendarRange', MAX_DAYS, (call, response) => response.json({ ...range(call), plans: plansOf(call) }));

  serve('getCalendarData', MAX_DAYS, (call, response) => {
    const all = call.schedule.resources;
    const resources = all.filter((row) => passes(row, call.filter)).map(presentResource);
    response.json({ ...range(call), divisions: divisionsOf(all), resources, plans: plansOf(call) });
  });

  serve('ordersByResource', MAX_DAYS, (call, response) => {
    const items = usageByResource(call.schedule, call.period, call.filter).map(({ resource, jobs, ...usage }) => ({
      resource: resource ? presentResource(resource) : null,
      plans: jobs.map((job) => presentJob(call, job)),
      ...usage,
    }));
    response.json({ ...range(call), items });
  });

  serve('printProductionPlan', MAX_PRINTED_DAYS, async ({ schedule, ...call }, response) => {
    const sheet = wallSheet(schedule, (job) => currentProgress(platform, job), { ...call, printed: platform.clock() });
    response.attachment(sheetName(sheet)).send(await makePdf(['wallSheetPdf', sheet]));
  });
  return router;
}
