import type { Paragraph, RichText as Content, Span } from '@presshaus/shared/features/content/rich-text';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { useSite } from './site-context';

function Spans({ spans }: { spans: Span[] }): ReactNode {
  const { to } = useSite();
  return spans.map(({ text, bold, italic, link }, index) => {
    let node: ReactNode = text;
    if (italic) node = <em>{node}</em>;
    if (bold) node = <strong>{node}</strong>;
    return <Fragment key={index}>{link ? <a href={to(link)}>{node}</a> : node}</Fragment>;
  });
}

const tags = { text: 'p', quote: 'blockquote', heading: 'h2', subheading: 'h3', bullet: 'ul', number: 'ol' } as const;

const isItem = ({ kind }: Paragraph): boolean => kind === 'bullet' || kind === 'number';

export function RichText({ content }: { content: Content }): ReactElement {
  const runs: [Paragraph, ...Paragraph[]][] = [];
  for (const paragraph of content.filter(({ spans }) => spans.length > 0)) {
    const run = runs.at(-1);
    if (isItem(paragraph) && run?.[0].kind === paragraph.kind) run.push(paragraph);
    else runs.push([paragraph]);
  }
  return (
    <div className="rich">
      {runs.map((run, index) => {
        const Tag = tags[run[0].kind];
        const Part = isItem(run[0]) ? 'li' : Fragment;
        return (
          <Tag key={index}>
            {run.map(({ spans }, at) => (
              <Part key={at}>
                <Spans spans={spans} />
              </Part>
            ))}
          </Tag>
        );
      })}
    </div>
  );
}
