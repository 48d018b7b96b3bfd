import type { AnalyticsReport, Ranked } from '@presshaus/shared/features/analytics/report';
import { siteSettings } from '@presshaus/shared/features/content/site-settings';
import { periodBefore } from '@presshaus/shared/features/sales/reports/sales-figures';
import { dayOf } from '@presshaus/shared/kernel/dates';
import type { Period } from '@presshaus/shared/kernel/spans';
import { validate } from '@presshaus/shared/kernel/validation';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import type { Platform } from '../../platform/platform';
import { pagesOf } from '../content/site/page-sender';
import { currentSiteSettings } from '../content/site/reader';
import { recentPeriodIn } from '../period-request';
import { readerOf } from '../requests';
import { counterOf } from './counter';
import { storedDay, Sums } from './day-sums';
import { acceptSightings } from './followers';
import { sightingOf } from './sightings';

const SAVE_MS = 5 * 60_000;
const RANKED = 50;
const UNLIMITED = { pages: Infinity, referrers: Infinity };

const batch = z.object({ periods: z.array(z.unknown()).min(1).max(10) });

function ranked(counts: Map<string, number>): Ranked[] {
  return [...counts]
    .map(([key, count]) => ({ key, count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, RANKED);
}

async function reportOn(platform: Platform, period: Period): Promise<AnalyticsReport> {
  await counterOf(platform).save();
  const earlier = periodBefore(period);
  const [sums, before] = [new Sums(UNLIMITED), new Sums()];
  const days: AnalyticsReport['days'] = [];
  for await (const { id: day, data } of platform.privateData.scan(storedDay)) {
    if (earlier.first <= day && day <= earlier.last) before.add(data);
    if (day < period.first || day > period.last) continue;
    sums.add(data);
    days.push({ day, visits: data.totals.visits, views: data.totals.views });
  }
  const lists = { pages: ranked(sums.pages), referrers: ranked(sums.referrers) };
  return { ...period, totals: sums.totals, before: before.totals, days, ...lists };
}

export function installAnalytics(platform: Platform): void {
  const { jobs, routes, clock } = platform;
  const counter = counterOf(platform);
  pagesOf(platform).sent.subscribe((sent) => {
    const sighting = currentSiteSettings(platform).privacy.statistics && sightingOf(sent);
    if (sighting) counter.count(sighting);
  });
  acceptSightings(platform);
  jobs.every(SAVE_MS, 'visitor figures', () => counter.save());
  platform.stopping.subscribe(() => void jobs.track('visitor figures', () => counter.save()));

  const staffOnly: RequestHandler = (request, _response, next) => {
    readerOf(request, siteSettings);
    next();
  };
  const reportFor = (input: unknown): Promise<AnalyticsReport> =>
    reportOn(platform, recentPeriodIn(input, dayOf(clock())));
  routes.api
    .get('/v0/analytics', staffOnly, async (request, response) => void response.json(await reportFor(request.query)))
    .post('/v0/analytics', staffOnly, async (request, response) => {
      response.json(await reportFor(fieldsOf(request)));
    })
    .post('/v0/batch/analytics', staffOnly, async (request, response) => {
      response.json(await Promise.all(validate(batch, fieldsOf(request)).periods.map(reportFor)));
    });
}
