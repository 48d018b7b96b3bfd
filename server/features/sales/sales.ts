import { throttle } from '../../platform/http/protection';
import type { Platform } from '../../platform/platform';
import { Carts } from './carts';
import { checkoutRoutes, type ShopLimits } from './checkout-routes';
import { installOrderStates } from './order-states';
import { orderStockOf } from './order-stock';
import { cartPages } from './pages/cart-pages';
import { catalogPages } from './pages/catalog-pages';
import { checkoutPages } from './pages/checkout-pages';

const OPEN_ORDERS_INTERVAL_MS = 2000;
const HOUR_MS = 3_600_000;

export function installSales(platform: Platform): void {
  const { routes, jobs, settings } = platform;
  const carts = new Carts(platform);
  const orderStock = orderStockOf(platform);
  const limits: ShopLimits = {
    cart: throttle(settings.rateLimit, { limit: 600, minutes: 10 }),
    orders: throttle(settings.rateLimit, { limit: 20, minutes: 10 }),
  };

  platform.openSteps.push(() => orderStock.finishOpen());
  jobs.every(OPEN_ORDERS_INTERVAL_MS, 'stock of orders', () => orderStock.finishOpen());
  jobs.every(HOUR_MS, 'spent carts', () => carts.removeSpent());

  installOrderStates(platform);
  routes.api.use(checkoutRoutes(platform, carts, limits));
  routes.pages.use(catalogPages(platform), cartPages(platform, carts, limits), checkoutPages(platform, carts, limits));
}
