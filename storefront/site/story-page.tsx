import type { ReactElement } from 'react';
import type { Views } from '../page';
import { Picture } from '../ui/picture';
import { RichText } from '../ui/rich-text';
import { useSite } from '../ui/site-context';
import { Gallery } from './blocks/gallery';
import { FileList, TeaserLine } from './blocks/lists';
import { blockLabels } from './labels';

/** A news entry or an event. */
export function StoryPage(story: Views['story']): ReactElement {
  const { say, to } = useSite();
  const { title, picture, content, morePictures, files, links, calendarFile } = story;
  return (
    <article className="wrap page story">
      <TeaserLine {...story} />
      <h1>{title}</h1>
      {picture && <Picture picture={picture} sizes="(min-width: 52rem) 50rem, 100vw" eager />}
      <RichText content={content} />
      {morePictures.length > 0 && <Gallery pictures={morePictures.map((each) => ({ ...each, caption: '' }))} />}
      {files.length > 0 && <FileList files={files} />}
      {links.map(({ label, href }, index) => (
        <a key={index} href={to(href)}>
          {label}
        </a>
      ))}
      {calendarFile && (
        <a className="button" href={calendarFile}>
          {say(blockLabels.addToCalendar)}
        </a>
      )}
    </article>
  );
}
