import { checkVAT, countries } from 'jsvat';
import type { Address } from '../../kernel/address';
import { HOME_COUNTRY, isInEu } from '../../kernel/countries';
import type { Exemption } from '../../kernel/vat';
import type { TaxRegime } from '../settings/config';

/** Do its form and its check digits hold? */
export const isWellFormedVatId = (uid: string): boolean => checkVAT(uid, countries).isValid;

/** Greece's begin with `EL`. */
export const isEuVatId = (uid: string): boolean => uid.startsWith('EL') || isInEu(uid.slice(0, 2).toLowerCase());

function isCompanyOfOtherEuState({ type, uid }: Address): boolean {
  const { isValid, country } = checkVAT(uid, countries);
  const state = country?.isoCode.short.toLowerCase() ?? '';
  return type === 'company' && isValid && isInEu(state) && state !== HOME_COUNTRY;
}

/** It is where the goods go that counts: a foreign company pays VAT on what stays in Austria. */
export function exemptionFor(buyer: Address, destination: string, regime: TaxRegime): Exemption | null {
  if (destination === HOME_COUNTRY || regime === 'small_business') return null;
  if (!isInEu(destination)) return 'export';
  return regime === 'standard' && isCompanyOfOtherEuState(buyer) ? 'eu_supply' : null;
}
