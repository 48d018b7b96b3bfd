export const languages = ['de', 'en'] as const;
export type Language = (typeof languages)[number];

/** Words for a user, in every language. A text travels as it is, and is put into one language where it is shown. */
export type Text = Readonly<Record<Language, string>>;

export function text(de: string, en: string): Text {
  return { de, en };
}

type Label = Text | ((...values: never[]) => Text) | { readonly [key: string]: Label };

/** A wrong key, a wrong argument or a missing language is a type error. */
export function defineLabels<const Labels extends Record<string, Label>>(labels: Labels): Labels {
  return labels;
}

export const locales: Record<Language, string> = { de: 'de-AT', en: 'en-GB' };
