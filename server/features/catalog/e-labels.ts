import { eLabel, eLabelId } from '@presshaus/shared/features/catalog/e-label';
import { product } from '@presshaus/shared/features/catalog/product';
import { eLabelKeyOf } from '@presshaus/shared/features/catalog/wine-paths';
import { languages, type Language } from '@presshaus/shared/kernel/labels';
import type { Request, Response } from 'express';
import { perPlatform } from '../../platform/per-platform';
import type { Platform } from '../../platform/platform';
import { currentConfig } from '../settings/settings';
import { DerivedRecords } from './derived-records';
import { eLabelPage, unknownLabelPage } from './e-label-page';

export const eLabelsOf = perPlatform((platform) => new DerivedRecords(platform, eLabel));

/** A phone in any language but German is better served in English. */
function languageOf(request: Request): Language {
  const [preferred = '*'] = request.acceptsLanguages();
  return /^(de\b|\*)/i.test(preferred) ? 'de' : 'en';
}

export function installELabels(platform: Platform): void {
  const labels = eLabelsOf(platform);
  platform.openSteps.push(() => {
    platform.records.model.watch(product, (row) => {
      if (!row?.data.wine) return;
      labels.set(eLabelId(eLabelKeyOf(row.id)), { product: row.id, title: row.data.title, wine: row.data.wine });
    });
    return labels.saved();
  });

  const answer = (request: Request<{ key: string }>, response: Response, chosen?: Language): void => {
    const key = request.params.key.toLowerCase();
    const [label, language] = [labels.get(eLabelId(key)), chosen ?? languageOf(request)];
    response
      .set('Content-Security-Policy', "default-src 'none'; style-src 'unsafe-inline'; img-src data:")
      .set('Cache-Control', 'no-cache')
      .vary('Accept-Language')
      .status(label ? 200 : 404)
      .send(label ? eLabelPage(label, currentConfig(platform), language) : unknownLabelPage(language));
  };

  // Early, so that neither maintenance nor anything else of the website comes between a bottle and its label.
  const { early } = platform.routes;
  early.get('/e/:key', (request, response) => answer(request, response));
  early.get('/en/e/:key', (request, response) => answer(request, response, 'en'));
  for (const language of languages)
    early.get<string, { key: string }>(`/e/:key/${language}`, (request, response) =>
      answer(request, response, language),
    );
}
