import { accessRulesOf } from '@presshaus/shared/features/identity/access-rules';
import { identityLabels } from '@presshaus/shared/features/identity/labels';
import { settingsOf } from '@presshaus/shared/features/content/site-reader';
import { accountPaths } from '@presshaus/shared/features/sales/accounts/account-paths';
import { conflict, isRefusal } from '@presshaus/shared/kernel/errors';
import type { FormState } from '@presshaus/storefront/render';
import { Router, type Response } from 'express';
import { throttle } from '../../../platform/http/protection';
import type { Platform } from '../../../platform/platform';
import { BLANK_FORM, postedValues, refusedForm } from '../../content/site/forms';
import { redirectTo, siteLanguageOf } from '../../content/site/language';
import { pagesOf } from '../../content/site/page-sender';
import { siteReader } from '../../content/site/reader';
import { senderFor } from '../../messages/mailboxes';
import { currentConfig } from '../../settings/settings';
import { requireFreeHandle } from '../accounts';
import { readLink } from '../links';
import { admit } from '../log-in';
import { needsPassword, signUp, verify } from '../sign-up';
import { continueLogin, showLogin } from './login-pages';

export function signupPages(platform: Platform): Router {
  const pages = pagesOf(platform);
  const limit = throttle(platform.settings.rateLimit, { limit: 60, minutes: 10 });
  const showSignup = (response: Response, form: FormState, status?: number): void => {
    if (!accessRulesOf(platform.records.model).allow_signup) throw conflict(identityLabels.signupClosed);
    const offersNewsletter = settingsOf(siteReader(platform, 'de')).privacy.newsletter;
    pages.send(response, { name: 'signup', form, offersNewsletter }, status);
  };
  /** A link that is spent, or the second of two, leads to the login, which has every way on. */
  const showVerify = async (response: Response, token: unknown, form: FormState, status?: number): Promise<void> => {
    try {
      const link = await readLink(platform, token, 'signup', 'handle');
      requireFreeHandle(platform, link.email, identityLabels.handleTakenInShop);
      const view = { form, token: String(token), email: link.email, needsPassword: needsPassword(response.req, link) };
      pages.send(response, { name: 'verify', ...view }, status);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      showLogin(platform, response, { ...BLANK_FORM, failure: error.plainText }, '', error.status);
    }
  };

  return Router()
    .get(accountPaths.signup, (_request, response) => showSignup(response, BLANK_FORM))
    .post(accountPaths.signup, limit, async (request, response) => {
      const values = postedValues(request);
      const fields = {
        ...values,
        language: siteLanguageOf(request),
        newsletter_consent: values.newsletter_consent === 'on',
      };
      try {
        const link = await signUp(platform, response, fields);
        const isDemoWithoutMail = currentConfig(platform).demo && !senderFor(platform, 'system').account;
        pages.send(response, { name: 'link-sent', to: values.handle ?? '', ...(isDemoWithoutMail && { link }) });
      } catch (error) {
        const { form, status } = refusedForm(values, error);
        showSignup(response, form, status);
      }
    })
    .get(accountPaths.verify, (request, response) => showVerify(response, request.query.token, BLANK_FORM))
    .post(accountPaths.verify, limit, async (request, response) => {
      const values = postedValues(request);
      try {
        const account = await verify(platform, request, values);
        const next = `${accountPaths.account}?done=verified`;
        if (account) continueLogin(platform, response, await admit(platform, request, account), next);
        else redirectTo(response, next);
      } catch (error) {
        const { form, status } = refusedForm({}, error);
        await showVerify(response, values.token, form, status);
      }
    });
}
