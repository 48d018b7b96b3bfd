import { join } from 'node:path';
import { shopPageLabels } from '@presshaus/shared/features/sales/labels';
import { notFound } from '@presshaus/shared/kernel/errors';
import type { View } from '@presshaus/storefront/render';
import express, { type ErrorRequestHandler } from 'express';
import { builtFiles } from '../../../platform/http/back-office';
import { asAppError } from '../../../platform/http/failures';
import type { Platform } from '../../../platform/platform';
import type { Carts } from '../carts';
import type { ShopLimits } from '../checkout-routes';
import { cartPages } from './cart-pages';
import { catalogPages } from './catalog-pages';
import { checkoutPages } from './checkout-pages';
import { PageSender } from './page-sender';

/** It answers every path that is left with a 404, so other pages must be installed before it. */
export function installStorefront(platform: Platform, carts: Carts, limits: ShopLimits): void {
  const buildFolder = join(platform.settings.distDir, 'storefront');
  const pages = new PageSender(platform, buildFolder);

  const showFailure: ErrorRequestHandler = (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const { code, status, text } = asAppError(error);
    if (status >= 500) platform.log.error({ err: error, method: request.method, path: request.path }, 'A page failed');
    const notice: View = { name: 'notice', title: shopPageLabels.failed, message: text };
    pages.send(response, code === 'not_found' ? { name: 'not-found' } : notice, status);
  };

  platform.routes.pages
    .use('/assets', builtFiles(join(buildFolder, 'assets')))
    .use(express.urlencoded({ limit: '200kb', parameterLimit: 100 }))
    .use(
      catalogPages(platform, pages),
      cartPages(platform, pages, carts, limits),
      checkoutPages(platform, pages, carts, limits),
    )
    .use((_request, _response, next) => next(notFound()))
    .use(showFailure);
}
