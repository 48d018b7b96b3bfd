import { offerOf } from '@presshaus/shared/features/catalog/offer';
import { product } from '@presshaus/shared/features/catalog/product';
import { checkoutLabels, shopPageLabels } from '@presshaus/shared/features/sales/labels';
import type { Quote } from '@presshaus/shared/features/sales/quote';
import { addressLines, type Address } from '@presshaus/shared/kernel/address';
import type { Language } from '@presshaus/shared/kernel/labels';
import type { AddressLines, Basket, View } from '@presshaus/storefront/render';
import type { Platform } from '../../../platform/platform';
import { stockOf } from '../../catalog/stock';

export const CLOSED: View = { name: 'notice', title: shopPageLabels.closed, message: checkoutLabels.closed };

export function basketOf(platform: Platform, quote: Quote): Basket {
  const onSale = quote.items.filter(({ price }) => price !== null);
  const rows = onSale.flatMap(({ item }) => platform.records.model.get(product, item) ?? []);
  const offers = rows.map((row) => [row.id, offerOf(row, stockOf(platform).available(row.id) < 1)] as const);
  return { quote, offers: Object.fromEntries(offers) };
}

export function addressLinesOf(shipping: Address, invoice: Address, language: Language): AddressLines {
  return {
    shipping: addressLines(shipping, language),
    invoice: [...addressLines(invoice, language), invoice.uid].filter(Boolean),
  };
}
