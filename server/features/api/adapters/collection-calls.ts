import { removeUser } from '@presshaus/shared/features/identity/user';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { conflict, errorBody, found, isRefusal } from '@presshaus/shared/kernel/errors';
import { recordId } from '@presshaus/shared/kernel/fields';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { mayReadAll, mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf, listQuery } from '../../../platform/http/collections';
import { actorOf, languageOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { refuseIfIssued } from '../../accounting/issue';
import { callerOf, oneRecord, readerOf } from '../../requests';
import {
  aliasesOf,
  batchPathsOf,
  collectionsOf,
  DOCUMENTS,
  hasSharedCalls,
  searchPathsOf,
  USERS,
  type Collection,
} from './collection-table';
import { inputOf } from './requests';

export const batchRequest = z.object({ ids: z.array(recordId).max(500), remove: z.boolean().default(false) });
export const searchRequest = listQuery.extend({ search: z.string().max(200).optional() });

/** What guests see of these has fewer fields, so the catalogue answers their batch reads itself. */
const READ_BY_CATALOG = ['shop_product', 'shop_productgroup'];

/** The route at that address answers, with its own checks. */
const handOn =
  (addressOf: (request: Request) => string): RequestHandler =>
  (request, _response, next) => {
    request.url = addressOf(request);
    next('router');
  };

/** Batches, search, ids in the body and further addresses, alike for every collection. */
export function installCollectionCalls(platform: Platform): void {
  const { adapters } = platform.routes;
  // An admin names another user; anyone else means their own account.
  adapters.put('/v0/auth', (request, _response, next) => {
    const { _id } = (request.body ?? {}) as { _id?: unknown };
    next(_id === undefined || _id === actorOf(request).id ? 'router' : undefined);
  });

  for (const collection of collectionsOf(platform.registry)) {
    const [entity] = collection.entities;
    if (entity.singleton) continue;
    const [home, aliases] = [`/v0/${collection.name}`, aliasesOf(collection)];
    const withIdOfBody = handOn((request) => {
      readerOf(request, entity);
      return `${home}/${validate(oneRecord, fieldsOf(request))._id}`;
    });
    adapters
      .route([home, ...aliases])
      .put(withIdOfBody)
      .delete(withIdOfBody);

    for (const alias of aliases) {
      const atHome = handOn(({ url }) => home + url.slice(alias.length));
      adapters.route(alias).get(atHome).post(atHome);
      adapters.route(`${alias}/:id`).get(atHome).put(atHome).delete(atHome);
    }

    if (!hasSharedCalls(collection)) continue;
    const asList = handOn((request) => {
      someReaderOf(request, collection);
      const { page, limit, fuzzy, search = fuzzy } = inputOf(searchRequest, request);
      request.method = 'GET';
      return `${home}?${new URLSearchParams({ page: `${page}`, limit: `${limit}`, fuzzy: search }).toString()}`;
    });
    adapters.post(searchPathsOf(collection), asList).post(batchPathsOf(collection), batch(platform, collection));
  }
}

/** Someone who may read at least some of its records. */
const someReaderOf = (request: Request, { entities: [entity] }: Collection): Actor =>
  callerOf(request, (actor) => mayReadAll(actor, entity) || entity.alsoReadableBy !== undefined);

function batch(platform: Platform, collection: Collection): RequestHandler {
  return async (request, response, next) => {
    const body: unknown = request.body ?? {};
    const isByCatalog = READ_BY_CATALOG.includes(collection.name);
    if (isByCatalog && !(body as { remove?: unknown }).remove) return next('router');
    const actor = isByCatalog ? readerOf(request, collection.entities[0]) : someReaderOf(request, collection);
    const { ids, remove } = validate(batchRequest, Array.isArray(body) ? { ids: body } : body);
    if (remove) return void response.json(await removeMany(platform, request, collection, [...new Set(ids)]));
    const items = await platform.collections.many(actor, collection.entities, ids);
    response.json({ items, numItems: items.length });
  };
}

/** A missing record or right stops it before anything is removed. One that a rule keeps, such as a customer with invoices, is reported. */
async function removeMany(
  platform: Platform,
  request: Request,
  collection: Collection,
  ids: string[],
): Promise<object> {
  const { records, commands } = platform;
  const [entity] = collection.entities;
  const actor = readerOf(request, entity);
  for (const id of ids) {
    if (collection === DOCUMENTS) refuseIfIssued(platform, id);
    requireThat(actor, mayWrite(actor, 'remove', entity, found(records.model.get(entity, id))));
  }
  if (entity.policy !== 'merge' && collection !== USERS) throw conflict(errorLabels.unchangeable);

  const removed: string[] = [];
  const refused: object[] = [];
  for (const id of ids) {
    try {
      if (collection === USERS) await commands.run(removeUser, { actor, subjectId: id, input: {} });
      else await records.as(actor).remove(entity, id);
      removed.push(id);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refused.push({ _id: id, ...errorBody(error, languageOf(request)) });
    }
  }
  return { removed, refused };
}
