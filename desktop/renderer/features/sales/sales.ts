import { coupon } from '@presshaus/shared/features/sales/coupon';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { voucher } from '@presshaus/shared/features/sales/voucher';
import { config } from '@presshaus/shared/features/settings/config';
import { IconCalculator, IconDiscount, IconGift, IconShoppingBag, IconTicket } from '@tabler/icons-react';
import type { Feature } from '../../kit/feature';
import { groupLabels } from '../labels';
import { paths } from '../paths';
import { labels } from './labels';
import { OrderList } from './order-list';
import { OrderScreen } from './order-page';
import { CouponList, CouponScreen } from './promotions/coupons';
import { DiscountGroups } from './promotions/discount-groups';
import { labels as promotionLabels } from './promotions/labels';
import { promotionPaths } from './promotions/paths';
import { PriceTester } from './promotions/price-tester';
import { VoucherList, VoucherScreen } from './promotions/vouchers';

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
    {
      path: 'shop/discount/groups',
      component: DiscountGroups,
      needs: config,
      menu: { label: promotionLabels.promotions, icon: IconDiscount, also: /^\/shop\/(coupon|voucher|pricing)\// },
    },
    {
      path: 'shop/coupon/edit',
      component: CouponList,
      needs: coupon,
      menu: { label: promotionLabels.coupons, icon: IconTicket },
    },
    { path: 'shop/coupon/add', component: CouponScreen, needs: coupon },
    { path: 'shop/coupon/edit/:id', component: CouponScreen, needs: coupon },
    {
      path: 'shop/voucher/browse',
      component: VoucherList,
      needs: voucher,
      menu: { label: promotionLabels.vouchers, icon: IconGift },
    },
    { path: 'shop/voucher/edit/:id?', component: VoucherScreen, needs: voucher },
    {
      path: 'shop/pricing/tester',
      component: PriceTester,
      needs: config,
      menu: { label: promotionLabels.tester, icon: IconCalculator },
    },
  ],
  records: [
    { entity: shopOrder, path: paths.order },
    { entity: coupon, path: promotionPaths.coupon },
    { entity: voucher, path: promotionPaths.voucher },
  ],
};
