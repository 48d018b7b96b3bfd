import { catalogOf } from '@presshaus/shared/features/catalog/catalog';
import { listingsOf } from '@presshaus/shared/features/catalog/offer';
import { groupLink } from '@presshaus/shared/features/catalog/product-view';
import { publishedPages } from '@presshaus/shared/features/content/published-pages';
import { pathIn, sitePaths } from '@presshaus/shared/features/content/site-paths';
import { configOf, settingsOf, type SiteReader } from '@presshaus/shared/features/content/site-reader';
import { shownEntries, shownEvents, storySlug } from '@presshaus/shared/features/content/stories';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { Instant } from '@presshaus/shared/kernel/dates';
import { languages, type Language } from '@presshaus/shared/kernel/labels';
import { slugOf } from '@presshaus/shared/kernel/slug';
import { Router } from 'express';
import type { Platform } from '../../../platform/platform';
import { originOf, seoOfRoute } from './head';
import { siteReader } from './reader';

interface Address {
  path: string;
  changed?: Instant | undefined;
}

function indexedAddresses(reader: SiteReader): Address[] {
  const others: (Address & { id: string })[] = [
    ...(configOf(reader).shop.enabled ? [{ id: shopPaths.shop, path: shopPaths.shop }] : []),
    ...catalogOf(reader).groups.flatMap((row) =>
      row.data.offline || !configOf(reader).shop.enabled ? [] : { id: row.id, path: groupLink(row, 'de').href },
    ),
    ...listingsOf(reader).flatMap(({ choices }) =>
      choices.map(({ id, data }) => ({ id, path: shopPaths.product(slugOf(id, data.title)) })),
    ),
    ...shownEntries(reader).map((row) => ({ ...row, path: sitePaths.entry(storySlug(row)), changed: row.updated.at })),
    ...shownEvents(reader).map((row) => ({ ...row, path: sitePaths.event(storySlug(row)), changed: row.updated.at })),
  ];
  return [
    ...publishedPages(reader).flatMap(({ content, changed }) => (content.seo.noindex ? [] : { ...content, changed })),
    ...others.filter(({ id }) => !seoOfRoute(reader, id)?.noindex),
  ];
}

/** Origins and paths hold only letters, digits and `:/.-[]`, so nothing here needs escaping. */
function sitemap(reader: SiteReader, origin: string): string {
  const offered: readonly Language[] = settingsOf(reader).english ? languages : ['de'];
  const urls = indexedAddresses(reader).flatMap(({ path, changed }) => {
    const alternates = offered.map(
      (each) => `<xhtml:link rel="alternate" hreflang="${each}" href="${origin}${pathIn(each, path)}"/>`,
    );
    const details = (changed ? `<lastmod>${changed}</lastmod>` : '') + (offered.length > 1 ? alternates.join('') : '');
    return offered.map((each) => `<url><loc>${origin}${pathIn(each, path)}</loc>${details}</url>`);
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...urls,
    '</urlset>\n',
  ].join('\n');
}

export function crawlerFiles(platform: Platform): Router {
  return Router()
    .get('/robots.txt', (request, response) => {
      const personal = languages.flatMap((each) => [
        `${pathIn(each, shopPaths.cart)}$`,
        pathIn(each, shopPaths.checkout),
      ]);
      const closed = configOf(siteReader(platform, 'de')).demo
        ? ['Disallow: /']
        : ['Allow: /api/v0/download/', ...['/api/', ...personal].map((path) => `Disallow: ${path}`)];
      const lines = ['User-agent: *', ...closed, `Sitemap: ${originOf(platform, request)}/sitemap.xml`, ''];
      response.type('text').send(lines.join('\n'));
    })
    .get('/sitemap.xml', (request, response) => {
      response.type('xml').send(sitemap(siteReader(platform, 'de'), originOf(platform, request)));
    });
}
