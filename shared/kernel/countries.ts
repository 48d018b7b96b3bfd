import { locales, type Language } from './labels';

const EU = 'at be bg cy cz de dk ee es fi fr gr hr hu ie it lt lu lv mt nl pl pt ro se si sk'.split(' ');

export const HOME_COUNTRY = 'at';
const FIRST = ['de', HOME_COUNTRY];

/** Germany and Austria first, as the lists show them. */
export const countryCodes: readonly string[] = [...new Set([...FIRST, ...EU, 'ch', 'gb'])];

export function isInEu(country: string): boolean {
  return EU.includes(country);
}

/** Kept, since making one costs far more than asking it, and each step of a checkout lists every country. */
const regionNames: Partial<Record<Language, Intl.DisplayNames>> = {};

export function countryName(country: string, language: Language): string {
  const names = (regionNames[language] ??= new Intl.DisplayNames(locales[language], { type: 'region' }));
  return names.of(country.toUpperCase()) ?? country;
}

/** For a list to choose from: Germany and Austria, then the others by their name in that language. */
export function countriesByName(language: Language): { code: string; name: string }[] {
  const all = countryCodes.map((code) => ({ code, name: countryName(code, language) }));
  const others = all.slice(FIRST.length).sort((a, b) => a.name.localeCompare(b.name, locales[language]));
  return [...all.slice(0, FIRST.length), ...others];
}
