import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import type { Actor } from '@presshaus/shared/kernel/actor';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import type { Request } from 'express';
import { listQuery, type Listing } from '../../../platform/http/collections';
import type { Platform } from '../../../platform/platform';
import { findIssued } from '../../accounting/issue';
import { textsIn } from '../../privacy/person';
import { oneRecord, readerOf } from '../../requests';
import { DOCUMENTS, MASTER_DATA } from './collection-table';
import { documentQuery, listDocuments } from './invoice-calls';
import { PAGES, type Page } from './page-table';
import { inputOf, serveReading } from './requests';

export const editQuery = oneRecord.partial();
const MAX_RELATED = 500;

/** One answer with all that a screen shows. What the caller may not read is left out. */
export function installPageData(platform: Platform): void {
  const { records, registry, collections } = platform;
  const entityOf = (type: string): AnyEntity => found(registry.entity(type));
  const entitiesOf = (name: string): readonly AnyEntity[] =>
    name === 'invoice' ? DOCUMENTS.entities : [entityOf(name)];

  async function relatedTo(actor: Actor, page: Page, shown: object[]): Promise<object> {
    const mentioned = [...textsIn(shown)];
    const own = shown.map((record) => (record as { _id: string })._id);
    const related: Record<string, object[]> = {};
    for (const [name, relation] of Object.entries(page.related)) {
      const entities = entitiesOf(name).filter((entity) => mayReadAll(actor, entity));
      const ids = entities.flatMap((entity) => {
        if (relation === 'mentioned')
          return mentioned.filter((id) => !own.includes(id) && records.model.get(entity, id));
        const rows =
          relation === 'all'
            ? records.model.all(entity)
            : own.flatMap((id) => records.model.find(entity, relation.by as never, id));
        return rows.slice(-MAX_RELATED).map(({ id }) => id);
      });
      if (entities.length > 0) related[name] = await collections.many(actor, entities, ids);
    }
    return related;
  }

  function listOf(actor: Actor, { collection, type }: Page, request: Request): Promise<Listing> {
    if (type) return listDocuments(platform, actor, { ...inputOf(documentQuery, request), type });
    return collections.list(actor, entitiesOf(collection), inputOf(listQuery, request));
  }

  async function answer(page: Page, request: Request): Promise<object> {
    const actor = readerOf(request, page.type ? issuedDocument : entityOf(page.collection));
    if (page.shows === 'list') {
      const listing = await listOf(actor, page, request);
      return { ...listing, related: await relatedTo(actor, page, listing.items) };
    }
    const { _id } = inputOf(editQuery, request);
    const ids = _id ? [(page.type && findIssued(platform, _id)?.id) ?? _id] : [];
    const shown = await collections.many(actor, entitiesOf(page.collection), ids);
    return { item: _id ? found(shown[0]) : null, related: await relatedTo(actor, page, shown) };
  }

  for (const page of PAGES) serveReading(platform, page.path, (request) => answer(page, request));

  platform.routes.api.get('/v0/entry', async (request, response) => {
    const actor = readerOf(request, entityOf('entry'));
    const listing = await collections.list(actor, [entityOf('entry')], inputOf(listQuery, request));
    const files = await collections.many(actor, [entityOf('file')], [...textsIn(listing.items)]);
    response.json({ ...listing, files });
  });

  serveReading(platform, '/v1/pageData/invoice/masterdata', async (request) => {
    const [actor, query] = [readerOf(request, issuedDocument), inputOf(listQuery, request)];
    const lists = MASTER_DATA.map(
      async (name) => [name, await collections.list(actor, [entityOf(name)], query)] as const,
    );
    return Object.fromEntries(await Promise.all(lists));
  });
}
