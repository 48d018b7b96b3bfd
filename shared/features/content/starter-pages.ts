import type { Text } from '../../kernel/labels';
import { shopPaths } from '../sales/shop-paths';
import { page, type Page } from './page';
import type { RichText } from './rich-text';
import { sitePaths } from './site-paths';
import { disclaimerSections, imprintSections, starterTexts as texts, termsSections } from './starter-texts';

export interface Section {
  title: Text;
  body: Text;
}

export function sectionsAsText(sections: readonly Section[], language: keyof Text): RichText {
  return sections.flatMap(({ title, body }) => [
    { kind: 'heading', spans: [{ text: title[language] }] },
    { kind: 'text', spans: [{ text: body[language] }] },
  ]);
}

function textBlock(sections: Record<string, Section>): object {
  const all = Object.values(sections);
  return { type: 'text', content: { de: sectionsAsText(all, 'de'), en: sectionsAsText(all, 'en') } };
}

function starter(path: string, title: Text, blocks: object[], fields: Partial<Page>): Page {
  const numbered = blocks.map((block, index) => ({ ...block, uuid: `starter-${index}` }));
  return page.schema.parse({ path, title, blocks: numbered, menu: 'footer', needs_review: true, ...fields });
}

/** A shop must have these. Each stands in until a page of the business's own is published at its address. */
export const starterPages: readonly Page[] = [
  starter(
    sitePaths.home,
    texts.home,
    [
      { type: 'hero', text: texts.lead, button: texts.toShop, link: shopPaths.shop },
      { type: 'products', title: texts.featured },
    ],
    { menu: 'none', needs_review: false },
  ),
  starter(shopPaths.shipping, texts.shipping, [{ type: 'shipping' }], { order: 110, needs_review: false }),
  starter(shopPaths.terms, texts.terms, [textBlock(termsSections)], { order: 120 }),
  starter(sitePaths.privacy, texts.privacy, [{ type: 'privacy' }], { order: 130 }),
  starter(shopPaths.imprint, texts.imprint, [{ type: 'business', title: texts.owner }, textBlock(imprintSections)], {
    order: 140,
  }),
  starter(sitePaths.disclaimer, texts.disclaimer, [textBlock(disclaimerSections)], { order: 150 }),
];
