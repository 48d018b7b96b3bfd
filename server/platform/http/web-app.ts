import { notFound } from '@presshaus/shared/kernel/errors';
import { ABOUT_PATH, type About } from '@presshaus/sync/protocol/compatibility';
import { formatOf } from '@presshaus/sync/protocol/messages';
import compression from 'compression';
import express, { Router, type Express } from 'express';
import type { Platform } from '../platform';
import { backOffice } from './back-office';
import { answerFailures } from './failures';
import { allowDesktopApp, jsonBody, refuseForeignWrites } from './protection';
import { securityHeaders, stayOnHttps } from './security-headers';

export function createWebApp({ routes, registry, collections, settings, log }: Platform): Express {
  const app = express().set('trust proxy', settings.trustedProxies).disable('x-powered-by');
  app.use(
    securityHeaders,
    stayOnHttps,
    allowDesktopApp,
    refuseForeignWrites(routes.signedPaths),
    compression({ level: 1 }),
  );
  app.get('/healthz', (_request, response) => void response.json({ status: 'ok' }));
  app.use('/api', (_request, response, next) => {
    response.set('Cache-Control', 'no-store');
    next();
  });
  const about: About = { product: 'presshaus', format: formatOf(registry) };
  app.get(ABOUT_PATH, (_request, response) => void response.json(about));
  app.use(routes.early);

  // An adapter may hand a request on to a busy route, so those come again after them.
  const api = Router().use(jsonBody('1mb'), routes.busy, routes.adapters, routes.busy, routes.api);
  for (const entity of registry.entities) api.use(`/v0/${entity.type}`, collections.router(entity));
  app.use('/api', api, () => {
    throw notFound();
  });

  app.use(backOffice(settings));
  app.use(routes.pages);
  app.use(answerFailures(log));
  return app;
}
