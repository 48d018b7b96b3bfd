import { furtherAddress } from '@presshaus/shared/features/accounting/master-data/customer';
import { contact } from '@presshaus/shared/features/accounting/master-data/party';
import { workAreas, type Right, type WorkArea } from '@presshaus/shared/kernel/areas';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { recordId } from '@presshaus/shared/kernel/fields';
import type { Registry } from '@presshaus/shared/kernel/registry';
import { z } from 'zod';
import { listQuery } from '../../../platform/http/collections';
import { oneRecord } from '../../requests';
import { batchRequest, searchRequest } from '../adapters/collection-calls';
import {
  aliasesOf,
  batchPathsOf,
  collectionsOf,
  DOCUMENTS,
  hasSharedCalls,
  searchPathsOf,
  type Collection,
} from '../adapters/collection-table';
import { partQuery } from '../adapters/customer-parts';
import { documentQuery } from '../adapters/invoice-calls';
import { editQuery } from '../adapters/page-data';
import { PAGES } from '../adapters/page-table';
import { calls, deleted, listOf, many, named, texts, type Access, type Call, type Scope } from './call';

function accessTo({ area, audience, adminsWrite, needsProfile }: AnyEntity, right: Right): Access {
  if (audience === 'admin' || (adminsWrite && right !== 'read')) return 'admin';
  if (!workAreas.some((each) => each === area)) return 'staff';
  const needed = new Set([right, ...(needsProfile && right !== 'read' ? ['update' as const] : [])]);
  return [...needed].map((each): Scope => `${area as WorkArea}:${each}`);
}

export const batchBody = z.union([batchRequest, batchRequest.shape.ids]);
const removal = z.object({ removed: z.array(z.string()), refused: z.array(z.object(texts('_id', 'message', 'code'))) });

function callsOf(collection: Collection): Call[] {
  const { name, entities } = collection;
  const [entity] = entities;
  const { type, policy, singleton } = entity;
  const record = named(collection === DOCUMENTS ? name : type);
  const what = collection === DOCUMENTS ? 'Document' : entity.name.en;
  const homes = [`/v0/${name}`, ...aliasesOf(collection)];
  const at = (method: string, end = '', paths = homes): string =>
    paths.map((path) => `${method} /api${path}${end}`).join();

  const reading = (routes: string, does: string, input: z.ZodType | undefined, answer: z.ZodType): Call[] =>
    calls(routes, `${what}: ${does}`, accessTo(entity, 'read'), {
      input,
      answer,
      alsoOpen: entity.alsoReadableBy !== undefined,
    });
  const writing = (routes: string, right: Right, isPossible: boolean, input?: z.ZodType): Call[] => {
    if (!isPossible) return calls(routes, `${what}: cannot be done, and answers 409`, accessTo(entity, right), {});
    const answer = right === 'remove' ? deleted : record;
    return calls(routes, `${what}: ${right}`, accessTo(entity, right), {
      input,
      answer,
      status: right === 'create' ? 201 : 200,
    });
  };
  const [changes, isEditable] = [named(`${type}.changes`), policy === 'merge'];

  return [
    reading(at('GET'), 'list, newest first', listQuery, listOf(record)),
    reading(at('GET', '/:id'), 'read', undefined, record),
    writing(at('POST'), 'create', policy !== 'server' && !singleton, named(`${type}.new`)),
    writing(at('PUT', '/:id'), 'update', isEditable, changes),
    writing(at('DELETE', '/:id'), 'remove', isEditable && !singleton),
    singleton ? [] : writing(at('PUT'), 'update', isEditable, z.intersection(oneRecord, changes)),
    singleton ? [] : writing(at('DELETE'), 'remove', isEditable, oneRecord),
    hasSharedCalls(collection)
      ? [
          ...reading(at('POST', '', searchPathsOf(collection)), 'search', searchRequest, listOf(record)),
          ...reading(
            at('POST', '', batchPathsOf(collection)),
            'read several, or with `remove` and that right remove them',
            batchBody,
            z.union([listOf(record), removal]),
          ),
        ]
      : [],
  ].flat();
}

function partCalls(name: string, line: z.ZodObject): Call[] {
  const [path, fields] = [`/api/v1/invoice/masterdata/${name}`, line.omit({ uuid: true })];
  const answer = fields.partial().extend(texts('_id', 'customer'));
  const owner = z.object({ customer: recordId.optional() });
  const changes = fields.partial().extend(owner.shape);
  const does = (verb: string): string => `A customer’s ${name}: ${verb}`;
  return [
    calls(`GET ${path}, POST /api/v1/invoice/search/${name}`, does('search'), 'accounting:read', {
      input: partQuery,
      answer: listOf(answer),
    }),
    calls(`GET ${path}/:id`, does('read'), 'accounting:read', { input: owner, answer }),
    calls(`POST ${path}`, does('add'), 'accounting:update', {
      input: fields.extend({ customer: recordId }),
      answer,
      status: 201,
    }),
    calls(`PUT ${path}/:id`, does('change'), 'accounting:update', { input: changes, answer }),
    calls(`PUT ${path}`, does('change'), 'accounting:update', {
      input: changes.extend(oneRecord.shape),
      answer,
    }),
    calls(`DELETE ${path}/:id`, does('remove'), 'accounting:update', { answer: deleted }),
    calls(`DELETE ${path}`, does('remove'), 'accounting:update', {
      input: oneRecord.extend(owner.shape),
      answer: deleted,
    }),
  ].flat();
}

function pageCalls(registry: Registry): Call[] {
  return PAGES.flatMap(({ path, collection, type, shows, related: relations }) => {
    const entity = type ? DOCUMENTS.entities[0] : found(registry.entity(collection));
    const related = z.object(Object.fromEntries(Object.keys(relations).map((name) => [name, many(name)]))).partial();
    const details =
      shows === 'list'
        ? {
            input: type ? documentQuery.omit({ type: true }) : listQuery,
            answer: listOf(named(collection)).extend({ related }),
          }
        : { input: editQuery, answer: z.object({ item: named(collection).nullable(), related }) };
    const does = `Page data: ${shows === 'list' ? 'a list of' : 'one'} ${type ?? collection}, with related records`;
    return calls(`GET|POST /api${path}`, does, accessTo(entity, 'read'), details);
  });
}

/** The calls that follow from the registry and from the adapters' tables. */
export function collectionCalls(registry: Registry): Call[] {
  return [
    ...collectionsOf(registry).flatMap(callsOf),
    ...partCalls('address', furtherAddress),
    ...partCalls('contact', contact),
    ...pageCalls(registry),
  ];
}
