import type { SiteEvent } from '@presshaus/shared/features/content/event';
import { plainTextOf } from '@presshaus/shared/features/content/rich-text';
import { pathIn, sitePaths } from '@presshaus/shared/features/content/site-paths';
import type { SiteReader } from '@presshaus/shared/features/content/site-reader';
import { siteOf } from '@presshaus/shared/features/content/site-view';
import {
  entryStory,
  eventStory,
  shownEntries,
  shownEvents,
  storySlug,
} from '@presshaus/shared/features/content/stories';
import type { Row } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { keyInSlug, slugKeyOf } from '@presshaus/shared/kernel/slug';
import { Router, type Request, type Response } from 'express';
import ical, { ICalEventStatus } from 'ical-generator';
import { calendarFile, calendarName, calendarText } from '../../../platform/icalendar';
import type { Platform } from '../../../platform/platform';
import { originOf } from './head';
import { articleData, eventData } from './json-ld';
import { redirectTo, siteLanguageOf } from './language';
import { pagesOf } from './page-sender';
import { siteReader } from './reader';

type BySlug = { slug: string };

function rowAt<Data>(rows: readonly Row<Data>[], slug: string): Row<Data> {
  return found(rows.find(({ id }) => slugKeyOf(id) === keyInSlug(slug)));
}

/** The pages of news entries and events, and the events as calendar files. */
export function storyPages(platform: Platform): Router {
  const pages = pagesOf(platform);
  const readerFor = (request: Request): SiteReader => siteReader(platform, siteLanguageOf(request));

  function sendCalendar(response: Response, reader: SiteReader, rows: readonly Row<SiteEvent>[], name?: string): void {
    const origin = originOf(platform, response.req);
    const calendar = ical({ name: name ? calendarName(name) : null, prodId: '//Presshaus//Events//DE' });
    for (const row of rows) {
      const { title, content, href, cancelled } = eventStory(reader, row);
      calendar.createEvent({
        id: `${row.id}@presshaus`,
        start: new Date(row.data.start),
        end: new Date(row.data.end),
        stamp: new Date(row.updated.at),
        // A calendar takes a changed event only if this number has risen.
        sequence: Math.floor((Date.parse(row.updated.at) - Date.parse(row.created.at)) / 1000),
        summary: calendarText(title),
        description: calendarText(plainTextOf(content)) || null,
        location: calendarText(row.data.location) || null,
        url: origin + pathIn(reader.language, href),
        status: cancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      });
    }
    response.set('Cache-Control', 'no-cache').type('text/calendar').send(calendarFile(calendar));
  }

  return Router()
    .get<string, BySlug>(sitePaths.entry(':slug'), (request, response) => {
      const { slug } = request.params;
      const row = rowAt(shownEntries(readerFor(request)), slug);
      const path = sitePaths.entry(storySlug(row));
      if (slug !== storySlug(row)) return redirectTo(response, path, 301);
      pages.sendShared(response, row.id, path, (reader) => {
        const story = entryStory(reader, rowAt(shownEntries(reader), slug));
        return {
          view: { name: 'story', ...story },
          summary: story.summary,
          picture: story.picture,
          jsonLd: (whole) => articleData(siteOf(reader), story, whole),
          editPath: `/news/edit/${row.id}`,
        };
      });
    })
    .get<string, BySlug>(sitePaths.event(':slug'), (request, response) => {
      const { slug } = request.params;
      const row = rowAt(shownEvents(readerFor(request)), slug);
      const path = sitePaths.event(storySlug(row));
      if (slug !== storySlug(row)) return redirectTo(response, path, 301);
      pages.sendShared(response, row.id, path, (reader) => {
        const story = eventStory(reader, rowAt(shownEvents(reader), slug));
        return {
          view: { name: 'story', ...story, calendarFile: sitePaths.eventFile(slug) },
          summary: story.summary,
          picture: story.picture,
          jsonLd: (whole) => eventData(siteOf(reader), story, row.data, whole),
          editPath: `/events/${row.id}`,
        };
      });
    })
    .get<string, BySlug>(sitePaths.eventFile(':slug'), (request, response) => {
      const reader = readerFor(request);
      sendCalendar(response, reader, [rowAt(shownEvents(reader), request.params.slug)]);
    })
    .get(sitePaths.eventsFile, (request, response) => {
      const reader = readerFor(request);
      sendCalendar(response, reader, shownEvents(reader), siteOf(reader).name);
    });
}
