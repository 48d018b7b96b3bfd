import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '@presshaus/shared/kernel/labels';
import { renderPage, type Assets, type Page, type View } from '@presshaus/storefront/render';
import type { Response } from 'express';
import type { Platform } from '../../../platform/platform';
import { currentConfig } from '../../settings/settings';

export const SITE_LANGUAGE: Language = 'de';

interface ManifestEntry {
  file: string;
  isEntry?: boolean;
  css?: string[];
  assets?: string[];
}

function readAssets(folder: string): Assets {
  const path = join(folder, 'manifest.json');
  const manifest = existsSync(path) ? (JSON.parse(readFileSync(path, 'utf8')) as Record<string, ManifestEntry>) : {};
  const entries = Object.values(manifest).filter((entry) => entry.isEntry);
  const addresses = (filesOf: (entry: ManifestEntry) => string[] | undefined): string[] =>
    entries.flatMap((entry) => filesOf(entry) ?? []).map((file) => `/${file}`);
  return {
    scripts: addresses(({ file }) => [file]),
    styles: addresses(({ css }) => css),
    fonts: addresses(({ assets }) => assets?.filter((file) => file.includes('-latin-wght-'))),
  };
}

/** Turns views into answers. */
export class PageSender {
  private readonly assets: Assets;
  private readonly cache = new Map<string, { shown: readonly unknown[]; html: Buffer }>();

  constructor(
    private readonly platform: Platform,
    buildFolder: string,
  ) {
    this.assets = readAssets(buildFolder);
  }

  /**
   * A page that is the same for everyone. It is rendered again only when the settings or one of the things in `shown`
   * have changed, which are compared by identity. `key` must not come from the request, or the cache would have no end.
   */
  sendShared(response: Response, key: string, shown: readonly unknown[], viewOf: () => View): void {
    const now = [currentConfig(this.platform), ...shown];
    let entry = this.cache.get(key);
    if (entry?.shown.length !== now.length || entry.shown.some((value, index) => value !== now[index])) {
      entry = { shown: now, html: Buffer.from(renderPage(this.pageOf(viewOf()), this.assets)) };
      this.cache.set(key, entry);
    }
    response.set('Cache-Control', 'no-cache').type('html').send(entry.html);
  }

  /** A page for one visitor. The storefront's script asks for it as data, to update what is on screen. */
  send(response: Response, view: View, status = 200): void {
    const page = this.pageOf(view);
    response.status(status).set('Cache-Control', 'no-store').vary('Accept');
    if (response.req.accepts('html', 'json') === 'json') response.json(page);
    else response.type('html').send(renderPage(page, this.assets));
  }

  private pageOf(view: View): Page {
    const { demo, shop } = currentConfig(this.platform);
    const { iban, bic, ...seller } = shop.info;
    const vat_type = shop.vat.regime === 'small_business' ? 'none' : shop.vat.vat_type;
    return { site: { language: SITE_LANGUAGE, seller, vat_type, demo }, view };
  }
}
