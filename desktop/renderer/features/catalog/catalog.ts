import { color } from '@presshaus/shared/features/catalog/color';
import { product } from '@presshaus/shared/features/catalog/product';
import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { IconBottle, IconCategory, IconGift, IconPalette } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { paths } from '../paths';
import { CartonList, CartonScreen } from './cartons';
import { ColorList, ColorScreen } from './colors';
import { GroupList, GroupScreen } from './groups';
import { labels } from './labels';
import { ProductList } from './list/product-list';
import { catalogPaths } from './paths';
import { ProductScreen } from './product/product-editor';

export const catalogFeature: Feature = {
  group: groupLabels.shop,
  screens: [
    {
      path: 'shop/products',
      component: ProductList,
      needs: product,
      menu: { label: labels.products, icon: IconBottle, also: /^\/shop\/(groups|colors|settings\/configurator)/ },
    },
    { path: 'shop/products/:id', component: ProductScreen, needs: product },
    {
      path: 'shop/groups',
      component: GroupList,
      needs: productGroup,
      menu: { label: labels.groups, icon: IconCategory },
    },
    { path: 'shop/groups/:id', component: GroupScreen, needs: productGroup },
    { path: 'shop/colors', component: ColorList, needs: color, menu: { label: labels.colors, icon: IconPalette } },
    { path: 'shop/colors/:id', component: ColorScreen, needs: color },
    {
      path: 'shop/settings/configurator',
      component: CartonList,
      needs: product,
      menu: { label: labels.cartons, icon: IconGift },
    },
    { path: 'shop/settings/configurator/:id', component: CartonScreen, needs: product },
  ],
  records: [
    { entity: product, path: paths.product },
    { entity: productGroup, path: catalogPaths.group },
    { entity: color, path: catalogPaths.color },
  ],
};
