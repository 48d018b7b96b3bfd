import { NEW } from '../../../kit/editor/editor-route';

export const voucherPaths = {
  templates: '/shop/voucher/template/browse',
  template: (id = NEW): string => `/shop/voucher/template/edit/${id}`,
};
