import { NEW } from '../../../kit/editor/editor-route';
import { shopSettingsPaths } from '../../settings/shop/paths';
import { labels } from './labels';

export const promotionPaths = {
  coupons: '/shop/coupon/edit',
  addCoupon: '/shop/coupon/add',
  coupon: (id: string): string => `/shop/coupon/edit/${id}`,
  vouchers: '/shop/voucher/browse',
  voucher: (id = NEW): string => `/shop/voucher/edit/${id}`,
};

export const promotionTabs = [
  { label: labels.discountGroups, to: shopSettingsPaths.discounts },
  { label: labels.coupons, to: promotionPaths.coupons },
  { label: labels.vouchers, to: promotionPaths.vouchers },
  { label: labels.tester, to: '/shop/pricing/tester' },
];
