import { z } from 'zod';
import type { Actor } from '../../kernel/actor';
import { defineCommand } from '../../kernel/command';
import { defineEntity } from '../../kernel/entity';
import { recordId } from '../../kernel/fields';
import { derivedId } from '../../kernel/ids';
import { mayWrite } from '../../kernel/permissions';
import { pageBlocks, reference, usedBy } from './blocks';
import { contentFields, contentLabels, contentValues } from './labels';
import { pagePath } from './page-path';
import { translatedLine, translatedText, translatedTitle } from './translated';

/** What search engines and social networks are told. */
export const seo = z.object({
  title: translatedLine,
  description: translatedText,
  image: reference,
  noindex: z.boolean().default(false),
});
export type Seo = z.output<typeof seo>;

/** The part of a page that visitors see only once it is published. */
export const pageContent = z.object({
  title: translatedTitle,
  path: pagePath,
  blocks: pageBlocks,
  seo: seo.prefault({}),
  /** Marks a starter text, on the site too. */
  needs_review: z.boolean().default(false),
});
export type PageContent = z.output<typeof pageContent>;

export function contentOf({ title, path, blocks, seo, needs_review }: PageContent): PageContent {
  return { title, path, blocks, seo, needs_review };
}

const usesOf = ({ blocks, seo: { image } }: PageContent): string[] => [...usedBy(blocks), ...(image ? [image] : [])];

/** The draft. Its place in the menu holds at once, since it is arranged across pages. */
export const page = defineEntity({
  type: 'page',
  area: 'content',
  policy: 'merge',
  audience: 'office',
  isDraft: true,
  schema: pageContent.extend({
    menu: z.enum(['main', 'footer', 'none']).default('main'),
    order: z.int().default(0),
  }),
  name: contentLabels.page,
  fields: contentFields,
  values: contentValues,
  title: ({ title }) => title.de,
  searchText: ({ title, path }) => [title.de, title.en, path],
  indexes: (data) => ({ uses: usesOf(data) }),
});
export type Page = z.output<typeof page.schema>;

export const liveIdOf = (pageId: string): string => derivedId('live', pageId);

/** What visitors see of a page, for as long as its draft exists. */
export const livePage = defineEntity({
  type: 'live_page',
  area: 'content',
  policy: 'server',
  audience: 'office',
  schema: pageContent.extend({
    page: recordId,
    revision: recordId,
    /** They redirect here. */
    earlier_paths: z.array(z.string()),
  }),
  name: contentLabels.livePage,
  title: ({ title }) => title.de,
  // Its draft is found in its place.
  searchText: () => [],
  indexes: (data) => ({ uses: usesOf(data) }),
});

/** One per publishing. */
export const pageRevision = defineEntity({
  type: 'page_revision',
  area: 'content',
  policy: 'server',
  audience: 'office',
  schema: pageContent.extend({ page: recordId }),
  name: contentLabels.revision,
  title: ({ title }) => title.de,
  summary: ({ path }) => ({ path }),
  indexes: (data) => ({ page: data.page }),
});

/** Writing a draft is for any member; putting it before the public is not. */
const allowed = (actor: Actor): boolean => mayWrite(actor, 'update', page);

export const publishPage = defineCommand({
  name: 'page.publish',
  label: contentLabels.publish,
  subject: page,
  input: z.object({}),
  allowed,
});

export const withdrawPage = defineCommand({
  name: 'page.withdraw',
  label: contentLabels.withdraw,
  subject: page,
  input: z.object({}),
  allowed,
});
