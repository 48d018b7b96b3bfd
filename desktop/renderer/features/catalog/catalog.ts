import { product } from '@presshaus/shared/features/catalog/product';
import { IconBottle } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { paths } from '../paths';
import { labels } from './labels';
import { ProductScreen } from './product-editor';
import { ProductList } from './product-list';

export const catalogFeature: Feature = {
  group: groupLabels.shop,
  screens: [
    {
      path: 'shop/products',
      component: ProductList,
      needs: product,
      menu: { label: labels.products, icon: IconBottle },
    },
    { path: 'shop/products/:id', component: ProductScreen, needs: product },
  ],
  records: [{ entity: product, path: paths.product }],
};
