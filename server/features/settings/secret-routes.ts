import { auditLabels } from '@presshaus/shared/features/identity/audit-labels';
import { notFound } from '@presshaus/shared/kernel/errors';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type Request } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { audit } from '../identity/audit';
import { adminOf } from '../requests';

/** The server's own keys have a space in their names, which keeps them out of reach. */
const ADMINS_SECRET = /^[a-z][\w.-]{0,99}$/;

export const newValue = z.object({ value: z.string().trim().max(2000) });

/** An admin can set a secret and learn whether it is set, but never read it. */
export function secretRoutes(platform: Platform): Router {
  const { secrets } = platform;
  const nameIn = (request: Request<{ name: string }>): string => {
    adminOf(request);
    if (!ADMINS_SECRET.test(request.params.name)) throw notFound();
    return request.params.name;
  };
  return Router()
    .get('/v0/secrets/:name', (request, response) => void response.json({ source: secrets.sourceOf(nameIn(request)) }))
    .put('/v0/secrets/:name', async (request, response) => {
      const name = nameIn(request);
      await secrets.set(name, validate(newValue, fieldsOf(request)).value);
      await audit(platform, actorOf(request), 'settings', auditLabels.secret(name));
      response.json({ source: secrets.sourceOf(name) });
    });
}
