import { actorFor, user, userData } from '@presshaus/shared/features/identity/user';
import { GUEST, isAdmin, isGuest } from '@presshaus/shared/kernel/actor';
import { requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf, cookieToken, sessionKeyOf, setActor, setSessionCookie } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { createAccount, handleAccessChanges } from './accounts';
import { logIn, logOut, wrongPasswordLimitOf } from './log-in';
import { loginPages } from './login-pages';

/** `token` answers a bearer token instead of setting a cookie. */
const loginOptions = z.object({ token: z.boolean().default(false) });

const ownFields = userData.pick({ name: true });

export function installIdentity(platform: Platform): void {
  platform.routes.early.use(recogniseUser(platform));
  platform.routes.api.use(
    '/v0/auth',
    sessionRoutes(platform),
    accountRoutes(platform),
    platform.collections.router(user),
  );
  platform.routes.pages.use(loginPages(platform));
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

function sessionRoutes(platform: Platform): Router {
  const { records, collections } = platform;
  const end: RequestHandler = async (request, response) => {
    await logOut(platform, request, response);
    response.json({});
  };

  return Router()
    .post('/login', wrongPasswordLimitOf(platform), async (request, response) => {
      const options = validate(loginOptions, fieldsOf(request));
      const { account, token } = await logIn(platform, request, fieldsOf(request));
      if (!options.token) setSessionCookie(request, response, token);
      response.json({ ...collections.present(user, account), ...(options.token && { token }) });
    })
    .get('/logout', end)
    .post('/logout', end)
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
