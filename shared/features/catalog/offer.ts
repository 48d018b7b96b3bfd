import type { Row } from '../../kernel/entity';
import { slugOf } from '../../kernel/slug';
import type { ShopSettings } from '../settings/config';
import type { Product } from './product';
import { wineStyles } from './wine';
import { isOnSale } from './vat-rates';

/** A product as the storefront shows it. */
export interface Offer extends Pick<Product, 'title' | 'subtitle' | 'price' | 'wine'> {
  id: string;
  slug: string;
  soldOut: boolean;
}

const FEATURED = 4;

export function offerOf({ id, data: { title, subtitle, price, wine } }: Row<Product>, soldOut: boolean): Offer {
  return { id, slug: slugOf(id, title), title, subtitle, price, wine, soldOut };
}

/** In the shop's order. */
export function productsOnSale(all: readonly Row<Product>[], shop: ShopSettings): Row<Product>[] {
  return all
    .filter(({ data }) => shop.enabled && isOnSale(data, shop))
    .sort(({ data: a }, { data: b }) => a.order - b.order || a.title.localeCompare(b.title, 'de'));
}

/** The first wine of each style, then whatever comes next. */
export function featuredOf(offers: readonly Offer[]): Offer[] {
  const inStock = offers.filter(({ soldOut }) => !soldOut);
  const firsts = wineStyles.flatMap((style) => inStock.find(({ wine }) => wine?.style === style) ?? []);
  return [...new Set([...firsts, ...inStock])].slice(0, FEATURED);
}
