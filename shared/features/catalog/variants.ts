import { INHERITED } from './catalog';
import { product, type Product } from './product';
import { wine, type Wine } from './wine';
import { formatVolume } from './wine-facts';

const USUAL_VOLUME_ML = 750;
const MAX_TITLE_LENGTH = 200;

/** What the vintages of a wine have in common. Each keeps its own copy, so that its e-label is whole. */
const COMMON_WINE_FIELDS = ['style', 'category', 'grape', 'origin', 'vineyard', 'bottler'] as const;

export type Distinction = Pick<Product, 'wine' | 'variantProps'>;

/** `2024 1,5 l`: what sets a variant apart, in German like every title. */
export function variantName({ wine, variantProps }: Distinction): string {
  const volume = wine && wine.volume_ml !== USUAL_VOLUME_ML && formatVolume(wine.volume_ml, 'de');
  const words = [wine?.vintage, volume, ...variantProps.map(({ value }) => value.trim())];
  return words.filter(Boolean).join(' ').replaceAll('\u00a0', ' ');
}

const joined = (start: string, end: string): string =>
  `${start.trim().slice(0, Math.max(0, MAX_TITLE_LENGTH - end.length))}${end}`.trim();

export const variantTitle = (parentTitle: string, variant: Distinction): string =>
  joined(parentTitle, ` ${variantName(variant)}`);

/** How a cart, an order and an invoice name it: a wine always with its vintage. */
export function titleOnPapers({ title, wine }: Pick<Product, 'title' | 'wine'>): string {
  const vintage = String(wine?.vintage ?? '');
  return title.includes(vintage) ? title : joined(title, ` ${vintage}`);
}

/** After an edit of the variant. A title that someone has worded themselves stays. */
export function retitled(parentTitle: string, before: Product, after: Product): Product {
  const follows = after.title === before.title && before.title === variantTitle(parentTitle, before);
  return follows ? { ...after, title: variantTitle(parentTitle, after) } : after;
}

/** After an edit of the parent: the variant changes wherever it said the same as the parent did. */
export function followParent(before: Product, after: Product, variant: Product): Product {
  const old = before.title.trim();
  const isNamedAfter = `${variant.title} `.startsWith(`${old} `);
  const [from, to, own] = [before.wine, after.wine, variant.wine];
  const common = COMMON_WINE_FIELDS.flatMap((key) =>
    from && to && own?.[key] === from[key].trim() ? [[key, to[key].trim()]] : [],
  );
  return {
    ...variant,
    title: isNamedAfter ? joined(after.title, variant.title.slice(old.length)) : variant.title,
    wine: own && { ...own, ...(Object.fromEntries(common) as Partial<Wine>) },
  };
}

/**
 * Parts a product that is to get a second variant. It goes on as the first one, so that its stock, its orders and its
 * printed QR code stay with its bottles, and its reductions do not spread to the next vintage.
 */
export function splitOffParent(data: Product, parentId: string): { parent: Product; variant: Product } {
  const empty = product.schema.parse({ title: data.title, price: data.price });
  const emptied = (keys: readonly (keyof Product)[]): Partial<Product> =>
    Object.fromEntries(keys.map((key) => [key, empty[key]]));
  const moved = emptied([...INHERITED, 'media', 'product_groups', 'tags', 'offline', 'order']);
  const kept = emptied(['variantProps', 'bulk_prices', 'discount_groups', 'special_offers', 'sale', 'new']);
  return {
    parent: { ...data, ...kept, visible_again_from: null, wine: data.wine && commonOf(data.wine) },
    variant: { ...data, ...moved, parent: parentId, title: variantTitle(data.title, data) },
  };
}

const commonOf = (source: Wine): Wine =>
  wine.parse(Object.fromEntries(COMMON_WINE_FIELDS.map((key) => [key, source[key]])));

/** Another bottle size holds the same wine. Another vintage must not start with figures that were never measured. */
export function wineOfVariant(
  parent: Wine,
  siblings: readonly Product[],
  vintage: number | null,
  volume_ml: number,
): Wine {
  const same = siblings.find((sibling) => sibling.wine?.vintage === vintage)?.wine;
  return { ...(same ?? commonOf(parent)), vintage, volume_ml };
}

export function isTaken(variant: Distinction, siblings: readonly Distinction[]): boolean {
  return siblings.some((sibling) => variantName(sibling).toLowerCase() === variantName(variant).toLowerCase());
}
