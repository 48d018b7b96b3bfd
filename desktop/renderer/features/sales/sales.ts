import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { IconShoppingBag } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { paths } from '../paths';
import { labels } from './labels';
import { OrderList } from './order-list';
import { OrderScreen } from './order-page';

export const salesFeature: Feature = {
  group: groupLabels.shop,
  screens: [
    {
      path: 'shop/orders',
      component: OrderList,
      needs: shopOrder,
      menu: { label: labels.orders, icon: IconShoppingBag },
    },
    { path: 'shop/orders/:id', component: OrderScreen, needs: shopOrder },
  ],
  records: [{ entity: shopOrder, path: paths.order }],
};
