import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { user } from '@presshaus/shared/features/identity/user';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import type { Registry } from '@presshaus/shared/kernel/registry';

export interface Collection {
  /** It is at `/api/v0/NAME`. */
  name: string;
  /** New records are of the first. */
  entities: readonly [AnyEntity, ...AnyEntity[]];
}

export const DOCUMENTS: Collection = { name: 'invoice', entities: [draft, issuedDocument] };
export const USERS: Collection = { name: 'auth', entities: [user] };

export function collectionsOf({ entities }: Registry): Collection[] {
  return [DOCUMENTS, USERS, ...entities.map((entity): Collection => ({ name: entity.type, entities: [entity] }))];
}

export const MASTER_DATA = ['customer', 'vendor', 'item', 'label', 'factor'];

/** Further addresses of collections, under `/api`. */
export const ALIASES: Record<string, string> = {
  '/v0/invoice/item': 'item',
  '/v0/system_templates': 'mail_template',
  '/v0/invoice_notification': 'document_notification',
  '/v1/invoice/invoice': 'invoice',
  '/v1/invoice/label': 'label',
  '/v1/invoice/vendor': 'vendor',
  ...Object.fromEntries(MASTER_DATA.map((name) => [`/v1/invoice/masterdata/${name}`, name])),
};

/** Files have calls of their own, which know tags and kinds. */
export const hasSharedCalls = ({ name, entities }: Collection): boolean => name !== 'file' && !entities[0].singleton;

export const searchPathsOf = ({ name }: Collection): string[] => [
  `/v0/search/${name}`,
  ...(MASTER_DATA.includes(name) ? [`/v1/invoice/search/${name}`] : []),
];

export const batchPathsOf = (collection: Collection): string[] =>
  [`/v0/${collection.name}`, ...aliasesOf(collection)].map((path) => path.replace(/^\/v\d/, '$&/batch'));

export const aliasesOf = ({ name }: Collection): string[] =>
  Object.keys(ALIASES).filter((path) => ALIASES[path] === name);
