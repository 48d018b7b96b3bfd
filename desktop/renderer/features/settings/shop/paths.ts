export const shopSettingsPaths = {
  general: '/shop/settings/general',
  system: '/shop/settings/system',
  vat: '/shop/vat/groups',
  countries: '/shop/shipping/countries',
  shipping: '/shop/shipping/groups',
  discounts: '/shop/discount/groups',
};
