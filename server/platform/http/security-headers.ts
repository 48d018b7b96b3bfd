import { ServerResponse, type IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';

const directives = {
  'style-src': ["'self'", "'unsafe-inline'"],
  'font-src': ["'self'", 'data:'],
  'img-src': ["'self'", 'data:', 'blob:'],
  'frame-src': ["'self'", 'blob:'],
  // A winery's own network often has no HTTPS.
  'upgrade-insecure-requests': null,
};

const setByHelmet = helmet({
  contentSecurityPolicy: { directives },
  // With `no-referrer`, browsers would post our own forms with `Origin: null`.
  referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
  strictTransportSecurity: false,
});

/** They are the same for each request, so helmet's dozen handlers run once. */
const fixedHeaders = (() => {
  const response = new ServerResponse({} as IncomingMessage);
  setByHelmet(response.req, response, () => undefined);
  return Object.entries(response.getHeaders()) as [string, string][];
})();

/** A later handler may replace any of these, as the back office does with the content security policy. */
export const securityHeaders: RequestHandler = (_request, response, next) => {
  for (const [name, value] of fixedHeaders) response.setHeader(name, value);
  next();
};

// Other names under the winery's domain are not ours to decide on.
const hsts = helmet.strictTransportSecurity({ includeSubDomains: false });

/** HSTS holds for every port of a name, so on `localhost` it would shut out all other programs for a year. */
export const stayOnHttps: RequestHandler = (request, response, next) => {
  const isHttps = request.secure || request.headers['x-forwarded-proto'] === 'https';
  if (isHttps && request.hostname !== 'localhost') hsts(request, response, next);
  else next();
};

/** Map tiles come from whichever server the operator has chosen. */
export const backOfficePolicy: RequestHandler = helmet.contentSecurityPolicy({
  directives: { ...directives, 'img-src': [...directives['img-src'], 'https:'], 'media-src': ["'self'", 'blob:'] },
});
