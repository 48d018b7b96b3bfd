import { z } from 'zod';
import { RESERVED_PATHS } from '../../kernel/reserved-paths';
import { withoutAccents } from '../../kernel/spelling';
import { saying } from '../../kernel/validation';
import { contentLabels } from './labels';

/** `Über uns` gives `/Ueber-uns`. */
export function pathFrom(typed: string): string {
  const parts = withoutAccents(typed).split('/');
  const cleaned = parts.map((part) => (part.match(/[a-z0-9]+/gi) ?? []).join('-'));
  return `/${cleaned.filter(Boolean).join('/')}`;
}

/** Addresses keep their case, but are compared without it. */
export const pathKey = (path: string): string => path.toLowerCase().replace(/(?<=.)\/$/, '');

export const pagePath = z
  .string()
  .trim()
  .min(1)
  .max(200)
  // Otherwise a mistake such as "???" would become the home page.
  .refine((typed) => /^\/*$/.test(typed) || pathFrom(typed) !== '/', saying(contentLabels.badPath))
  .overwrite(pathFrom)
  .refine((path) => !RESERVED_PATHS.includes(pathKey(path).split('/')[1] ?? ''), saying(contentLabels.reservedPath));
