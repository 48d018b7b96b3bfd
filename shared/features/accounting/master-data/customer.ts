import { z } from 'zod';
import { address, addressName } from '../../../kernel/address';
import { defineEntity } from '../../../kernel/entity';
import { email, language, lines, lineUuid, shortText } from '../../../kernel/fields';
import { addressLabels } from '../../../kernel/kernel-labels';
import { saying } from '../../../kernel/validation';
import { paymentTerms } from '../accounting-settings';
import { masterDataFields, masterDataLabels } from './labels';

const optionalEmail = z.literal('').or(email).default('');

export const customer = defineEntity({
  type: 'customer',
  area: 'accounting',
  policy: 'merge',
  audience: 'office',
  isDraft: true,
  schema: z.object({
    address: address.refine((value) => addressName(value) !== '', saying(masterDataLabels.nameNeeded, 'last_name')),
    email: optionalEmail,
    addresses: lines(address.extend({ uuid: lineUuid, title: shortText.default('') }), 50).default([]),
    contacts: lines(z.object({ uuid: lineUuid, name: shortText.default(''), email: optionalEmail, phone: shortText.default('') }), 50).default([]),
    group: shortText.default(''),
    language: language.default('de'),
    /** Null means those of the settings. */
    terms: paymentTerms.nullable().default(null),
    archived: z.boolean().default(false),
  }),
  name: masterDataLabels.customer,
  fields: { ...addressLabels, ...masterDataFields },
  title: (data) => addressName(data.address),
  searchText: (data) => [data.address.company, data.address.first_name, data.address.last_name, data.address.city, data.email],
});

export type Customer = z.output<typeof customer.schema>;
