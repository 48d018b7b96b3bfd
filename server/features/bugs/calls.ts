import { bugFilters, DEFAULT_BUG_FILTERS } from '@presshaus/shared/features/bugs/browsing';
import { bug, bugSchema, milestone, progressOf, type Bug } from '@presshaus/shared/features/bugs/bug';
import { EDITED, handIn, reportSchema } from '@presshaus/shared/features/bugs/hand-in';
import { contentPath, storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Row } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { mayReadAll, mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import { matcherFor } from '@presshaus/shared/kernel/search';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { formWithFiles } from '../messages/form-uploads';
import { oneRecord, readerOf, wordList } from '../requests';
import { fileBug } from './filing';
import { reportIn, screenshotsIn } from './report-form';

const PATH = '/v0/system_bugtracker';

const choice = z
  .string()
  .max(200)
  .nullish()
  .transform((chosen) => (chosen === 'alle' ? '' : (chosen ?? '')));

export const query = z.object({
  selectedProject: choice,
  selectedTags: wordList.transform((tags) => tags.join()),
  statusReproduce: choice,
  statusSeverity: choice,
  statusPriority: choice,
  statusDeveloper: choice,
  assignee: choice,
  fuzzy: z.string().max(200).default(''),
  page: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(500).default(50),
});

const reportersOnly: RequestHandler = (request, _response, next) => {
  requireThat(actorOf(request), mayWrite(actorOf(request), 'create', handIn));
  next();
};

export function installBugCalls(platform: Platform): void {
  const { routes, records, collections } = platform;
  const { model } = records;

  const attachments = (actor: Actor, id: string): Row<StoredFile>[] =>
    mayReadAll(actor, storedFile) ? model.find(storedFile, 'subject', id) : [];
  const present = (actor: Actor, row: Row<Bug>): object => ({
    ...collections.present(bug, row),
    reporter: row.created.by,
    screenshots: attachments(actor, row.id).map(({ id, data, created }) => ({
      id,
      url: contentPath(data.hash),
      meta: { edited: data.tags.includes(EDITED) },
      timestamp: created.at,
    })),
  });

  const browse = (actor: Actor, input: unknown): object => {
    const { fuzzy, page, limit, ...chosen } = validate(query, input);
    const names = Object.keys(bugFilters) as (keyof typeof bugFilters)[];
    const tests = names.flatMap((name) => (chosen[name] ? bugFilters[name](chosen[name]) : []));
    const matches = matcherFor(fuzzy);
    const hits = model
      .all(bug)
      .filter((row) => matches(row.search) && tests.every((test) => test(row)))
      .sort((a, b) => (b.created.at + b.id).localeCompare(a.created.at + a.id));
    const rows = hits.slice(page * limit, (page + 1) * limit);
    return {
      bugs: rows.map((row) => present(actor, row)),
      numItems: hits.length,
      files: rows.flatMap(({ id }) => attachments(actor, id)).map((row) => collections.present(storedFile, row)),
      auth: [...new Map(rows.map(({ created }) => [created.by, { _id: created.by, name: created.name }])).values()],
    };
  };

  /** The id stands in the path or in the body. */
  const idIn = (request: Request): string => {
    const { _id } = validate(oneRecord, { _id: request.params.id ?? fieldsOf(request)._id });
    return found(model.get(bug, _id)).id;
  };

  routes.api.get(PATH, (request, response) => void response.json(browse(readerOf(request, bug), request.query)));

  routes.api.post('/v1/system_bugtracker/getPageData', (request, response) => {
    response.json(browse(readerOf(request, bug), { ...DEFAULT_BUG_FILTERS, ...(request.body as object | undefined) }));
  });

  routes.api.get('/v1/system_bugtracker/milestones', (request, response) => {
    readerOf(request, bug);
    const milestones = model
      .all(milestone)
      .map((row) => ({ ...collections.present(milestone, row), ...progressOf(model.find(bug, 'uses', row.id)) }));
    response.json({ milestones });
  });

  routes.api.post(PATH, reportersOnly, ...formWithFiles, async (request, response) => {
    const [actor, id] = [actorOf(request), newId()];
    const isReader = mayReadAll(actor, bug);
    const report = validate(isReader ? bugSchema : reportSchema, reportIn(request));
    await fileBug(platform, actor, id, report, await screenshotsIn(platform, request));
    response.status(201).json(isReader ? present(actor, found(model.get(bug, id))) : { _id: id });
  });

  routes.api.put(`${PATH}{/:id}`, async (request, response) => {
    const actor = readerOf(request, bug);
    const row = await records.as(actor).update(bug, idIn(request), (data) => ({ ...data, ...fieldsOf(request) }));
    response.json({ updated: [present(actor, row)] });
  });

  routes.api.delete(`${PATH}{/:id}`, async (request, response) => {
    const actor = readerOf(request, bug);
    const { id } = await records.as(actor).remove(bug, idIn(request));
    for (const file of model.find(storedFile, 'subject', id)) await records.step(actor).remove(storedFile, file.id);
    response.json({ removed: [id] });
  });
}
