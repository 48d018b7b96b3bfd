import { HOME_COUNTRY } from '../../kernel/countries';
import type { Text } from '../../kernel/labels';
import type { Typed } from '../../kernel/numbers';
import type { ShopSettings } from '../settings/config';
import { unsellableLabels } from './labels';
import type { Product } from './product';

type Taxed = Pick<Product, 'vat_groups'>;

/** The rate of the product's first VAT group, or else the default one: the country's if listed, else Austria's. */
export function vatRateOf(product: Taxed, { vat }: ShopSettings, country: string): Typed<number> {
  // A small business charges no VAT, so it needs no groups either.
  if (vat.regime === 'small_business') return { value: 0 };
  const uuid = product.vat_groups[0] ?? vat.default_vat_group;
  if (uuid === '') return { problem: unsellableLabels.noGroup };
  // A group that is gone does not fall back to the default, whose rate may well be the wrong one.
  const group = vat.groups.find((candidate) => candidate.uuid === uuid);
  if (!group) return { problem: unsellableLabels.groupGone };
  const homeRate = group.rates[HOME_COUNTRY];
  if (homeRate === undefined) return { problem: unsellableLabels.noHomeRate(group.title) };
  return { value: group.rates[country] ?? homeRate };
}

/** What staff must put right before the shop offers the product, if anything. */
export function whyNotSellable(product: Taxed, shop: ShopSettings): Text | undefined {
  const rate = vatRateOf(product, shop, HOME_COUNTRY);
  return 'problem' in rate ? rate.problem : undefined;
}

export function isOnSale(product: Product, shop: ShopSettings): boolean {
  return !product.offline && whyNotSellable(product, shop) === undefined;
}
