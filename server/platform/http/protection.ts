import { AppError } from '@presshaus/shared/kernel/errors';
import { isNestedDeeperThan } from '@presshaus/shared/kernel/json';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { DESKTOP_ORIGIN } from '@presshaus/sync/protocol/limits';
import express, { type Request, type RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { bearerToken, cookieToken } from './visitor';

const MAX_NESTING = 32;

/** The desktop app calls from its own origin, with a bearer token and never with cookies. */
export const allowDesktopApp: RequestHandler = (request, response, next) => {
  response.vary('Origin');
  // An `<img>` names no origin. What is loaded without a session is public, so any page may show it.
  if (!cookieToken(request)) response.set('Cross-Origin-Resource-Policy', 'cross-origin');
  if (request.headers.origin !== DESKTOP_ORIGIN) return next();
  response.set({
    'Access-Control-Allow-Origin': DESKTOP_ORIGIN,
    'Access-Control-Allow-Headers': 'authorization, content-type',
    'Access-Control-Allow-Methods': 'GET, POST, PUT, DELETE',
    'Access-Control-Max-Age': '7200',
  });
  if (request.method === 'OPTIONS') response.sendStatus(204);
  else next();
};

/** Another site can make a browser send our cookie, but cannot hide its own origin or add a bearer token. */
export function refuseForeignOrigin(request: Request): void {
  const { origin } = request.headers;
  const isOurs = origin === undefined || origin === DESKTOP_ORIGIN || URL.parse(origin)?.host === request.host;
  if (!isOurs && !bearerToken(request)) throw new AppError('C100', errorLabels.foreignOrigin);
}

export function refuseForeignWrites(signedPaths: ReadonlySet<string>): RequestHandler {
  return (request, _response, next) => {
    const isHarmless = request.method === 'GET' || request.method === 'HEAD' || signedPaths.has(request.path);
    if (!isHarmless) refuseForeignOrigin(request);
    next();
  };
}

export function jsonBody(limit: string | number): RequestHandler[] {
  const refuseDeepNesting: RequestHandler = (request, _response, next) => {
    if (isNestedDeeperThan(MAX_NESTING, request.body)) throw new AppError('invalid', errorLabels.tooDeep);
    next();
  };
  return [express.json({ limit }), refuseDeepNesting];
}

export interface Throttle {
  limit: number;
  minutes: number;
  /** Count only the requests that fail, such as wrong passwords. */
  failuresOnly?: boolean;
}

/** Limits requests per network address. */
export function throttle(enabled: boolean, { limit, minutes, failuresOnly = false }: Throttle): RequestHandler {
  return rateLimit({
    limit,
    windowMs: minutes * 60_000,
    skipSuccessfulRequests: failuresOnly,
    skip: () => !enabled,
    legacyHeaders: false,
    standardHeaders: true,
    validate: { xForwardedForHeader: false },
    handler: (_request, _response, next) => next(new AppError('too_many', errorLabels.tooMany)),
  });
}
