import { z } from 'zod';
import { address, addressName } from '../../kernel/address';
import { defineEntity } from '../../kernel/entity';
import { cents, day, email, language, lines, longText, percent, price, recordId, shortText } from '../../kernel/fields';
import { addressLabels } from '../../kernel/kernel-labels';
import { exemption, vatType } from '../../kernel/vat';
import { paymentTerms } from './accounting-settings';
import { documentLine } from './document-line';
import { documentTypes } from './document-types';
import { accountingLabels, documentFields, documentTypeLabels, exemptionLabels, vatTypeLabels } from './labels';

export const MAX_LINES = 2000;
export const MAX_PARENTS = 200;

/** Nothing is required yet, so that half-written work can be saved. Issuing checks the rest. */
export const documentBody = z.object({
  type: z.enum(documentTypes).default('invoice'),
  /** The subject line, and the name of a template. */
  subject: shortText.default(''),
  customer: recordId.nullable().default(null),
  address: address.prefault({}),
  contact: z.object({ name: shortText.default(''), email: z.literal('').or(email).default('') }).prefault({}),
  language: language.default('de'),
  /** Null means the day of issuing. */
  date: day.nullable().default(null),
  delivery_date: day.nullable().default(null),
  /** Where the goods were delivered over a period, its first day. */
  delivery_from: day.nullable().default(null),
  vat_type: vatType.default('exclusive'),
  exemption: exemption.nullable().default(null),
  /** The issued documents or shop orders that it was made from. */
  parents: z.array(recordId).max(MAX_PARENTS).default([]),
  reference: longText.trim().default(''),
  /** On an invoice that restores a cancelled one: the draft id of the first invoice in that succession. */
  replaces: recordId.nullable().default(null),
  /** Set on a deposit invoice. */
  deposit_percent: percent.nullable().default(null),
  /** Deducts the order's deposits although it does not bill all that is left. */
  is_final: z.boolean().default(false),
  intro: longText.default(''),
  items: lines(documentLine, MAX_LINES).default([]),
  discount_percent: percent.default(0),
  discount_amount: price.default(0),
  /** The sum of the lines that `discount_amount` was agreed for. A part takes its share. */
  discount_basis: z.int().positive().nullable().default(null),
  /** Negative on a correction. */
  shipping: cents.default(0),
  terms: paymentTerms.nullable().default(null),
  note: longText.default(''),
});
export type DocumentBody = z.output<typeof documentBody>;

/** Every document that this one covers a part of, however far up. */
export function ancestorsOf({ parents, items }: Pick<DocumentBody, 'parents' | 'items'>): string[] {
  return [...new Set([...parents, ...items.flatMap(({ sources }) => sources.map(({ document }) => document))])];
}

export function documentSearchText(body: DocumentBody): string[] {
  return [body.subject, addressName(body.address), body.address.city, body.contact.name, body.reference];
}

/** Whether it is a person or a company follows from the company's name, so nobody is shown that field. */
const addressFields = Object.fromEntries(Object.entries(addressLabels).filter(([key]) => key !== 'type'));

/** A document that can still be changed. It has no number, so discarding it leaves no gap. */
export const draft = defineEntity({
  type: 'document_draft',
  area: 'accounting',
  policy: 'merge',
  audience: 'office',
  isDraft: true,
  schema: documentBody,
  name: accountingLabels.draft,
  fields: { ...addressFields, ...documentFields, 'address.address': addressLabels.address },
  values: { ...vatTypeLabels, ...exemptionLabels, ...documentTypeLabels },
  moneyFields: ['price', 'shipping', 'discount_amount'],
  title: (body) => (body.type === 'template' ? body.subject : addressName(body.address)),
  searchText: documentSearchText,
  indexes: (body) => ({
    parent: body.parents,
    replaces: body.replaces,
    customer: body.customer,
    article: body.items.flatMap(({ article }) => article ?? []),
  }),
  isCurrent: () => true,
});
