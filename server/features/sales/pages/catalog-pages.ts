import { offerOf, type Offer } from '@presshaus/shared/features/catalog/offer';
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { isOnSale } from '@presshaus/shared/features/catalog/vat-rates';
import { offersOf } from '@presshaus/shared/features/content/block-views';
import { configOf } from '@presshaus/shared/features/content/site-reader';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { Row } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import { keyInSlug, slugKeyOf, slugOf } from '@presshaus/shared/kernel/slug';
import { Router } from 'express';
import type { Platform } from '../../../platform/platform';
import { redirectTo } from '../../content/site/language';
import { pagesOf } from '../../content/site/page-sender';
import { currentConfig } from '../../settings/settings';
import { CLOSED } from './views';

/** For search engines, in the vocabulary of schema.org. */
function productData({ title, price, soldOut }: Offer, description: string, url: string): object {
  const availability = `https://schema.org/${soldOut ? 'OutOfStock' : 'InStock'}`;
  return {
    '@type': 'Product',
    name: title,
    description,
    offers: { '@type': 'Offer', url, price: (price / 100).toFixed(2), priceCurrency: 'EUR', availability },
  };
}

/** The pages that are the same for every visitor. */
export function catalogPages(platform: Platform): Router {
  const { model } = platform.records;
  const pages = pagesOf(platform);

  const idsByKey = new Map<string, Set<string>>();
  model.watch(product, (row) => {
    const key = row && slugKeyOf(row.id);
    if (key) idsByKey.set(key, (idsByKey.get(key) ?? new Set<string>()).add(row.id));
  });

  /** Should two products ever share a key, the title decides. */
  function productAt(slug: string): Row<Product> | undefined {
    const { shop } = currentConfig(platform);
    const ids = [...(idsByKey.get(keyInSlug(slug)) ?? [])];
    const rows = ids.flatMap((id) => model.get(product, id) ?? []).filter(({ data }) => isOnSale(data, shop));
    return rows.find(({ id, data }) => slugOf(id, data.title) === slug) ?? rows[0];
  }

  return Router()
    .get(shopPaths.shop, (_request, response) => {
      pages.sendShared(response, shopPaths.shop, shopPaths.shop, (reader) => ({
        view: configOf(reader).shop.enabled ? { name: 'shop', offers: offersOf(reader) } : CLOSED,
        editPath: '/shop/products',
      }));
    })
    .get<string, { slug: string }>(shopPaths.product(':slug'), (request, response) => {
      const { id, data } = found(productAt(request.params.slug));
      const slug = slugOf(id, data.title);
      const path = shopPaths.product(slug);
      if (slug !== request.params.slug) return redirectTo(response, path, 301);
      pages.sendShared(response, id, path, (reader) => {
        if (!configOf(reader).shop.enabled) return { view: CLOSED };
        const offer = offerOf(found(reader.get(product, id)), reader.isSoldOut(id));
        return {
          view: { name: 'product', offer, description: data.description },
          summary: offer.subtitle,
          jsonLd: (whole) => productData(offer, data.description, whole(path)),
          editPath: `/shop/products/${id}`,
        };
      });
    });
}
