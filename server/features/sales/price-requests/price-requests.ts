import { user } from '@presshaus/shared/features/identity/user';
import { MAX_REQUEST_AMOUNT } from '@presshaus/shared/features/sales/price-requests/price-request';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { isGuest } from '@presshaus/shared/kernel/actor';
import { address } from '@presshaus/shared/kernel/address';
import { countriesByName, HOME_COUNTRY } from '@presshaus/shared/kernel/countries';
import { invalidField, isRefusal, type AppError } from '@presshaus/shared/kernel/errors';
import { email, language, longText, requiredText } from '@presshaus/shared/kernel/fields';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Language } from '@presshaus/shared/kernel/labels';
import { parseNumber } from '@presshaus/shared/kernel/numbers';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request, RequestHandler, Response } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../../platform/http/collections';
import { throttle } from '../../../platform/http/protection';
import { actorOf, keyOfUser, requireShopperKey, shopperKeyOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { formWith, postedValues, type FormValues } from '../../content/site/forms';
import { redirectTo, siteLanguageOf } from '../../content/site/language';
import { pagesOf } from '../../content/site/page-sender';
import { announceRequests } from './announce';
import { RequestLists } from './request-lists';

const HOUR_MS = 3_600_000;
const SENT_PATH = `${shopPaths.priceRequest}/sent`;

export const sender = z.object({
  address: address.extend({ last_name: requiredText }),
  email,
  message: longText.max(5000).default(''),
  language: language.default('de'),
});

const entriesUnder = (values: FormValues, prefix: string): [string, string][] =>
  Object.entries(values).flatMap(([name, value]) =>
    name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
  );

/** Install it before the products' pages, whose addresses would take its own. */
export function installPriceRequests(platform: Platform): void {
  const { routes, jobs, settings, records, log } = platform;
  const lists = new RequestLists(platform);
  const announcer = announceRequests(platform);
  const changes = throttle(settings.rateLimit, { limit: 300, minutes: 10 });
  const sendings = throttle(settings.rateLimit, { limit: 10, minutes: 60 });
  const limitSending: RequestHandler = (request, response, next) =>
    'send' in postedValues(request) ? sendings(request, response, next) : next();

  jobs.every(HOUR_MS, 'old price request lists', () => lists.removeSpent());
  platform.afterLogin.push((guestKey, userId) => lists.merge(guestKey, keyOfUser(userId)));

  async function send(request: Request, input: unknown): Promise<string> {
    const [actor, details] = [actorOf(request), validate(sender, input)];
    const type = details.address.company ? 'company' : 'person';
    const owner = isGuest(actor) ? null : actor.id;
    const id = await lists.send(shopperKeyOf(request), { ...details, address: { ...details.address, type }, owner });
    await announcer
      .settled()
      .catch((error: unknown) => log.error({ err: error }, 'A price request is not announced yet'));
    return id;
  }

  async function show(response: Response, values: FormValues, error?: AppError): Promise<void> {
    const { req: request } = response;
    const items = await lists.itemsOf(shopperKeyOf(request));
    const known = {
      ...Object.fromEntries(items.map(({ item, amount }) => [`amount.${item}`, String(amount)])),
      'address.country': HOME_COUNTRY,
      email: records.model.get(user, actorOf(request).id)?.data.handle ?? '',
    };
    const form = formWith({ ...known, ...values }, error?.problems ?? []);
    const isAtField = error?.problems.every(({ field }) => field in form.values) && error.problems.length > 0;
    const countries = countriesByName(siteLanguageOf(request));
    pagesOf(platform).send(
      response,
      { name: 'priceRequest', items, countries, form: error && !isAtField ? { ...form, failure: error.text } : form },
      error?.status,
    );
  }

  routes.api
    .get('/v0/shop/cart_pricerequest', async (request, response) => {
      response.json({ items: await lists.itemsOf(shopperKeyOf(request)) });
    })
    .put('/v0/shop/cart_pricerequest', changes, async (request, response) => {
      const input: unknown = Array.isArray(request.body) ? { items: request.body as unknown } : fieldsOf(request);
      response.json({ items: await lists.change(requireShopperKey(request, response), input) });
    })
    .post('/v0/shop/shop_pricerequest', sendings, async (request, response) => {
      response.status(201).json({ _id: await send(request, fieldsOf(request)) });
    });

  routes.pages
    .get(shopPaths.priceRequest, (_request, response) => show(response, {}))
    .get(SENT_PATH, (_request, response) => pagesOf(platform).send(response, { name: 'priceRequestSent' }))
    .post(shopPaths.priceRequest, changes, limitSending, async (request, response) => {
      const values = postedValues(request);
      try {
        const items = changesIn(values, siteLanguageOf(request));
        const listed = new Set((await lists.itemsOf(shopperKeyOf(request))).map(({ item }) => item));
        // A form that is sent a second time names lines that have gone out, and must not start a new list with them.
        const due = items.filter(({ item, add }) => add || listed.has(item));
        if (due.length > 0) await lists.change(requireShopperKey(request, response), { items: due });
        if (values.item) return redirectTo(response, shopPaths.priceRequest);
        if (!('send' in values)) return await show(response, values);
        const place = Object.fromEntries(entriesUnder(values, 'address.'));
        await send(request, { ...values, address: place, language: siteLanguageOf(request) });
        redirectTo(response, SENT_PATH);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        await show(response, values, error);
      }
    });
}

function changesIn(values: FormValues, language: Language): { item: string; amount: number; add: boolean }[] {
  if (values.item) return [{ item: values.item, amount: 1, add: true }];
  return entriesUnder(values, 'amount.').map(([item, typed]) => {
    const amount = item === values.remove ? { value: -1 } : parseNumber(typed, 0, language);
    if ('problem' in amount) throw invalidField(`amount.${item}`, amount.problem);
    if (amount.value > MAX_REQUEST_AMOUNT)
      throw invalidField(`amount.${item}`, problemLabels.atMost(MAX_REQUEST_AMOUNT));
    return { item, amount: Math.max(-1, amount.value), add: false };
  });
}
