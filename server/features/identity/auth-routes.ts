import { accessRulesOf } from '@presshaus/shared/features/identity/access-rules';
import type { Challenge } from '@presshaus/shared/features/identity/activity';
import { user } from '@presshaus/shared/features/identity/user';
import { GUEST, isStaff } from '@presshaus/shared/kernel/actor';
import { shortText } from '@presshaus/shared/kernel/fields';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { throttle } from '../../platform/http/protection';
import { actorOf, sessionKeyOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { callerOf } from '../requests';
import { confirmPassword, knownMarkFor, markBrowser } from './guessing';
import { admit, logIn, logOut, setLoginCookies, type Admitted } from './log-in';
import {
  changeOwnData,
  changeOwnPassword,
  endOwnSession,
  ownAccount,
  ownDevices,
  ownSessions,
  presentOwn,
  revokeOwnDevice,
  turnOwnFactorOff,
} from './own-account';
import { strengthOf } from './password-strength';
import {
  requestPasswordReset,
  requestSecondFactorReset,
  resetPasswordByLink,
  resetSecondFactorByLink,
} from './recovery';
import { beginEnrolment, finishEnrolment } from './second-factor';
import { requestNewHandle, signUp, verify } from './sign-up';

/** `token` answers a bearer token instead of setting a cookie. */
const loginOptions = z.object({ token: z.boolean().default(false) });
export const candidate = z.object({ password: z.string().max(200), handle: shortText.default('') });

const done =
  (work: (request: Request, response: Response) => Promise<unknown>): RequestHandler =>
  async (request, response) => {
    await work(request, response);
    response.json({});
  };

export function answerLogin(
  platform: Platform,
  response: Response,
  result: Admitted | Challenge,
  asToken = false,
): void {
  if ('ticket' in result) return void response.json(result);
  const { account, token, recovery_codes } = result;
  if (!asToken) setLoginCookies(platform, response, result);
  const forApp = asToken && { token, known: knownMarkFor(platform, account.id) };
  response.json({ ...presentOwn(platform, account), ...forApp, recovery_codes });
}

/** What needs no login. */
export function entranceRoutes(platform: Platform): Router {
  const { records, settings } = platform;
  const end = done((request, response) => logOut(platform, request, response));
  const limit = throttle(settings.rateLimit, { limit: 300, minutes: 10 });

  return Router()
    .post('/auth/login', async (request, response) => {
      const { token } = validate(loginOptions, fieldsOf(request));
      answerLogin(platform, response, await logIn(platform, request, fieldsOf(request)), token);
    })
    .get('/auth/logout', end)
    .post('/auth/logout', end)
    .get('/auth/getLoggedInState', (request, response) => {
      const account = records.model.get(user, actorOf(request).id);
      response.json({ user: account ? presentOwn(platform, account) : { _id: GUEST.id, roles: GUEST.roles } });
    })
    .post(
      ['/auth/signup', '/shop/signup'],
      limit,
      done((request, response) => signUp(platform, response, fieldsOf(request))),
    )
    .post('/auth/verify', limit, async (request, response) => {
      const account = await verify(platform, request, fieldsOf(request));
      if (account) answerLogin(platform, response, await admit(platform, request, account));
      else response.json({});
    })
    .post(
      ['/auth/requestPasswordReset', '/shop/requestPasswordReset'],
      done((request) => requestPasswordReset(platform, request, fieldsOf(request))),
    )
    .post(
      '/auth/resetPassword',
      limit,
      done(async (request, response) =>
        markBrowser(platform, response, (await resetPasswordByLink(platform, fieldsOf(request))).id),
      ),
    )
    .post(
      '/shop/request2FAReset',
      done((request) => requestSecondFactorReset(platform, request, fieldsOf(request))),
    )
    .post(
      '/auth/reset2FA',
      limit,
      done((request) => resetSecondFactorByLink(platform, fieldsOf(request).token)),
    )
    .post('/auth/checkPasswordStrength', limit, async (request, response) => {
      const { password, handle } = validate(candidate, fieldsOf(request));
      response.json(await strengthOf(password, handle));
    });
}

/** What users do with their own account. */
export function ownRoutes(platform: Platform): Router {
  return Router()
    .put('/auth', async (request, response) => {
      response.json(presentOwn(platform, await changeOwnData(platform, request, fieldsOf(request))));
    })
    .post(
      '/auth/changePassword',
      done((request) => changeOwnPassword(platform, request, fieldsOf(request))),
    )
    .post(
      '/auth/changeEmail',
      done((request) => requestNewHandle(platform, request, fieldsOf(request))),
    )
    .post('/auth/enable2FA', async (request, response) => {
      const account = ownAccount(platform, request);
      await confirmPassword(platform, request, 'password', fieldsOf(request).password);
      response.json(await beginEnrolment(platform, account));
    })
    .post('/auth/verify2FA', async (request, response) => {
      const account = ownAccount(platform, request);
      const recovery_codes = await finishEnrolment(platform, account, fieldsOf(request).code, sessionKeyOf(request));
      response.json({ recovery_codes });
    })
    .post(
      '/auth/disable2FA',
      done((request) => turnOwnFactorOff(platform, request, fieldsOf(request))),
    )
    .get('/auth/sessions', (request, response) => {
      response.json({ sessions: ownSessions(platform, request), devices: ownDevices(platform, request) });
    })
    .delete(
      '/auth/sessions/:id',
      done((request) => endOwnSession(platform, request, request.params.id)),
    )
    .delete(
      '/auth/devices/:id',
      done((request) => revokeOwnDevice(platform, request, String(request.params.id))),
    )
    .get('/auth/getAvailableGroups', (request, response) => {
      callerOf(request, isStaff);
      response.json({ roles: accessRulesOf(platform.records.model).availableRoles });
    });
}
