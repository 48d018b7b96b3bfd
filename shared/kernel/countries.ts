import { locales, type Language } from './labels';

const EU = 'at be bg cy cz de dk ee es fi fr gr hr hu ie it lt lu lv mt nl pl pt ro se si sk'.split(' ');

export const HOME_COUNTRY = 'at';

/** Germany and Austria first, as the lists show them. */
export const countryCodes: readonly string[] = [...new Set(['de', 'at', ...EU, 'ch', 'gb'])];

export function isInEu(country: string): boolean {
  return EU.includes(country);
}

export function countryName(country: string, language: Language): string {
  return new Intl.DisplayNames(locales[language], { type: 'region' }).of(country.toUpperCase()) ?? country;
}
