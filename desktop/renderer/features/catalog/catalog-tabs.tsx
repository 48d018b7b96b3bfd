import type { ReactNode } from 'react';
import { LinkTabs } from '../../kit/link-tabs';
import { paths } from '../paths';
import { labels } from './labels';
import { catalogPaths } from './paths';

const tabs = [
  { label: labels.allProducts, to: paths.products },
  { label: labels.groups, to: catalogPaths.groups },
  { label: labels.colors, to: catalogPaths.colors },
  { label: labels.cartons, to: catalogPaths.cartons },
];

export function CatalogTabs(): ReactNode {
  return <LinkTabs tabs={tabs} />;
}
