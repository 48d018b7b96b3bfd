import { z } from 'zod';
import { link } from './link';
import type { Translated } from './translated';

const span = z.object({
  /** A line break is `\n`. */
  text: z.string().min(1).max(20_000),
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  link: link.optional(),
});

const paragraph = z.object({
  kind: z.enum(['text', 'heading', 'subheading', 'quote', 'bullet', 'number']).default('text'),
  spans: z.array(span).max(500),
});

export type Span = z.output<typeof span>;
export type Paragraph = z.output<typeof paragraph>;

/** It holds no markup, so nothing in it can run, and it does not depend on the editor that wrote it. */
export type RichText = Paragraph[];

export function richTextFrom(plain: string): RichText {
  const parts = plain.split(/\r?\n\s*\n/).filter((part) => part.trim() !== '');
  return parts.map((part) => ({ kind: 'text', spans: [{ text: part.trim() }] }));
}

export const plainTextOf = (text: RichText): string =>
  text.map(({ spans }) => spans.map((each) => each.text).join('')).join('\n\n');

const richText = z.preprocess(
  (value) => (typeof value === 'string' ? richTextFrom(value) : (value ?? [])),
  z.array(paragraph).max(500),
);

export const NO_RICH_TEXT: Translated<RichText> = { de: [], en: [] };

/** Plain text is taken too, for one language or in place of both. */
export const translatedRichText: z.ZodType<Translated<RichText>> = z
  .preprocess(
    (value) => (typeof value === 'string' || Array.isArray(value) ? { de: value } : value),
    z.object({ de: richText.default([]), en: richText.default([]) }),
  )
  .default(NO_RICH_TEXT);
