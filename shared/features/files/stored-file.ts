import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { recordId, requiredText, shortText } from '../../kernel/fields';
import { saying } from '../../kernel/validation';
import { MEGABYTE } from './file-size';
import { fileFields, fileLabels } from './labels';
import { rotations } from './picture';

export const MAX_FILE_MEGABYTES = 100;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * MEGABYTE;
export const MAX_MEGAPIXELS = 100;
export const UNKNOWN_TYPE = 'application/octet-stream';

/** The content as it was uploaded, for staff alone. */
export const contentPath = (hash: string): string => `/api/v1/file/content/${hash}`;
/** A picture's content made small, without crop and rotation, for staff alone. */
export const previewPath = (hash: string, width: number | string): string => `${contentPath(hash)}/${width}`;
/** Where a revoked device leaves a content that it had not uploaded. */
export const handoverPath = (hash: string): string => `/api/v1/file/handover/${hash}`;

const tagList = z.array(z.string().trim().min(1).max(50)).max(50).default([]);

const share = z.number().min(0).max(1);
const ROUNDING = 1e-6;
const crop = z
  .object({ x: share, y: share, width: share.positive(), height: share.positive() })
  .refine(({ x, y, width, height }) => Math.max(x + width, y + height) <= 1 + ROUNDING, saying(fileLabels.cropOutside));
const pixels = z.int().min(1).nullable().default(null);

export const fileSchema = z.object({
  name: requiredText,
  size: z.int().min(1).max(MAX_FILE_BYTES),
  hash: z.string().regex(/^[0-9a-f]{64}$/),
  /**
   * The record that it is attached to, or null in the library.
   * For a document that is its draft, whose id the issued one keeps.
   */
  subject: recordId.nullable().default(null),
  /** A picture's text for those who cannot see it. */
  description: z.string().trim().max(500).default(''),
  description_en: z.string().trim().max(500).default(''),
  tags: tagList,
  /** By its content, not by its name. */
  mime_type: shortText.default(UNKNOWN_TYPE),
  /** Of a picture's upright original. */
  width: pixels,
  height: pixels,
  rotation: z.literal(rotations).default(0),
  crop: crop.nullable().default(null),
  private: z.boolean().default(false),
});

/** Names a file and what it belongs to. The content travels apart from it, addressed by its SHA-256. */
export const storedFile = defineEntity({
  type: 'file',
  area: 'files',
  policy: 'merge',
  audience: 'office',
  isDraft: true,
  schema: fileSchema,
  name: fileLabels.file,
  fields: fileFields,
  together: [
    ['hash', 'size', 'mime_type', 'width', 'height'],
    ['rotation', 'crop'],
  ],
  title: ({ name }) => name,
  searchText: ({ name, description, description_en, tags }) => [name, description, description_en, ...tags],
  indexes: ({ subject, hash }) => ({ subject, hash }),
});

export type StoredFile = z.output<typeof storedFile.schema>;

export const isInLibrary = ({ data }: { data: StoredFile }): boolean => data.subject === null;
