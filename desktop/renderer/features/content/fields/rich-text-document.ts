import { isSafeLink } from '@presshaus/shared/features/content/link';
import type { Paragraph, RichText, Span } from '@presshaus/shared/features/content/rich-text';
import type { JSONContent } from '@tiptap/react';

const lists = { bullet: 'bulletList', number: 'orderedList' };

function inlineNodes({ text, bold, italic, link }: Span): JSONContent[] {
  const marks = [
    ...(bold ? [{ type: 'bold' }] : []),
    ...(italic ? [{ type: 'italic' }] : []),
    ...(link ? [{ type: 'link', attrs: { href: link } }] : []),
  ];
  const parts = text.split(/(\n)/).filter(Boolean);
  return parts.map((part) => (part === '\n' ? { type: 'hardBreak', marks } : { type: 'text', text: part, marks }));
}

/** What the editor works on. */
export function documentOf(text: RichText): JSONContent {
  const nodes: JSONContent[] = [];
  for (const { kind, spans } of text) {
    const paragraph = { type: 'paragraph', content: spans.flatMap(inlineNodes) };
    if (kind === 'bullet' || kind === 'number') {
      if (nodes.at(-1)?.type !== lists[kind]) nodes.push({ type: lists[kind], content: [] });
      nodes.at(-1)?.content?.push({ type: 'listItem', content: [paragraph] });
    } else if (kind === 'quote') nodes.push({ type: 'blockquote', content: [paragraph] });
    else if (kind === 'text') nodes.push(paragraph);
    else nodes.push({ ...paragraph, type: 'heading', attrs: { level: kind === 'heading' ? 2 : 3 } });
  }
  return { type: 'doc', content: nodes.length > 0 ? nodes : [{ type: 'paragraph' }] };
}

function spanOf({ text = '\n', marks = [] }: JSONContent): Span {
  const has = (type: string): boolean => marks.some((mark) => mark.type === type);
  const link: unknown = marks.find(({ type }) => type === 'link')?.attrs?.href;
  return {
    text,
    ...(has('bold') && { bold: true }),
    ...(has('italic') && { italic: true }),
    ...(typeof link === 'string' && isSafeLink(link) && { link }),
  };
}

const containers: Record<string, Paragraph['kind']> = {
  bulletList: 'bullet',
  orderedList: 'number',
  blockquote: 'quote',
};

function paragraphsOf({ type = '', attrs, content = [] }: JSONContent, kind: Paragraph['kind']): Paragraph[] {
  if (type === 'heading') return [{ kind: attrs?.level === 2 ? 'heading' : 'subheading', spans: content.map(spanOf) }];
  if (type === 'paragraph') return [{ kind, spans: content.map(spanOf) }];
  return content.flatMap((child) => paragraphsOf(child, containers[type] ?? kind));
}

/** What is stored. A list within a list keeps its words and loses its depth. */
export function richTextOf(document: JSONContent): RichText {
  const paragraphs = paragraphsOf(document, 'text');
  return paragraphs.slice(0, paragraphs.findLastIndex(({ spans }) => spans.length > 0) + 1);
}
