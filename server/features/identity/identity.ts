import { identityLabels } from '@presshaus/shared/features/identity/labels';
import { actorFor, user, userData } from '@presshaus/shared/features/identity/user';
import { GUEST, isAdmin, isGuest } from '@presshaus/shared/kernel/actor';
import { AppError } from '@presshaus/shared/kernel/errors';
import { requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { throttle } from '../../platform/http/protection';
import {
  actorOf,
  clearSessionCookie,
  cookieToken,
  sessionKeyOf,
  setActor,
  setSessionCookie,
} from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { createAccount, handleAccessChanges } from './accounts';

const login = z.object({
  handle: z.string().trim().toLowerCase().min(1).max(254),
  password: z.string().min(1).max(200),
  /** Answer a bearer token instead of setting a cookie. */
  token: z.boolean().default(false),
});

const ownFields = userData.pick({ name: true });

export function installIdentity(platform: Platform): void {
  platform.routes.early.use(recogniseUser(platform));
  platform.routes.api.use(
    '/v0/auth',
    sessionRoutes(platform),
    accountRoutes(platform),
    platform.collections.router(user),
  );
  handleAccessChanges(platform);
}

/** The user is looked up on every request, so that a change of roles holds at once. */
function recogniseUser({ sessions, records }: Platform): RequestHandler {
  return async (request, response, next) => {
    const key = sessionKeyOf(request);
    const session = key === undefined ? undefined : sessions.find(key);
    const account = session && records.model.get(user, session.user);
    if (key !== undefined && account) {
      setActor(request, actorFor(account));
      const cookie = cookieToken(request);
      if ((await sessions.renew(key)) && cookie) setSessionCookie(request, response, cookie);
    }
    next();
  };
}

function sessionRoutes({ sessions, passwords, records, collections, settings }: Platform): Router {
  const wrongPasswords = throttle(settings.rateLimit, { limit: 20, minutes: 15, failuresOnly: true });

  const logOut: RequestHandler = async (request, response) => {
    const key = sessionKeyOf(request);
    if (key !== undefined) await sessions.end(key);
    clearSessionCookie(response);
    response.json({});
  };

  return Router()
    .post('/login', wrongPasswords, async (request, response) => {
      const input = validate(login, fieldsOf(request));
      const [account] = records.model.find(user, 'handle', input.handle);
      const matches = await passwords.matches(account?.id, input.password);
      if (!account || !matches) throw new AppError('not_logged_in', identityLabels.wrongLogin);

      const previous = sessionKeyOf(request);
      if (previous !== undefined) await sessions.end(previous);
      const token = await sessions.begin(account.id);
      if (!input.token) setSessionCookie(request, response, token);
      response.json({ ...collections.present(user, account), ...(input.token && { token }) });
    })
    .get('/logout', logOut)
    .post('/logout', logOut)
    .get('/getLoggedInState', (request, response) => {
      const account = records.model.get(user, actorOf(request).id);
      response.json({ user: account ? collections.present(user, account) : { _id: GUEST.id, roles: GUEST.roles } });
    });
}

function accountRoutes(platform: Platform): Router {
  const { records, collections } = platform;
  return Router()
    .post('/', async (request, response) => {
      const actor = actorOf(request);
      requireThat(actor, isAdmin(actor));
      response.status(201).json(collections.present(user, await createAccount(platform, actor, fieldsOf(request))));
    })
    .put('/', async (request, response) => {
      const actor = actorOf(request);
      requireThat(actor, !isGuest(actor));
      const fields = fieldsOf(request);
      const row = await records
        .step(actor)
        .update(user, actor.id, (data) => ({ ...data, ...validate(ownFields, { ...data, ...fields }) }));
      response.json(collections.present(user, row));
    });
}
