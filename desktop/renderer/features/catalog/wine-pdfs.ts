import { sheetPages } from '@presshaus/shared/features/catalog/pdf/data-sheet';
import { leafletOf } from '@presshaus/shared/features/catalog/pdf/leaflet';
import { priceListOf } from '@presshaus/shared/features/catalog/pdf/price-list';
import type { Language } from '@presshaus/shared/kernel/labels';
import { useCallback } from 'react';
import { serverUrl } from '../../data/server';
import { useSiteSettings } from '../content/use-site';
import { makePdf } from '../make-pdf';
import { useConfig } from '../settings/use-config';
import { useShelf } from './online-state';

export type MakeIn = (language: Language) => Promise<Uint8Array<ArrayBuffer>>;

/** Where the public reaches the site. */
export const useOrigin = (): string => useSiteSettings().domain || serverUrl;

export function usePriceList(): MakeIn {
  const [config, shelf] = [useConfig(), useShelf()];
  return useCallback(
    (language) => {
      const leaflet = leafletOf(config, language, shelf.today);
      return makePdf('priceListPdf', leaflet, priceListOf(shelf, leaflet));
    },
    [config, shelf],
  );
}

/** Staff also get that of a hidden wine, which they may want to send out before it is on sale. */
export function useDataSheet(id: string): MakeIn {
  const [config, { catalog, today }, origin] = [useConfig(), useShelf(), useOrigin()];
  return useCallback(
    (language) => {
      const [own, variants] = [catalog.get(id), catalog.variantsOf(id)];
      const rows = variants.length > 0 || !own ? variants : [own];
      const leaflet = leafletOf(config, language, today);
      return makePdf('dataSheetPdf', leaflet, own?.data.title ?? '', sheetPages(rows, origin, language));
    },
    [config, catalog, today, origin, id],
  );
}
