import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { recordId, requiredText } from '../../kernel/fields';
import { fileLabels } from './labels';

export const MAX_FILE_MEGABYTES = 25;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1_000_000;

export const contentPath = (hash: string): string => `/api/v1/file/content/${hash}`;

/** Names a file and what it belongs to. The content travels apart from it, addressed by its SHA-256. */
export const storedFile = defineEntity({
  type: 'file',
  area: 'files',
  policy: 'merge',
  audience: 'office',
  schema: z.object({
    name: requiredText,
    size: z.int().min(1).max(MAX_FILE_BYTES),
    hash: z.string().regex(/^[0-9a-f]{64}$/),
    /** The record that it is attached to. For a document that is its draft, whose id the issued one keeps. */
    subject: recordId,
  }),
  name: fileLabels.file,
  fields: { name: fileLabels.name },
  title: ({ name }) => name,
  indexes: ({ subject, hash }) => ({ subject, hash }),
});

export type StoredFile = z.output<typeof storedFile.schema>;
