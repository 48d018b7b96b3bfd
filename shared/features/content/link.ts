import { z } from 'zod';
import { saying } from '../../kernel/validation';
import { contentLabels } from './labels';
import { sitePaths } from './site-paths';

/** Completes what people type: `www.example.at`, `office@example.at` or `+43 2738 1234`. */
export function completeLink(typed: string): string {
  const link = typed.trim();
  if (/^[^\s@/:]+@[^\s@/]+\.[a-z]{2,}$/i.test(link)) return `mailto:${link}`;
  if (/^(tel:)?\+?\d[\d\s/()-]{5,}$/i.test(link)) return `tel:${link.replace(/[^\d+]/g, '')}`;
  return /^[\p{L}\d-]+(\.[\p{L}\d-]+)*\.[a-z]{2,}([/?#]|$)/iu.test(link) ? `https://${link}` : link;
}

/** One of our own addresses, or one that a browser opens without running anything. */
export function isSafeLink(link: string): boolean {
  if (/[\p{Cc}\\]/u.test(link)) return false;
  return /^(\/(?!\/)|#)/.test(link) || (/^(https?:\/\/|mailto:|tel:)./i.test(link) && URL.canParse(link));
}

const FILE_LINK = new RegExp(`(?<="link":"${sitePaths.file('')})[\\w-]+`, 'g');

/** The ids of the files that any `link` within a value leads to. */
export const linkedFiles = (value: object): string[] => JSON.stringify(value).match(FILE_LINK) ?? [];

/** Empty means none. */
export const link = z
  .string()
  .max(2000)
  .overwrite(completeLink)
  .refine((value) => value === '' || isSafeLink(value), saying(contentLabels.badLink));
