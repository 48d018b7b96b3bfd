import { z } from 'zod';
import { countryCodes, countryName, HOME_COUNTRY } from './countries';
import { shortText, vatId } from './fields';
import type { Language } from './labels';

export const country = z.string().trim().toLowerCase().pipe(z.enum(countryCodes));

/** Any part may still be empty: whoever needs a complete address checks that at their own step. */
export const address = z.object({
  type: z.enum(['person', 'company']).default('person'),
  company: shortText.default(''),
  uid: vatId.default(''),
  first_name: shortText.default(''),
  last_name: shortText.default(''),
  address: shortText.default(''),
  zip: shortText.max(12).default(''),
  city: shortText.default(''),
  country: country.default(HOME_COUNTRY),
  phone: shortText.max(40).default(''),
});

export type Address = z.output<typeof address>;

const personName = ({ first_name, last_name }: Address): string => `${first_name} ${last_name}`.trim();

/** The company, or else the person. */
export function addressName(value: Address): string {
  return value.company || personName(value);
}

/** The lines on an envelope posted in Austria. */
export function addressLines(value: Address, language: Language): string[] {
  const abroad = value.country === HOME_COUNTRY ? '' : countryName(value.country, language);
  return [value.company, personName(value), value.address, `${value.zip} ${value.city}`.trim(), abroad].filter(Boolean);
}
