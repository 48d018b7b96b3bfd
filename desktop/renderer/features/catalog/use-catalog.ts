import { Catalog } from '@presshaus/shared/features/catalog/catalog';
import { groupTrail } from '@presshaus/shared/features/catalog/hierarchy';
import { product } from '@presshaus/shared/features/catalog/product';
import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { useMemo } from 'react';
import { useRows } from '../../data/hooks';
import type { Choices } from '../../kit/fields/basic-fields';

export function useCatalog(): Catalog {
  const [products, groups] = [useRows(product), useRows(productGroup)];
  return useMemo(() => new Catalog(products, groups), [products, groups]);
}

export const groupName = (catalog: Catalog, id: string): string => groupTrail(catalog, id).join(' › ');

export function groupChoices(catalog: Catalog): Choices<string> {
  return catalog.groups
    .map(({ id }) => [id, groupName(catalog, id)] as const)
    .sort((a, b) => a[1].localeCompare(b[1], 'de'));
}

export const choicesByUuid = (groups: readonly { uuid: string; title: string }[]): Choices<string> =>
  groups.map(({ uuid, title }) => [uuid, title]);
