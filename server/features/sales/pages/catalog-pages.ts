import { product, wineStyles, type Product } from '@presshaus/shared/features/catalog/product';
import { keyInSlug, slugKeyOf, slugOf } from '@presshaus/shared/kernel/slug';
import { isOnSale } from '@presshaus/shared/features/catalog/vat-rates';
import { shippingCountries } from '@presshaus/shared/features/sales/shipping-costs';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { ShopSettings } from '@presshaus/shared/features/settings/config';
import type { Row } from '@presshaus/shared/kernel/entity';
import { found } from '@presshaus/shared/kernel/errors';
import type { Offer } from '@presshaus/storefront/render';
import { Router } from 'express';
import type { Platform } from '../../../platform/platform';
import { currentConfig } from '../../settings/settings';
import type { PageSender } from './page-sender';
import { CLOSED, countriesOf, isSoldOut, offerOf } from './views';

const FEATURED = 4;

const byPosition = ({ data: a }: Row<Product>, { data: b }: Row<Product>): number =>
  a.order - b.order || a.title.localeCompare(b.title, 'de');

/** The first wine of each style, then whatever comes next. */
function featuredOf(offers: readonly Offer[]): Offer[] {
  const inStock = offers.filter(({ soldOut }) => !soldOut);
  const firsts = wineStyles.flatMap((style) => inStock.find(({ wine }) => wine?.style === style) ?? []);
  return [...new Set([...firsts, ...inStock])].slice(0, FEATURED);
}

/** The pages that are the same for every visitor. */
export function catalogPages(platform: Platform, pages: PageSender): Router {
  const { model } = platform.records;
  const shop = (): ShopSettings => currentConfig(platform).shop;

  const idsByKey = new Map<string, Set<string>>();
  model.watch(product, (row) => {
    const key = row && slugKeyOf(row.id);
    if (key) idsByKey.set(key, (idsByKey.get(key) ?? new Set<string>()).add(row.id));
  });

  /** Should two products ever share a key, the title decides. */
  function productAt(slug: string): Row<Product> | undefined {
    const ids = [...(idsByKey.get(keyInSlug(slug)) ?? [])];
    const rows = ids.flatMap((id) => model.get(product, id) ?? []).filter(({ data }) => isOnSale(data, shop()));
    return rows.find(({ id, data }) => slugOf(id, data.title) === slug) ?? rows[0];
  }

  const shownInLists = (): unknown[] => [
    model.all(product),
    ...model.all(product).map(({ id }) => isSoldOut(platform, id)),
  ];

  function offers(): Offer[] {
    const rows = model.all(product).filter(({ data }) => shop().enabled && isOnSale(data, shop()));
    return rows.sort(byPosition).map((row) => offerOf(platform, row));
  }

  return Router()
    .get(shopPaths.home, (_request, response) => {
      pages.sendShared(response, 'home', shownInLists(), () => ({
        name: 'home',
        featured: featuredOf(offers()),
      }));
    })
    .get(shopPaths.shop, (_request, response) => {
      pages.sendShared(response, 'shop', shownInLists(), () =>
        shop().enabled ? { name: 'shop', offers: offers() } : CLOSED,
      );
    })
    .get<string, { slug: string }>(shopPaths.product(':slug'), (request, response) => {
      const row = found(productAt(request.params.slug));
      const slug = slugOf(row.id, row.data.title);
      if (slug !== request.params.slug) {
        // A browser that kept this redirect would go in circles if the title were changed back.
        return response.set('Cache-Control', 'no-cache').redirect(301, shopPaths.product(slug));
      }
      pages.sendShared(response, row.id, [row, isSoldOut(platform, row.id)], () =>
        shop().enabled ? { name: 'product', offer: offerOf(platform, row), description: row.data.description } : CLOSED,
      );
    })
    .get(shopPaths.shipping, (_request, response) => {
      pages.sendShared(response, 'shipping', [], () => ({
        name: 'shipping',
        countries: countriesOf(shippingCountries(shop())),
        groups: shop().shipping.groups,
      }));
    })
    .get(shopPaths.terms, (_request, response) => pages.sendShared(response, 'terms', [], () => ({ name: 'terms' })))
    .get(shopPaths.imprint, (_request, response) =>
      pages.sendShared(response, 'imprint', [], () => ({ name: 'imprint' })),
    );
}
