import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { lines, lineUuid, recordId, requiredText, shortText } from '../../kernel/fields';
import { downloadFields, fileLabels } from './labels';

/** A titled list of files that visitors may save. */
export const download = defineEntity({
  // `/api/v0/download/{id}` is a file's content.
  type: 'download_list',
  area: 'files',
  policy: 'merge',
  audience: 'office',
  isDraft: true,
  schema: z.object({
    title: requiredText,
    title_en: shortText.default(''),
    /** An entry without a label is shown by its file's name. */
    files: lines(
      z.object({ uuid: lineUuid, file: recordId, label: shortText.default(''), label_en: shortText.default('') }),
      200,
    ).default([]),
  }),
  name: fileLabels.download,
  fields: downloadFields,
  title: ({ title }) => title,
  indexes: ({ files }) => ({ uses: [...new Set(files.map(({ file }) => file))] }),
});

export type Download = z.output<typeof download.schema>;
