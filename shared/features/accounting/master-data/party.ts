import { z } from 'zod';
import { address, addressName } from '../../../kernel/address';
import { email, language, lines, lineUuid, longText, shortText } from '../../../kernel/fields';
import { saying } from '../../../kernel/validation';
import { masterDataLabels } from './labels';

const optionalEmail = z.literal('').or(email).default('');

export const contact = z.object({
  uuid: lineUuid,
  name: shortText.default(''),
  email: optionalEmail,
  phone: shortText.default(''),
});

/** What customers and vendors have in common. */
export const party = z.object({
  address: address.refine((value) => addressName(value) !== '', saying(masterDataLabels.nameNeeded, 'last_name')),
  email: optionalEmail,
  contacts: lines(contact, 50).default([]),
  language: language.default('de'),
  note: longText.default(''),
  archived: z.boolean().default(false),
});
export type Party = z.output<typeof party>;

export function partySearchText({
  address: { company, first_name, last_name, city, uid },
  email,
  contacts,
}: Party): string[] {
  return [company, first_name, last_name, city, uid, email, ...contacts.map(({ name }) => name)];
}
