import { documentStatuses } from '@presshaus/shared/features/accounting/document-status';
import { taxedTotals } from '@presshaus/shared/features/accounting/document-totals';
import { documentBody } from '@presshaus/shared/features/accounting/draft';
import type { AnyEntity } from '@presshaus/shared/kernel/entity';
import { day, instant, quantity } from '@presshaus/shared/kernel/fields';
import type { Registry } from '@presshaus/shared/kernel/registry';
import { z } from 'zod';
import { STAFF_ONLY } from '../../catalog/catalog-reads';
import { flags, integers, named, texts } from './call';
import { asChanges, jsonSchemaOf, type JsonSchema } from './json-schema';

const gridrefs = z.array(z.object({ _id: z.string(), resolution: z.object(integers('w', 'h')) }));
const number = z.string().nullable();

/** What answers hold beside the stored fields. */
const DERIVED: Record<string, z.ZodRawShape> = {
  shop_product: { slug: z.string(), available: z.number(), children: z.array(z.string()) },
  shop_coupon: integers('uses'),
  shop_voucher: integers('balance'),
  user: { last_active: instant.nullable(), lastLogin: instant.nullable(), failedLogins: z.int() },
  file: { ...flags('uploaded'), url: z.string(), gridrefs, gridrefs_ng: gridrefs },
  customer: { number },
  vendor_order: { number, status: z.enum(['draft', 'open', 'partial', 'complete']) },
  document_draft: { number: z.null(), totals: taxedTotals },
  issued_document: {
    ...texts('number', 'series', 'draft', 'hash', 'state'),
    ...{ serial: z.int(), date: day, issued_at: instant, totals: taxedTotals, status: z.enum(documentStatuses) },
  },
};

/** Stored fields that not every answer has. */
const WITHHELD: Record<string, readonly string[]> = {
  shop_product: STAFF_ONLY,
  shop_productgroup: STAFF_ONLY,
  shop_order: ['history', 'flags', 'tags'],
  user: ['comments'],
};

function joined(stored: JsonSchema, added: JsonSchema, withheld: readonly string[] = []): JsonSchema {
  if (!stored.properties) return { ...added, ...stored, type: 'object' };
  const required = [...new Set([...(added.required ?? []), ...(stored.required ?? [])])];
  return {
    ...stored,
    properties: { ...stored.properties, ...added.properties },
    required: required.filter((key) => !withheld.includes(key)),
  };
}

function schemasOf({ type, schema, name, policy }: AnyEntity): [string, JsonSchema][] {
  const stored = jsonSchemaOf(type === 'issued_document' ? documentBody : schema, 'output');
  const added = z.object({ _id: z.string(), created: instant, updated: instant, ...DERIVED[type] });
  const record = { title: name.en, ...joined(stored, jsonSchemaOf(added, 'output'), WITHHELD[type]) };
  if (policy === 'server') return [[type, record]];

  const extra = z.object(type === 'shop_product' ? { available: quantity.min(0).optional() } : {});
  const fields = joined(jsonSchemaOf(schema, 'input'), jsonSchemaOf(extra, 'input'));
  const changes: [string, JsonSchema][] = policy === 'merge' ? [[`${type}.changes`, asChanges(fields)]] : [];
  return [[type, record], [`${type}.new`, fields], ...changes];
}

/** For each entity its record, and the bodies that make and change one. */
export function recordSchemas({ entities }: Registry): [string, JsonSchema][] {
  const document = z.union([named('document_draft'), named('issued_document')]);
  return [...entities.flatMap(schemasOf), ['invoice', jsonSchemaOf(document, 'output')]];
}
