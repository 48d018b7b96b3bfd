export const stockPaths = {
  list: '/shop/stock',
  count: '/shop/stock/count',
  lots: '/shop/stock/lots',
  lot: (lot: string): string => `/shop/stock/lots?lot=${encodeURIComponent(lot)}`,
  product: (id: string): string => `/shop/stock/${id}`,
};
