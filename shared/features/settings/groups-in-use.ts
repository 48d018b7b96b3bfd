import type { Text } from '../../kernel/labels';
import type { Catalog } from '../catalog/catalog';
import type { ShopSettings } from './config';
import { settingsLabels } from './labels';

const NAMED = 5;

type Kind = 'vat' | 'shipping';

/** Why a group must stay: the products that name it, or that fall back to it. */
export function whyGroupStays(
  catalog: Catalog,
  shop: ShopSettings,
  kind: Kind,
  { uuid, title }: { uuid: string; title: string },
): Text | undefined {
  const standard = kind === 'vat' ? shop.vat.default_vat_group : shop.shipping.default_shipping_group;
  const titles = catalog.products
    .filter(({ data }) => data.type === 'product' && (data[`${kind}_groups`][0] ?? standard) === uuid)
    .map(({ data }) => data.title);
  if (titles.length === 0) return undefined;
  return settingsLabels.groupInUse(title, titles.slice(0, NAMED).join(', '), Math.max(0, titles.length - NAMED));
}

/** Names the first VAT or shipping group that a change of the settings takes away from products. */
export function whyGroupsStay(catalog: Catalog, before: ShopSettings, after: ShopSettings): Text | undefined {
  return (['vat', 'shipping'] as const).flatMap((kind) => {
    const removed = before[kind].groups.filter(({ uuid }) => !after[kind].groups.some((kept) => kept.uuid === uuid));
    const standard = kind === 'vat' ? after.vat.default_vat_group : after.shipping.default_shipping_group;
    const hasNewDefault = after[kind].groups.some(({ uuid }) => uuid === standard);
    return removed.flatMap((group) => whyGroupStays(catalog, hasNewDefault ? after : before, kind, group) ?? []);
  })[0];
}
