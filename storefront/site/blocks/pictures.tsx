import type { BlockContents, Link } from '@presshaus/shared/features/content/views';
import type { ReactElement, ReactNode } from 'react';
import { Picture } from '../../ui/picture';
import { RichText } from '../../ui/rich-text';
import { useSite } from '../../ui/site-context';
import { Vineyard } from '../vineyard';

export function ButtonLink({ link }: { link: Link | undefined }): ReactNode {
  const { to } = useSite();
  return (
    link && (
      <a className="button" href={to(link.href)}>
        {link.label}
      </a>
    )
  );
}

/** At the top of a page it carries the page's heading. Without a picture it shows a drawn vineyard. */
export function Hero(block: BlockContents['hero'] & { title: string; isFirst: boolean }): ReactElement {
  const { picture, title, text, button, isFirst } = block;
  const Heading = isFirst ? 'h1' : 'h2';
  return (
    <div className={picture ? 'hero pictured' : 'hero drawn'}>
      {picture ? <Picture picture={picture} sizes="100vw" eager={isFirst} /> : <Vineyard />}
      <div className="wrap">
        {title && <Heading>{title}</Heading>}
        {text && <p className="lead typed">{text}</p>}
        <ButtonLink link={button} />
      </div>
    </div>
  );
}

/** An upright photo at the page's whole width would fill several screens. */
const TALLEST_REM = 50;

/** With a text, the picture stands beside it; alone, it takes the whole width. */
export function PictureBlock(block: BlockContents['picture'] & { title: string; eager: boolean }): ReactElement {
  const { picture, caption, side, title, content, button, eager } = block;
  const hasText = content.length > 0 || button !== undefined;
  const heading = title && <h2>{title}</h2>;
  return (
    <div className="wrap" data-beside={hasText && picture ? side : undefined}>
      {!hasText && heading}
      {picture && (
        <figure style={{ maxWidth: `${Math.round((TALLEST_REM * picture.width) / picture.height)}rem` }}>
          <Picture picture={picture} sizes={`(min-width: 48rem) ${hasText ? 50 : 90}vw, 100vw`} eager={eager} />
          {caption && <figcaption>{caption}</figcaption>}
        </figure>
      )}
      {hasText && (
        <div className="stacked">
          {heading}
          <RichText content={content} />
          <ButtonLink link={button} />
        </div>
      )}
    </div>
  );
}
