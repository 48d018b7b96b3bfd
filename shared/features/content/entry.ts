import { z } from 'zod';
import { dayOf, type Day, type Instant } from '../../kernel/dates';
import { defineEntity } from '../../kernel/entity';
import { day, lines, lineUuid, recordId, requiredText, shortText } from '../../kernel/fields';
import { problemLabels } from '../../kernel/kernel-labels';
import { saying } from '../../kernel/validation';
import { reference } from './blocks';
import { contentFields, contentLabels } from './labels';
import { link, linkedFiles } from './link';
import { plainTextOf, translatedRichText } from './rich-text';
import { translatedLine, translatedTitle } from './translated';

const schema = z
  .object({
    title: translatedTitle,
    content: translatedRichText,
    /** The first one leads. */
    media: z.array(recordId).max(50).default([]),
    downloads: reference,
    links: lines(z.object({ uuid: lineUuid, title: translatedLine, link }), 20).default([]),
    tags: z.array(requiredText).max(20).default([]),
    /** Stands above the title, such as "Press". */
    type: shortText.default(''),
    /** The date that it bears. */
    date: day,
    /** It is not shown before this day. */
    publish_date: day.nullable().default(null),
    hidden: z.boolean().default(false),
    /** Whether `start` and `end` count. */
    timeframe: z.boolean().default(false),
    start: day.nullable().default(null),
    end: day.nullable().default(null),
  })
  .refine(
    ({ timeframe, start, end }) => !timeframe || !start || !end || start <= end,
    saying(problemLabels.endBeforeStart, 'end'),
  );

export type Entry = z.output<typeof schema>;
export type EntryState = 'shown' | 'hidden' | 'planned' | 'expired';

/** Both ends of the timeframe count as inside it. */
export function entryState({ hidden, publish_date, timeframe, start, end }: Entry, today: Day): EntryState {
  if (hidden) return 'hidden';
  if (timeframe && end && today > end) return 'expired';
  return [publish_date, timeframe ? start : null].some((from) => from && today < from) ? 'planned' : 'shown';
}

export const isShown = (data: Entry, now: Instant): boolean => entryState(data, dayOf(now)) === 'shown';

/** A news entry. */
export const entry = defineEntity({
  type: 'entry',
  area: 'content',
  policy: 'merge',
  audience: 'office',
  needsProfile: true,
  schema,
  together: [['timeframe', 'start', 'end']],
  name: contentLabels.entry,
  fields: contentFields,
  title: ({ title }) => title.de,
  searchText: ({ title, tags, content }) => [title.de, title.en, ...tags, plainTextOf(content.de)],
  indexes: (data) => ({ uses: [...new Set([...data.media, data.downloads ?? [], linkedFiles(data)].flat())] }),
});
