import { z } from 'zod';
import { newId } from './ids';
import { problemLabels } from './kernel-labels';
import { languages } from './labels';
import { hasAtMostDecimals } from './numbers';
import { saying } from './validation';

/** Ten million euros. With the largest quantity, a line still fits a safe integer. */
const MAX_CENTS = 1_000_000_000;
const MAX_QUANTITY = 1_000_000;

const decimal = (places: number): z.ZodNumber =>
  z.number().refine((value) => hasAtMostDecimals(value, places), saying(problemLabels.decimals(places)));

export const shortText = z.string().trim().max(200);
export const requiredText = shortText.min(1);
export const longText = z.string().max(10_000);
export const recordId = z.string().regex(/^[a-z0-9][\w:.~-]{0,199}$/i);
export const cents = z.int().min(-MAX_CENTS).max(MAX_CENTS);
export const price = z.int().min(0).max(MAX_CENTS);
export const quantity = decimal(3).min(-MAX_QUANTITY).max(MAX_QUANTITY);
export const percent = decimal(2).min(0).max(100);
export const day = z.iso.date();
export const instant = z.iso.datetime({ offset: true }).transform((value) => new Date(value).toISOString());
export const email = z.string().trim().toLowerCase().max(254).pipe(z.email());
export const hexColor = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#[0-9a-f]{6}$/);
export const language = z.enum(languages);
export const storedText = z.object({ de: z.string(), en: z.string() });

/** Spaces, dots and lower case are taken as people type them. Empty means none. */
export const vatId = z
  .string()
  .max(40)
  .overwrite((value) => value.replace(/[\s.-]/g, '').toUpperCase())
  .refine((value) => /^(ATU\d{8}|(?!AT)[A-Z]{2}[0-9A-Z+*]{2,13})?$/.test(value), saying(problemLabels.vatId));

export const lineUuid = z.string().min(1).max(64).default(newId);

/** A list whose entries have a `uuid`, by which edits of several people are merged. */
export function lines<Line extends z.ZodType<{ uuid: string }>>(line: Line, limit: number): z.ZodArray<Line> {
  return z
    .array(line)
    .max(limit)
    .refine((list) => new Set(list.map(({ uuid }) => uuid)).size === list.length, saying(problemLabels.repeatedUuid));
}
