import { z } from 'zod';
import { longText, requiredText, shortText } from '../../kernel/fields';
import type { Language } from '../../kernel/labels';

export type Translated<Value = string> = Record<Language, Value>;

export const UNTRANSLATED: Translated = { de: '', en: '' };

/** A program that knows only one language may send the German text alone. */
function inBoth(german: z.ZodType<string>, english: z.ZodString): z.ZodType<Translated> {
  return z.preprocess(
    (value) => (typeof value === 'string' ? { de: value } : (value ?? {})),
    z.object({ de: german, en: english.default('') }),
  );
}

export const translatedTitle = inBoth(requiredText, shortText);
export const translatedLine = inBoth(shortText.default(''), shortText).default(UNTRANSLATED);
export const translatedText = inBoth(longText.default(''), longText).default(UNTRANSLATED);

/** What has no English version is shown in German. */
export function inLanguage<Value extends { length: number }>(value: Translated<Value>, language: Language): Value {
  return value[language].length > 0 ? value[language] : value.de;
}
