import { z } from 'zod';
import { addressName } from '../../kernel/address';
import type { Day } from '../../kernel/dates';
import { defineEntity } from '../../kernel/entity';
import { day, instant, recordId, requiredText } from '../../kernel/fields';
import { derivedId } from '../../kernel/ids';
import { saying } from '../../kernel/validation';
import { vatShare } from '../../kernel/vat';
import { business } from '../settings/config';
import { documentBody } from './draft';
import { accountingLabels } from './labels';

/** Everything that the PDF shows, copied at the moment of issuing, and the document's place in its series. */
const issuedContent = documentBody.extend({
  number: requiredText,
  series: z.string().regex(/^[A-Z][A-Z0-9]{0,7}$/),
  year: z.int().positive(),
  count: z.int().positive(),
  /** The hash of the document before it in its series and year. */
  previous: z.string().nullable(),
  draft: recordId,
  issued_at: instant,
  date: day,
  delivery_date: day,
  seller: business,
  demo: z.boolean(),
  totals: z.object({ net: z.int(), vat: z.array(vatShare), total: z.int() }),
});
export type IssuedContent = z.output<typeof issuedContent>;

/** The hashed bytes are the only copy, so that no later version can change what the hash covers. */
export interface Issued {
  bytes: string;
  hash: string;
}

const parsed = new WeakMap<Issued, IssuedContent>();

export function contentOf(issued: Issued): IssuedContent {
  let content = parsed.get(issued);
  if (!content) {
    content = JSON.parse(issued.bytes) as IssuedContent;
    parsed.set(issued, content);
  }
  return content;
}

function isWellFormed({ bytes }: Issued): boolean {
  try {
    const content: unknown = JSON.parse(bytes);
    return isSubset(issuedContent.parse(content), content);
  } catch {
    return false;
  }
}

/** Readers parse the bytes without the schema, so no default may have been needed to make them valid. */
function isSubset(clean: unknown, raw: unknown): boolean {
  if (typeof clean !== 'object' || clean === null) return clean === raw;
  return Object.entries(clean).every(([key, value]) => isSubset(value, (raw as Record<string, unknown>)[key]));
}

export interface IssuedSummary {
  number: string;
  count: number;
  hash: string;
  draft: string;
  date: Day;
  customer: string;
  total: number;
}

/** One chain of numbers. Each series starts again at 1 every year. */
export const chainOf = ({ series, year }: Pick<IssuedContent, 'series' | 'year'>): string => `${series}:${year}`;

/** The id is the place in the chain, so the store itself refuses a number twice. */
export function issuedId(place: Pick<IssuedContent, 'series' | 'year' | 'count'>): string {
  return derivedId('issued', chainOf(place), place.count);
}

export const issuedDocument = defineEntity({
  type: 'issued_document',
  area: 'accounting',
  policy: 'server',
  audience: 'office',
  schema: z
    .object({ bytes: z.string(), hash: z.string().length(64) })
    .refine(isWellFormed, saying(accountingLabels.notIssued, 'bytes')),
  name: accountingLabels.issued,
  title: (issued) => `${contentOf(issued).number} · ${addressName(contentOf(issued).address)}`,
  summary: (issued): IssuedSummary => {
    const { number, count, draft, date, address, totals } = contentOf(issued);
    return { number, count, hash: issued.hash, draft, date, customer: addressName(address), total: totals.total };
  },
  searchText: (issued) => {
    const { number, address, reference } = contentOf(issued);
    return [number, addressName(address), address.city, reference];
  },
  indexes: (issued) => {
    const content = contentOf(issued);
    return { draft: content.draft, parent: content.parent, chain: chainOf(content) };
  },
});
