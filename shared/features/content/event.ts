import { z } from 'zod';
import { defineEntity } from '../../kernel/entity';
import { instant, shortText } from '../../kernel/fields';
import { problemLabels } from '../../kernel/kernel-labels';
import { saying } from '../../kernel/validation';
import { reference } from './blocks';
import { contentFields, contentLabels } from './labels';
import { linkedFiles } from './link';
import { translatedRichText } from './rich-text';
import { translatedTitle } from './translated';

/** A tasting, a fair or an open cellar door. */
export const event = defineEntity({
  type: 'event',
  area: 'content',
  policy: 'merge',
  audience: 'office',
  needsProfile: true,
  schema: z
    .object({
      title: translatedTitle,
      content: translatedRichText,
      start: instant,
      end: instant,
      location: shortText.default(''),
      picture: reference,
      hidden: z.boolean().default(false),
      /** It stays on the site and in subscribers' calendars, marked. */
      cancelled: z.boolean().default(false),
    })
    .refine(({ start, end }) => start < end, saying(problemLabels.endNotAfterStart, 'end')),
  together: [['start', 'end']],
  name: contentLabels.event,
  fields: contentFields,
  title: ({ title }) => title.de,
  searchText: ({ title, location }) => [title.de, title.en, location],
  indexes: ({ picture, content }) => ({ uses: [...new Set([picture ?? [], linkedFiles(content)].flat())] }),
});

export type SiteEvent = z.output<typeof event.schema>;
