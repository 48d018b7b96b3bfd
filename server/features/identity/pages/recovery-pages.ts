import { actorFor } from '@presshaus/shared/features/identity/user';
import { accountPaths } from '@presshaus/shared/features/sales/accounts/account-paths';
import { isStaff } from '@presshaus/shared/kernel/actor';
import type { FormState } from '@presshaus/storefront/render';
import { Router, type Response } from 'express';
import { throttle } from '../../../platform/http/protection';
import type { Platform } from '../../../platform/platform';
import { BLANK_FORM, postedValues, refusedForm } from '../../content/site/forms';
import { pagesOf } from '../../content/site/page-sender';
import { markBrowser } from '../guessing';
import { readLink } from '../links';
import { admit } from '../log-in';
import {
  offersSms,
  requestPasswordReset,
  requestSecondFactorReset,
  resetPasswordByLink,
  resetSecondFactorByLink,
} from '../recovery';
import { continueLogin } from './login-pages';

/** Each address asks for a link, and with a token, takes one. A link that has run out leads back to asking. */
export function recoveryPages(platform: Platform): Router {
  const pages = pagesOf(platform);
  const limit = throttle(platform.settings.rateLimit, { limit: 60, minutes: 10 });

  async function showPassword(response: Response, token: unknown, form: FormState, status?: number): Promise<void> {
    if (token === undefined) return pages.send(response, { name: 'lost-password', form }, status);
    try {
      const { email } = await readLink(platform, token, 'password', 'invitation');
      pages.send(response, { name: 'new-password', form, token: token as string, email }, status);
    } catch (error) {
      const refused = refusedForm({}, error, 'token');
      pages.send(response, { name: 'lost-password', form: refused.form }, refused.status);
    }
  }

  const showFactor = (response: Response, form: FormState, status?: number): void =>
    pages.send(response, { name: 'lost-phone', form, offersSms: offersSms(platform) }, status);

  return Router()
    .get(accountPaths.resetPassword, (request, response) => showPassword(response, request.query.token, BLANK_FORM))
    .post(accountPaths.resetPassword, limit, async (request, response) => {
      const values = postedValues(request);
      try {
        if (values.token === undefined) {
          await requestPasswordReset(platform, request, values);
          return pages.send(response, { name: 'link-sent', to: values.handle ?? '' });
        }
        const account = await resetPasswordByLink(platform, values);
        const result = await admit(platform, request, account);
        if ('ticket' in result) markBrowser(platform, response, account.id);
        const next = isStaff(actorFor(account)) ? '' : `${accountPaths.account}?done=password`;
        continueLogin(platform, response, result, next);
      } catch (error) {
        const { form, status } = refusedForm(values, error);
        await showPassword(response, values.token, form, status);
      }
    })
    .get(accountPaths.resetSecondFactor, ({ query: { token } }, response) => {
      if (typeof token === 'string') pages.send(response, { name: 'drop-factor', token });
      else showFactor(response, { ...BLANK_FORM, values: { by: 'mail' } });
    })
    .post(accountPaths.resetSecondFactor, limit, async (request, response) => {
      const values = postedValues(request);
      try {
        if (values.token === undefined) {
          await requestSecondFactorReset(platform, request, values);
          return pages.send(response, { name: 'link-sent', to: values.by === 'sms' ? null : (values.handle ?? '') });
        }
        await resetSecondFactorByLink(platform, values.token);
        pages.send(response, { name: 'factor-dropped' });
      } catch (error) {
        const { form, status } = refusedForm({ by: 'mail', ...values }, error, 'token');
        showFactor(response, form, status);
      }
    });
}
