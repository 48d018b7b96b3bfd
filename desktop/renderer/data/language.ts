import type { Language, Text } from '@presshaus/shared/kernel/labels';
import { localSettings } from './local-settings';
import { Observable, useObserved } from './observable';

const chosen = new Observable<Language>(localSettings.get('language') === 'en' ? 'en' : 'de');
document.documentElement.lang = chosen.get();

export const currentLanguage = chosen.get;

export function setLanguage(language: Language): void {
  localSettings.set('language', language);
  document.documentElement.lang = language;
  chosen.set(language);
}

export function useLanguage(): Language {
  return useObserved(chosen);
}

export type Translate = (text: Text) => string;

const translators: Record<Language, Translate> = { de: ({ de }) => de, en: ({ en }) => en };

export function useText(): Translate {
  return translators[useLanguage()];
}
