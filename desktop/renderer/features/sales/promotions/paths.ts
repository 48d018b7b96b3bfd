import { NEW } from '../../../kit/editor/editor-route';
import { shopSettingsPaths } from '../../settings/shop/paths';
import { labels as voucherLabels } from '../vouchers/labels';
import { voucherPaths } from '../vouchers/paths';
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
  { label: voucherLabels.calendar, to: '/shop/voucher/calendar' },
  { label: voucherLabels.templates, to: voucherPaths.templates },
  { label: labels.tester, to: '/shop/pricing/tester' },
];
