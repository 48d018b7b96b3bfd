/** The addresses of the storefront, for the server's routes and for every link. */
export const shopPaths = {
  shop: '/shop',
  product: (slug: string): string => `/shop/${slug}`,
  group: (slug: string): string => `/shop/group/${slug}`,
  favorites: '/shop/favorites',
  cart: '/cart',
  checkout: '/checkout',
  summary: '/checkout/summary',
  confirmation: (key: string): string => `/checkout/done/${key}`,
  shipping: '/Versandkosten',
  terms: '/Agb',
  imprint: '/Imprint',
} as const;
