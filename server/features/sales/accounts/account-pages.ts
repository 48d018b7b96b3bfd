import { sitePaths } from '@presshaus/shared/features/content/site-paths';
import type { User } from '@presshaus/shared/features/identity/user';
import { accountPaths } from '@presshaus/shared/features/sales/accounts/account-paths';
import { accountOf } from '@presshaus/shared/features/sales/accounts/shop-account';
import { orderStateLabels } from '@presshaus/shared/features/sales/orders/labels';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { isGuest } from '@presshaus/shared/kernel/actor';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { AccountFrame, FormState } from '@presshaus/storefront/render';
import { Router, type Request, type Response } from 'express';
import { throttle } from '../../../platform/http/protection';
import { actorOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { BLANK_FORM, postedValues, refusedForm } from '../../content/site/forms';
import { redirectTo, siteLanguageOf } from '../../content/site/language';
import { pagesOf } from '../../content/site/page-sender';
import { currentSiteSettings } from '../../content/site/reader';
import { changeOwnData, ownAccount } from '../../identity/own-account';
import { orderPathOf } from '../order-link';
import { documentsOfOrder } from '../orders/customer-documents';
import { waysOnOf } from '../orders/order-pages';

const ORDERS_PER_PAGE = 20;
const NOTICES = ['saved', 'verified', 'password', 'sent'] as const;

export function frameOf(platform: Platform, { query: { done } }: Request): AccountFrame {
  return {
    done: NOTICES.find((notice) => notice === done) ?? null,
    hasNewsletter: currentSiteSettings(platform).privacy.newsletter,
  };
}

/** Install it before any other page under `/account`: it sends guests to the login, and back. */
export function accountPages(
  platform: Platform,
  prepare: (platform: Platform, owner: Row<User>) => Promise<void>,
): Router {
  const { records, settings } = platform;
  const pages = pagesOf(platform);

  const showDetails = (response: Response, form: FormState, status?: number): void => {
    const { id, data } = ownAccount(platform, response.req);
    const { percent = 0, free_shipping_from = null } = accountOf(records.model, id) ?? {};
    const view = { form, greeted: actorOf(response.req).name, email: data.handle, percent, free_shipping_from };
    pages.send(response, { name: 'account', ...frameOf(platform, response.req), ...view }, status);
  };

  return Router()
    .use(accountPaths.account, async (request, response, next) => {
      if (isGuest(actorOf(request))) {
        const back =
          request.method === 'GET' ? request.baseUrl + request.path.replace(/\/$/, '') : accountPaths.account;
        return redirectTo(response, `${sitePaths.login}?next=${encodeURIComponent(back)}`);
      }
      if (!accountOf(records.model, actorOf(request).id)) await prepare(platform, ownAccount(platform, request));
      next();
    })
    .use(accountPaths.account, throttle(settings.rateLimit, { limit: 600, minutes: 10 }))
    .get(accountPaths.account, (request, response) => {
      const { title, first_name, last_name, company, phone } = ownAccount(platform, request).data;
      showDetails(response, { ...BLANK_FORM, values: { title, first_name, last_name, company, phone } });
    })
    .post(accountPaths.account, async (request, response) => {
      const values = postedValues(request);
      try {
        const hasName = values.first_name?.trim() || values.last_name?.trim();
        await changeOwnData(platform, request, { ...values, ...(hasName && { name: '' }) });
        redirectTo(response, `${accountPaths.account}?done=saved`);
      } catch (error) {
        const { form, status } = refusedForm(values, error);
        showDetails(response, form, status);
      }
    })
    .get(accountPaths.orders, async (request, response) => {
      const { id, data } = ownAccount(platform, request);
      // The address has been proved, so what was ordered with it as a guest is theirs too.
      const asGuest = records.model.find(shopOrder, 'email', data.handle).filter((row) => row.data.owner === null);
      const all = [...records.model.find(shopOrder, 'owner', id), ...asGuest];
      all.sort((a, b) => b.created.at.localeCompare(a.created.at));
      const page = Math.max(0, Math.trunc(Number(request.query.page)) || 0);
      const ids = all.slice(page * ORDERS_PER_PAGE, (page + 1) * ORDERS_PER_PAGE).map((row) => row.id);
      const orders = (await records.getMany(shopOrder, ids)).map((row) => ({
        ...{ number: row.data.number, placed: row.created.at, path: orderPathOf(platform, row.id) },
        state: orderStateLabels[row.data.state],
        total: row.data.totals.total + row.data.totals.voucher_used,
        goods: row.data.items.filter(({ carton }) => !carton).map(({ amount, title }) => `${amount} × ${title}`),
        documents: documentsOfOrder(platform, row.id).map(({ kind, number, href }) => ({
          label: `${kind[siteLanguageOf(request)]} ${number}`,
          href,
        })),
        ...waysOnOf(platform, row),
      }));
      const older = all.length > (page + 1) * ORDERS_PER_PAGE ? page + 1 : null;
      pages.send(response, { name: 'account-orders', ...frameOf(platform, request), orders, older });
    });
}
