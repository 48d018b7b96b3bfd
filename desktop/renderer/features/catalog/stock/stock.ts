import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { IconBuildingWarehouse, IconClipboardCheck, IconListSearch } from '@tabler/icons-react';
import type { Feature } from '../../../kit/feature';
import { groupLabels } from '../../labels';
import { stockScreenLabels as labels } from './labels';
import { LotsPage } from './lots-page';
import { ProductStockPage } from './product-stock-page';
import { StockList } from './stock-list';
import { StocktakePage } from './stocktake-page';

const needs = stockMovement;

export const stockFeature: Feature = {
  group: groupLabels.shop,
  screens: [
    {
      path: 'shop/stock',
      component: StockList,
      needs,
      menu: { label: labels.stock, icon: IconBuildingWarehouse, also: /^\/shop\/stock\// },
    },
    {
      path: 'shop/stock/count',
      component: StocktakePage,
      needs,
      menu: { label: labels.stocktake, icon: IconClipboardCheck },
    },
    { path: 'shop/stock/lots', component: LotsPage, needs, menu: { label: labels.lots, icon: IconListSearch } },
    { path: 'shop/stock/:id', component: ProductStockPage, needs },
  ],
};
