import { offerOf } from '@presshaus/shared/features/catalog/offer';
import { catalogOf } from '@presshaus/shared/features/catalog/catalog';
import { checkoutLabels, shopPageLabels } from '@presshaus/shared/features/sales/labels';
import type { Quote } from '@presshaus/shared/features/sales/quote';
import { addressLines, type Address } from '@presshaus/shared/kernel/address';
import type { Language } from '@presshaus/shared/kernel/labels';
import type { AddressLines, Basket, View } from '@presshaus/storefront/render';
import type { Platform } from '../../../platform/platform';
import { siteReader } from '../../content/site/reader';

export const CLOSED: View = { name: 'notice', title: shopPageLabels.closed, message: checkoutLabels.closed };

/** The cart shows only what of an offer is the same in both languages. */
export function basketOf(platform: Platform, quote: Quote): Basket {
  const reader = siteReader(platform, 'de');
  const onSale = quote.items.filter(({ price }) => price !== null).flatMap((line) => [line, ...line.set]);
  const rows = onSale.flatMap(({ item }) => catalogOf(reader).get(item) ?? []);
  return { quote, offers: Object.fromEntries(rows.map((row) => [row.id, offerOf(reader, row)])) };
}

export function addressLinesOf(shipping: Address, invoice: Address, language: Language): AddressLines {
  return {
    shipping: addressLines(shipping, language),
    invoice: [...addressLines(invoice, language), invoice.uid].filter(Boolean),
  };
}
