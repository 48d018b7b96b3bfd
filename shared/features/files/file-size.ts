import type { Language } from '../../kernel/labels';
import { formatNumber } from '../../kernel/numbers';

export const MEGABYTE = 1_000_000;

/** KB below 1000 KB, else MB with three decimals. */
export function formatFileSize(bytes: number, language: Language): string {
  const kilobytes = Math.ceil(bytes / 1000);
  return kilobytes < 1000 ? `${kilobytes} KB` : `${formatNumber(bytes / MEGABYTE, language, 3)} MB`;
}
