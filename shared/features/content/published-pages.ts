import type { Instant } from '../../kernel/dates';
import { liveIdOf, livePage, page, type Page, type PageContent } from './page';
import { pathKey } from './page-path';
import type { SiteReader } from './site-reader';
import { starterPages } from './starter-pages';

export interface PublishedPage extends Pick<Page, 'menu' | 'order'> {
  /** Both are undefined for a starter page. */
  id: string | undefined;
  changed: Instant | undefined;
  content: PageContent;
}

/**
 * In the order of the menus, one per address. Publishing refuses an address that is taken, so two can only meet when
 * a deleted page is brought back; then the later publication stands.
 */
export function publishedPages(reader: Pick<SiteReader, 'get' | 'all'>): PublishedPage[] {
  const own = reader.all(livePage).toSorted((a, b) => a.updated.at.localeCompare(b.updated.at));
  const byPath = new Map<string, PublishedPage>();
  const taken = new Set<string>();
  for (const { data, updated } of own) {
    const draft = reader.get(page, data.page)?.data;
    if (!draft) continue;
    const { menu, order } = draft;
    byPath.set(pathKey(data.path), { id: data.page, changed: updated.at, content: data, menu, order });
    for (const path of [data.path, ...data.earlier_paths]) taken.add(pathKey(path));
  }
  const starters = starterPages
    .filter(({ path }) => !taken.has(pathKey(path)) || (path === '/' && !byPath.has(path)))
    .map((content) => ({ id: undefined, changed: undefined, content, menu: content.menu, order: content.order }));
  return [...byPath.values(), ...starters].sort(
    (a, b) => a.order - b.order || a.content.title.de.localeCompare(b.content.title.de, 'de'),
  );
}

export function pageAt(pages: readonly PublishedPage[], path: string): PublishedPage | undefined {
  return pages.find(({ content }) => pathKey(content.path) === pathKey(path));
}

/** The present address of the page that was last published at this one. */
export function movedTo(reader: Pick<SiteReader, 'get' | 'all'>, path: string): string | undefined {
  const candidates = publishedPages(reader).flatMap(({ id }) => (id ? (reader.get(livePage, liveIdOf(id)) ?? []) : []));
  return candidates
    .filter(({ data }) => data.earlier_paths.some((earlier) => pathKey(earlier) === pathKey(path)))
    .sort((a, b) => b.updated.at.localeCompare(a.updated.at))[0]?.data.path;
}
