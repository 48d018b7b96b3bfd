import type { Language } from '../../kernel/labels';

/** The addresses of the website that are no ordinary page, and the pages that other pages link to. */
export const sitePaths = {
  home: '/',
  privacy: '/Datenschutz',
  disclaimer: '/Disclaimer',
  login: '/Login',
  logout: '/Logout',
  entry: (slug: string): string => `/news/${slug}`,
  event: (slug: string): string => `/events/${slug}`,
  eventFile: (slug: string): string => `/events/${slug}/event.ics`,
  file: (id: string): string => `/api/v0/download/${id}`,
  eventsFile: '/events.ics',
} as const;

/** Further addresses of a page, as long as no other page takes them. */
export const pathAliases: Readonly<Record<string, string>> = {
  '/home': '/',
  '/privacy': sitePaths.privacy,
  '/dsvgo': sitePaths.privacy,
  '/impressum': '/Imprint',
};

const ENGLISH = /^\/en(?=[/?#]|$)/i;
/** Files and programs have one address for both languages. */
const HAS_NO_LANGUAGE = /^(?!\/)|^\/(api|assets)\/|\.ics$/;

/** An address of ours in a language. Any other link stays as it is. */
export function pathIn(language: Language, path: string): string {
  if (language === 'de' || HAS_NO_LANGUAGE.test(path) || ENGLISH.test(path)) return path;
  return `/en${path.replace(/^\/(?=[?#]|$)/, '')}`;
}

export function splitLanguage(address: string): { language: Language; path: string } {
  if (!ENGLISH.test(address)) return { language: 'de', path: address };
  return { language: 'en', path: address.replace(ENGLISH, '').replace(/^\/*/, '/') };
}
