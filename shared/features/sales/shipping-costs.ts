import type { Address } from '../../kernel/address';
import { sum, type Cents } from '../../kernel/money';
import type { Product } from '../catalog/product';
import type { ShippingGroup, ShopSettings } from '../settings/config';
import { isInRange } from '../settings/zip-ranges';

export interface ShippedLine {
  product: Pick<Product, 'shipping_groups' | 'shipping_data' | 'slots'>;
  amount: number;
  /** What the line counts toward free shipping. */
  total: Cents;
}

/** What the goods of one shipping group cost to send. */
export interface Consignment extends Pick<ShippingGroup, 'title' | 'type'> {
  units: number;
  /** The tier's `max`, and how often the tier is paid. */
  tier: number;
  parcels: number;
  costs: Cents;
  /** What its lines lack to be sent free: 0 once they are, and null without a threshold. */
  lacking: Cents | null;
}

type Destination = Pick<Address, 'country' | 'zip'>;

/** A mixed carton is no unit: its bottles are. */
const isUnit = ({ product }: ShippedLine): boolean => product.slots === null;

function consignmentOf(group: ShippingGroup, lines: readonly ShippedLine[], to: Destination): Consignment | undefined {
  const unitsOf = ({ amount, product }: ShippedLine): number =>
    group.type === 'weight' ? amount * product.shipping_data.weight : amount;
  const units = sum(lines.filter(isUnit).map(unitsOf));
  const tier = group.tiers.find(({ max }) => max >= units) ?? group.tiers.at(-1);
  const inCountry = tier?.countries[to.country];
  if (!tier || !inCountry) return undefined;

  const range = inCountry.zips.find((candidate) => isInRange(to.zip, candidate));
  const freeFrom = range?.free_from ?? group.free_from[to.country];
  const lacking = freeFrom === undefined ? null : Math.max(0, freeFrom - sum(lines.map((line) => line.total)));
  const parcels = Math.max(1, Math.ceil(units / tier.max));
  const costs = lacking === 0 ? 0 : (range ?? inCountry).costs * parcels;
  return { title: group.title, type: group.type, units, tier: tier.max, parcels, costs, lacking };
}

/** Each shipping group is paid on its own. Undefined if any of the goods cannot be sent there. */
export function consignmentsOf(
  { shipping }: ShopSettings,
  lines: readonly ShippedLine[],
  to: Destination,
): Consignment[] | undefined {
  if (lines.length > 0 && !shipping.countries.some(({ code }) => code === to.country)) return undefined;
  const groupOf = ({ product }: ShippedLine): string => product.shipping_groups[0] ?? shipping.default_shipping_group;

  const consignments = [...new Set(lines.filter(isUnit).map(groupOf))].map((uuid) => {
    const group = shipping.groups.find((candidate) => candidate.uuid === uuid);
    const own = lines.filter((line) => groupOf(line) === uuid);
    return group && consignmentOf(group, own, to);
  });
  return consignments.every((part) => part !== undefined) ? consignments : undefined;
}

/** The countries that are switched on and have a cost, in the order of the settings. */
export function shippingCountries({ shipping }: ShopSettings): string[] {
  const tiers = shipping.groups.flatMap((group) => group.tiers);
  const codes = shipping.countries.toSorted((a, b) => a.order - b.order).map(({ code }) => code);
  return [...new Set(codes)].filter((code) => tiers.some((tier) => code in tier.countries));
}
