import { sitePaths } from '@presshaus/shared/features/content/site-paths';
import { actorFor } from '@presshaus/shared/features/identity/user';
import { isGuest, isStaff } from '@presshaus/shared/kernel/actor';
import { isRefusal } from '@presshaus/shared/kernel/errors';
import { Router } from 'express';
import { actorOf, setSessionCookie } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { BLANK_FORM, formWith, postedValues } from '../content/site/forms';
import { redirectTo } from '../content/site/language';
import { pagesOf } from '../content/site/page-sender';
import { logIn, logOut, wrongPasswordLimitOf } from './log-in';

export function loginPages(platform: Platform): Router {
  const pages = pagesOf(platform);
  return Router()
    .get(sitePaths.login, (request, response) => {
      const actor = actorOf(request);
      pages.send(response, { name: 'login', form: BLANK_FORM, ...(!isGuest(actor) && { user: actor.name }) });
    })
    .post(sitePaths.login, wrongPasswordLimitOf(platform), async (request, response) => {
      const { handle = '', password = '' } = postedValues(request);
      try {
        const { account, token } = await logIn(platform, request, { handle, password });
        setSessionCookie(request, response, token);
        if (isStaff(actorFor(account))) response.redirect(303, platform.settings.backOfficePath);
        else redirectTo(response, sitePaths.home);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        const { problems, text, status } = error;
        const form = { ...formWith({ handle }, problems), ...(problems.length === 0 && { failure: text }) };
        pages.send(response, { name: 'login', form }, status);
      }
    })
    .post(sitePaths.logout, async (request, response) => {
      await logOut(platform, request, response);
      redirectTo(response, sitePaths.home);
    });
}
