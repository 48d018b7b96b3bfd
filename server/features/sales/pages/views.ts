import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { slugOf } from '@presshaus/shared/kernel/slug';
import { checkoutLabels, shopPageLabels } from '@presshaus/shared/features/sales/labels';
import type { Quote } from '@presshaus/shared/features/sales/quote';
import { addressLines, type Address } from '@presshaus/shared/kernel/address';
import { countryName } from '@presshaus/shared/kernel/countries';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { AddressLines, Basket, Country, Offer, View } from '@presshaus/storefront/render';
import type { Platform } from '../../../platform/platform';
import { stockOf } from '../../catalog/stock';
import { SITE_LANGUAGE } from './page-sender';

export const CLOSED: View = { name: 'notice', title: shopPageLabels.closed, message: checkoutLabels.closed };

export const isSoldOut = (platform: Platform, id: string): boolean => stockOf(platform).available(id) < 1;

export function offerOf(platform: Platform, { id, data: { title, subtitle, price, wine } }: Row<Product>): Offer {
  return { id, slug: slugOf(id, title), title, subtitle, price, wine, soldOut: isSoldOut(platform, id) };
}

export function basketOf(platform: Platform, quote: Quote): Basket {
  const onSale = quote.items.filter(({ price }) => price !== null);
  const rows = onSale.flatMap(({ item }) => platform.records.model.get(product, item) ?? []);
  return { quote, offers: Object.fromEntries(rows.map((row) => [row.id, offerOf(platform, row)])) };
}

export function countriesOf(codes: readonly string[]): Country[] {
  return [...new Set(codes)].map((code) => ({ code, name: countryName(code, SITE_LANGUAGE) }));
}

export function addressLinesOf(shipping: Address, invoice: Address): AddressLines {
  return {
    shipping: addressLines(shipping, SITE_LANGUAGE),
    invoice: [...addressLines(invoice, SITE_LANGUAGE), invoice.uid].filter(Boolean),
  };
}
