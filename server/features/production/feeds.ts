import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { resource } from '@presshaus/shared/features/production/resource';
import { itemsOf, type Job } from '@presshaus/shared/features/production/schedule';
import { targetInWords, orderInWords } from '@presshaus/shared/features/production/wording';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { found, notFound } from '@presshaus/shared/kernel/errors';
import { language as languageSchema } from '@presshaus/shared/kernel/fields';
import { hashText } from '@presshaus/shared/kernel/hash';
import { newSecret } from '@presshaus/shared/kernel/ids';
import type { Language } from '@presshaus/shared/kernel/labels';
import { mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import { Router, type Request } from 'express';
import ical from 'ical-generator';
import { z } from 'zod';
import { actorOf, languageOf } from '../../platform/http/visitor';
import { calendarFile, calendarName, calendarText } from '../../platform/icalendar';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import { currentSchedule } from './current-schedule';

/** By the resource's id. The secret is all that a subscriber shows, so it stays out of the records that devices hold. */
const feed = definePrivate({
  type: 'resource_feed',
  schema: z.object({ secret: z.string(), language: languageSchema }),
});

const PAST_MINUTES = 90 * 24 * 60;
const REFRESH_SECONDS = 3600;

export function feedRoutes(platform: Platform): Router {
  const { records, privateData } = platform;
  const managed = (request: Request<{ id: string }>): string => {
    const actor = actorOf(request);
    requireThat(actor, mayWrite(actor, 'update', resource));
    return found(records.model.get(resource, request.params.id)).id;
  };
  const present = (id: string, stored?: { secret: string }): object => ({
    path: stored ? `/api/v1/resource/${id}/feed/${stored.secret}.ics` : null,
  });

  return Router()
    .get('/v1/resource/:id/feed', async (request, response) => {
      const id = managed(request);
      response.json(present(id, await privateData.get(feed, id)));
    })
    .post('/v1/resource/:id/feed', async (request, response) => {
      const id = managed(request);
      response.json(
        present(id, await privateData.put(feed, id, { secret: newSecret(), language: languageOf(request) })),
      );
    })
    .delete('/v1/resource/:id/feed', async (request, response) => {
      const id = managed(request);
      await privateData.remove(feed, id);
      response.json(present(id));
    })
    .get('/v1/resource/:id/feed/:secret.ics', async (request, response) => {
      const { id, data } = found(records.model.get(resource, request.params.id));
      const { secret, language } = found(await privateData.get(feed, id));
      // Comparing hashes takes a time that says nothing about the secret.
      if (hashText(secret) !== hashText(request.params.secret)) throw notFound();
      response.type('text/calendar').send(await calendarOf(platform, id, data.title, language));
    });
}

/** Its times are UTC, which every calendar app shows rightly in its own zone. */
async function calendarOf(platform: Platform, id: string, name: string, language: Language): Promise<string> {
  const schedule = await currentSchedule(platform);
  const jobs = schedule.upcoming(addMinutes(platform.clock(), -PAST_MINUTES));
  const calendar = ical({ prodId: '//Presshaus//Production//EN', name: calendarName(name) });
  calendar.ttl(REFRESH_SECONDS);
  for (const job of jobs.filter(({ resources }) => resources.some((row) => row.id === id))) {
    const changed = new Date(platform.records.model.get(productionPlan, job.id)?.updated.at ?? platform.clock());
    calendar.createEvent({
      ...{ id: `${job.id}@presshaus`, start: new Date(job.plan.start), end: new Date(job.plan.end) },
      ...{ stamp: changed, lastModified: changed },
      summary: calendarText(job.plan.title),
      location: calendarText(job.resources.map(({ data }) => data.title).join(', ')),
      description: calendarText(descriptionOf(job, language)) || null,
    });
  }
  return calendarFile(calendar);
}

function descriptionOf(job: Job, language: Language): string {
  return [
    ...itemsOf(job).map((item) => targetInWords(item, language)),
    job.order && orderInWords(job.order, language),
    ...job.plan.steps.map(({ title }) => title && `– ${title}`),
    job.plan.note,
  ]
    .filter(Boolean)
    .join('\n');
}
