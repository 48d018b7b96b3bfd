import type { Platform } from '../../platform/platform';
import { installCatalogReads } from './catalog-reads';
import { installCatalogWrites } from './catalog-writes';
import { installELabels } from './e-labels';
import { priceRecorderOf } from './price-recorder';
import { installWinePdfs } from './wine-pdfs';

export function installCatalog(platform: Platform): void {
  installCatalogReads(platform);
  installCatalogWrites(platform);
  installELabels(platform);
  installWinePdfs(platform);
  const prices = priceRecorderOf(platform);
  platform.openSteps.push(() => prices.start());
}
