import type { Text } from '../../kernel/labels';
import type { Catalog } from './catalog';
import { hierarchyLabels } from './field-labels';

/** Why the group cannot lie in those, if it cannot. */
export function whyNotWithin(catalog: Catalog, id: string, parents: string[]): Text | undefined {
  const isAbove = parents.includes(id) || catalog.groupsOf({ product_groups: parents }).some((row) => row.id === id);
  return isAbove ? hierarchyLabels.ownAncestor : undefined;
}

interface Family {
  /** The `parent` of the product with this id, or undefined if there is no such product. */
  parentOf: (id: string) => string | null | undefined;
  hasVariants: boolean;
}

/** Why the product cannot be a variant of that one, if it cannot. */
export function whyNotVariantOf(id: string, parent: string, { parentOf, hasVariants }: Family): Text | undefined {
  if (parent === id) return hierarchyLabels.ownVariant;
  if (parentOf(parent) === undefined) return hierarchyLabels.parentGone;
  return hasVariants || parentOf(parent) !== null ? hierarchyLabels.oneLevel : undefined;
}

/** `Weine › Weißwein`, along each group's first parent. */
export function groupTrail(catalog: Catalog, id: string): string[] {
  const trail = new Map<string, string>();
  let row = catalog.group(id);
  while (row && !trail.has(row.id)) {
    trail.set(row.id, row.data.title);
    row = row.data.product_groups.map((parent) => catalog.group(parent)).find(Boolean);
  }
  return [...trail.values()].reverse();
}
