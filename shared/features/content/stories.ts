import { dayOf, formatDay, formatInstant, timeOf } from '../../kernel/dates';
import type { Row } from '../../kernel/entity';
import { slugOf } from '../../kernel/slug';
import { entry, isShown, type Entry } from './entry';
import { event, type SiteEvent } from './event';
import { fileLinks } from './file-views';
import { plainTextOf, type RichText } from './rich-text';
import { sitePaths } from './site-paths';
import { sitePicture, type SiteReader } from './site-reader';
import { inLanguage } from './translated';
import type { Story, Teaser } from './views';

/** A preview has no stored record yet. */
type Shape<Data> = Pick<Row<Data>, 'id' | 'data'>;

const SUMMARY_LENGTH = 180;

/** The first paragraph, cut at a word. */
export function summaryOf(content: RichText): string {
  const first = content.find(({ kind, spans }) => kind === 'text' && spans.length > 0);
  const words = plainTextOf(first ? [first] : []).replace(/\s+/g, ' ');
  return words.length <= SUMMARY_LENGTH ? words : `${words.slice(0, SUMMARY_LENGTH).replace(/ \S*$/, '')} …`;
}

export const storySlug = ({ id, data }: Shape<Entry | SiteEvent>): string => slugOf(id, data.title.de);

/** The latest first. */
export function shownEntries(reader: SiteReader): Row<Entry>[] {
  const now = reader.now();
  return reader
    .all(entry)
    .filter(({ data }) => isShown(data, now))
    .sort((a, b) => (b.data.date + b.created.at).localeCompare(a.data.date + a.created.at));
}

/** The earliest first, past ones too. */
export function shownEvents(reader: SiteReader): Row<SiteEvent>[] {
  return reader
    .all(event)
    .filter(({ data }) => !data.hidden)
    .sort((a, b) => a.data.start.localeCompare(b.data.start));
}

export function entryStory(reader: SiteReader, row: Shape<Entry>): Story {
  const { language } = reader;
  const { title, date, type, media, downloads, links } = row.data;
  const content = inLanguage(row.data.content, language);
  const [picture, ...morePictures] = media.flatMap((id) => sitePicture(reader, id) ?? []);
  return {
    href: sitePaths.entry(storySlug(row)),
    title: inLanguage(title, language),
    summary: summaryOf(content),
    when: formatDay(date),
    dateTime: date,
    note: type,
    cancelled: false,
    content,
    picture,
    morePictures,
    files: fileLinks(reader, downloads),
    links: links
      .filter(({ link }) => link !== '')
      .map((each) => ({ label: inLanguage(each.title, language) || each.link, href: each.link })),
  };
}

export function eventStory(reader: SiteReader, row: Shape<SiteEvent>): Story {
  const { title, start, end, location, picture, cancelled } = row.data;
  const content = inLanguage(row.data.content, reader.language);
  return {
    href: sitePaths.event(storySlug(row)),
    title: inLanguage(title, reader.language),
    summary: summaryOf(content),
    when: `${formatInstant(start)} – ${dayOf(start) === dayOf(end) ? timeOf(end) : formatInstant(end)}`,
    dateTime: start,
    note: location,
    cancelled,
    content,
    picture: sitePicture(reader, picture),
    morePictures: [],
    files: [],
    links: [],
  };
}

export const teaserOf = ({ content, morePictures, files, links, ...teaser }: Story): Teaser => teaser;
