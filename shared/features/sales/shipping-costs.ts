import type { Address } from '../../kernel/address';
import { sum, type Cents } from '../../kernel/money';
import type { Product } from '../catalog/product';
import type { ShippingGroup, ShopSettings } from '../settings/config';

export interface ShippedLine {
  product: Pick<Product, 'shipping_groups' | 'shipping_data'>;
  amount: number;
  /** What the line counts toward free shipping. */
  total: Cents;
}

type Destination = Pick<Address, 'country' | 'zip'>;

const zipOrder = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** People write `A-3400` and `110 00`. */
const bareZip = (zip: string): string => zip.replace(/^[a-z]{1,2}[\s-]+(?=\d{4})|[\s-]/gi, '');

function isInRange(zip: string, { start, end }: { start: string; end: string }): boolean {
  return zipOrder.compare(bareZip(start), bareZip(zip)) <= 0 && zipOrder.compare(bareZip(zip), bareZip(end)) <= 0;
}

function costsOfGroup(group: ShippingGroup, lines: readonly ShippedLine[], to: Destination): Cents | undefined {
  const unitsOf = ({ amount, product }: ShippedLine): number =>
    group.type === 'weight' ? amount * product.shipping_data.weight : amount;
  const units = sum(lines.map(unitsOf));
  const tier = group.tiers.find(({ max }) => max >= units) ?? group.tiers.at(-1);
  const inCountry = tier?.countries[to.country];
  if (!tier || !inCountry) return undefined;

  const range = inCountry.zips.find((candidate) => isInRange(to.zip, candidate));
  const freeFrom = range?.free_from ?? group.free_from[to.country] ?? Infinity;
  if (sum(lines.map((line) => line.total)) >= freeFrom) return 0;
  return (range ?? inCountry).costs * Math.max(1, Math.ceil(units / tier.max));
}

/** Each shipping group is paid on its own. Undefined if any of the goods cannot be sent there. */
export function shippingCosts(
  { shipping }: ShopSettings,
  lines: readonly ShippedLine[],
  to: Destination,
): Cents | undefined {
  if (lines.length > 0 && !shipping.countries.some(({ code }) => code === to.country)) return undefined;
  const groupOf = ({ product }: ShippedLine): string => product.shipping_groups[0] ?? shipping.default_shipping_group;

  const costs = [...new Set(lines.map(groupOf))].map((uuid) => {
    const group = shipping.groups.find((candidate) => candidate.uuid === uuid);
    const own = lines.filter((line) => groupOf(line) === uuid);
    return group && costsOfGroup(group, own, to);
  });
  return costs.every((part) => part !== undefined) ? sum(costs) : undefined;
}

/** The countries that are switched on and have a cost, in the order of the settings. */
export function shippingCountries({ shipping }: ShopSettings): string[] {
  const tiers = shipping.groups.flatMap((group) => group.tiers);
  const codes = shipping.countries.toSorted((a, b) => a.order - b.order).map(({ code }) => code);
  return [...new Set(codes)].filter((code) => tiers.some((tier) => code in tier.countries));
}
