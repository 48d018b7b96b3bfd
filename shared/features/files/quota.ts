import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { AppError } from '../../kernel/errors';
import { MEGABYTE } from './file-size';
import { fileLabels, quotaFields } from './labels';
import type { StoredFile } from './stored-file';

export const QUOTA_ID = 'quota';
export const DEFAULT_QUOTA = 10_000 * MEGABYTE;

/** How many bytes the library and the attachments may take together. */
export const quota = defineEntity({
  type: 'quota',
  area: 'files',
  policy: 'merge',
  audience: 'office',
  singleton: QUOTA_ID,
  adminsWrite: true,
  schema: z.object({ total: z.int().min(0).default(DEFAULT_QUOTA) }),
  name: fileLabels.quota,
  fields: quotaFields,
  title: () => '',
});

export interface Usage {
  total: number;
  used: number;
}

/** A content that several records name is stored once, and counts once. */
export function usageOf(
  setting: { data: { total: number } } | undefined,
  files: readonly { data: StoredFile }[],
): Usage {
  const sizes = new Map(files.map(({ data }) => [data.hash, data.size]));
  return { total: setting?.data.total ?? DEFAULT_QUOTA, used: [...sizes.values()].reduce((a, b) => a + b, 0) };
}

export function requireRoom({ total, used }: Usage, name: string, size: number): void {
  if (used + size > total) throw new AppError('too_large', fileLabels.overQuota(name, Math.max(0, total - used)));
}
