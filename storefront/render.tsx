import { renderToStaticMarkup, renderToString } from 'react-dom/server';
import { App, headingOf } from './app';
import { PAGE_DATA_ID, type Page } from './page';
import { siteName } from './site/layout';

export type { AddressLines, Basket, Country, FormState, Offer, Page, View } from './page';

/** The addresses of the built files. Without them a page still works, unstyled. */
export interface Assets {
  scripts: string[];
  styles: string[];
  fonts: string[];
}

const GRAPES = `<path d="M7 10h0M16 10h0M25 10h0M11.5 18h0M20.5 18h0M16 26h0" stroke="#6d1f31" stroke-width="8.5" stroke-linecap="round"/>`;
const ICON = `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${GRAPES}</svg>`)}`;

export function renderPage(page: Page, assets: Assets): string {
  const { site, view } = page;
  const title = [headingOf(view, site.language), siteName(site)].filter(Boolean).join(' · ');
  // With no `<` left, no text can end the block or open a comment in it.
  const data = JSON.stringify(page).replaceAll('<', '\\u003c');

  const html = renderToStaticMarkup(
    <html lang={site.language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        {site.demo && <meta name="robots" content="noindex" />}
        <link rel="icon" href={ICON} />
        {assets.fonts.map((href) => (
          <link key={href} rel="preload" as="font" type="font/woff2" href={href} crossOrigin="" />
        ))}
        {assets.styles.map((href) => (
          <link key={href} rel="stylesheet" href={href} />
        ))}
        {assets.scripts.map((src) => (
          <script key={src} type="module" src={src} />
        ))}
      </head>
      <body>
        <div id="root" dangerouslySetInnerHTML={{ __html: renderToString(<App {...page} />) }} />
        <script id={PAGE_DATA_ID} type="application/json" dangerouslySetInnerHTML={{ __html: data }} />
      </body>
    </html>,
  );
  return `<!doctype html>${html}`;
}
