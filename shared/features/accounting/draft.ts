import { z } from 'zod';
import { address, addressName } from '../../kernel/address';
import { defineEntity } from '../../kernel/entity';
import {
  cents,
  day,
  language,
  lines,
  lineUuid,
  longText,
  percent,
  price,
  quantity,
  recordId,
  shortText,
} from '../../kernel/fields';
import { addressLabels } from '../../kernel/kernel-labels';
import { exemption, vatType } from '../../kernel/vat';
import { accountingLabels, documentFields, exemptionLabels, vatTypeLabels } from './labels';

const MAX_LINES = 2000;

export const documentLine = z.object({
  uuid: lineUuid,
  title: shortText.default(''),
  description: longText.max(2000).default(''),
  amount: quantity.default(1),
  /** Net or gross, as the document's `vat_type` says. */
  price: cents.default(0),
  vat_rate: percent,
  /** The line of the parent that this one covers. */
  source_line: lineUuid.unwrap().nullable().default(null),
});
export type DocumentLine = z.output<typeof documentLine>;

/** Nothing is required yet, so that half-written work can be saved. Issuing checks the rest. */
export const documentBody = z.object({
  type: z.enum(['invoice']).default('invoice'),
  address: address.prefault({}),
  language: language.default('de'),
  /** Null means the day of issuing. */
  date: day.nullable().default(null),
  delivery_date: day.nullable().default(null),
  vat_type: vatType.default('exclusive'),
  exemption: exemption.nullable().default(null),
  /** The shop order that it was made from. */
  parent: recordId.nullable().default(null),
  reference: shortText.default(''),
  items: lines(documentLine, MAX_LINES).default([]),
  shipping: price.default(0),
  note: longText.default(''),
});
export type DocumentBody = z.output<typeof documentBody>;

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
  values: { ...vatTypeLabels, ...exemptionLabels },
  moneyFields: ['price', 'shipping'],
  title: (body) => addressName(body.address),
  searchText: (body) => [addressName(body.address), body.address.city, body.reference],
  indexes: ({ parent }) => ({ parent }),
  isCurrent: () => true,
});
