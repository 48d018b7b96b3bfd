import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { lines, lineUuid, recordId, requiredText, shortText } from '../../kernel/fields';
import { fileLabels, galleryFields, galleryValues } from './labels';

const MAX_GALLERY_PICTURES = 500;
export const MAX_COLUMNS = 6;
export const MAX_ROWS = 10;

const settings = z.object({
  /** The boxes that are shown at once. One by one is a slide show; further pictures follow on further slides. */
  columns: z.int().min(1).max(MAX_COLUMNS).default(3),
  rows: z.int().min(1).max(MAX_ROWS).default(3),
  /** `random` shuffles the pictures on each visit. */
  order: z.enum(['ordered', 'random']).default('ordered'),
  /** Seconds until the next slide comes by itself. With 0, only the visitor moves on. */
  transition_time: z.int().min(0).max(60).default(0),
  transition: z.enum(['fade', 'slide', 'cut']).default('fade'),
  /** The shape of each box, as width to height. */
  proportion: z.enum(['original', '1:1', '4:3', '3:2', '16:9', '3:4']).default('3:2'),
  /** A picture fills its box and loses its edges; otherwise it is shown whole. */
  stretch: z.boolean().default(true),
  /** A picture drifts slowly inside its box. */
  pan: z.boolean().default(false),
  click: z.enum(['enlarge', 'next', 'nothing']).default('enlarge'),
  captions: z.enum(['always', 'hover', 'never']).default('always'),
});

export const gallery = defineEntity({
  type: 'gallery',
  area: 'files',
  policy: 'merge',
  audience: 'office',
  isDraft: true,
  schema: z.object({
    /** For staff, to pick it by. */
    title: requiredText,
    pictures: lines(
      z.object({ uuid: lineUuid, file: recordId, caption: shortText.default(''), caption_en: shortText.default('') }),
      MAX_GALLERY_PICTURES,
    ).default([]),
    settings: settings.prefault({}),
  }),
  name: fileLabels.gallery,
  fields: galleryFields,
  values: galleryValues,
  title: ({ title }) => title,
  indexes: ({ pictures }) => ({ uses: [...new Set(pictures.map(({ file }) => file))] }),
});

export type Gallery = z.output<typeof gallery.schema>;
export type GallerySettings = Gallery['settings'];
