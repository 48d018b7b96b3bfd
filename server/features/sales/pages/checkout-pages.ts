import { countriesOf } from '@presshaus/shared/features/content/block-views';
import type { Cart } from '@presshaus/shared/features/sales/cart';
import { shopPageLabels } from '@presshaus/shared/features/sales/labels';
import { invoiceAddressOf, offeredPayments } from '@presshaus/shared/features/sales/order-info';
import { buyerProblems, goodsObstacle, type Quote } from '@presshaus/shared/features/sales/quote';
import { shippingCountries } from '@presshaus/shared/features/sales/shipping-costs';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import type { ShopSettings } from '@presshaus/shared/features/settings/config';
import { countryCodes, HOME_COUNTRY } from '@presshaus/shared/kernel/countries';
import { conflict, found, isRefusal, type AppError } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { newId } from '@presshaus/shared/kernel/ids';
import { canonicalJson } from '@presshaus/shared/kernel/json';
import { validate } from '@presshaus/shared/kernel/validation';
import type { FormState, View } from '@presshaus/storefront/render';
import { Router, type Response } from 'express';
import { z } from 'zod';
import { actorOf, requireSessionKey, sessionKeyOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { currentConfig } from '../../settings/settings';
import { orderIdOf, type Carts } from '../carts';
import type { ShopLimits } from '../checkout-routes';
import { detailsAsValues, readDetails } from './details-form';
import { BLANK_FORM, formWith, postedValues, type FormValues } from '../../content/site/forms';
import { redirectTo, siteLanguageOf } from '../../content/site/language';
import { pagesOf } from '../../content/site/page-sender';
import { addressLinesOf, basketOf } from './views';

const orderForm = z.object({ attempt: z.uuid(), seen: z.string(), expected_total: z.coerce.number().int() });

/** Of the goods and details in a summary. Another tab may change them without changing the total. */
function fingerprintOf({ items, orderInfo: { accept_terms, accept_age, ...details } }: Cart): string {
  return hashText(canonicalJson([items.map(({ item, amount }) => [item, amount]), details]));
}

export function checkoutPages(platform: Platform, carts: Carts, limits: ShopLimits): Router {
  const pages = pagesOf(platform);
  const shop = (): ShopSettings => currentConfig(platform).shop;

  const detailsView = (response: Response, quote: Quote, form: FormState): View => ({
    name: 'checkout',
    ...basketOf(platform, quote),
    form,
    // Whoever picks up needs an address even if the shop ships nowhere.
    countries: countriesOf([...shippingCountries(shop()), HOME_COUNTRY], siteLanguageOf(response.req)),
    invoiceCountries: countriesOf(countryCodes, siteLanguageOf(response.req)),
    payments: offeredPayments(shop()),
  });

  const summaryView = (response: Response, quote: Quote, form: FormState, attempt: string): View => ({
    name: 'summary',
    ...basketOf(platform, quote),
    form,
    addresses: addressLinesOf(
      quote.orderInfo.shippingAddress,
      invoiceAddressOf(quote.orderInfo),
      siteLanguageOf(response.req),
    ),
    attempt,
    seen: fingerprintOf(quote),
  });

  /** Shows the first step at which the buyer can put things right. */
  function sendRefusal(response: Response, quote: Quote, error: AppError, values: FormValues, attempt: string): void {
    const obstacle = goodsObstacle(quote, shop());
    const problems = buyerProblems(quote, shop());
    const failure = shopPageLabels.notOrdered(obstacle ?? error.text);
    let view = summaryView(
      response,
      quote,
      error.problems.length > 0 ? formWith(values, error.problems) : { values, problems: {}, failure },
      attempt,
    );
    if (problems.length > 0) view = detailsView(response, quote, formWith(detailsAsValues(quote.orderInfo), problems));
    if (obstacle) view = { name: 'cart', ...basketOf(platform, quote), form: { ...BLANK_FORM, failure } };
    pages.send(response, view, error.status);
  }

  return Router()
    .get(shopPaths.checkout, async (request, response) => {
      const quote = await carts.quote(sessionKeyOf(request));
      if (goodsObstacle(quote, shop())) return redirectTo(response, shopPaths.cart);
      const selectedPayment = quote.orderInfo.selectedPayment ?? offeredPayments(shop())[0] ?? null;
      pages.send(
        response,
        detailsView(response, quote, formWith(detailsAsValues({ ...quote.orderInfo, selectedPayment }), [])),
      );
    })
    .post(shopPaths.checkout, limits.cart, async (request, response) => {
      const values = postedValues(request);
      const { details, problems: mistakes } = readDetails(values);
      const quote = await carts.change(requireSessionKey(request, response), () => ({ orderInfo: details }));
      const problems = [...mistakes, ...buyerProblems(quote, shop())];
      if (values.unfinished) pages.send(response, detailsView(response, quote, formWith(values, [])));
      else if (problems.length > 0) pages.send(response, detailsView(response, quote, formWith(values, problems)), 400);
      else redirectTo(response, shopPaths.summary);
    })
    .get(shopPaths.summary, async (request, response) => {
      const quote = await carts.quote(sessionKeyOf(request));
      if (goodsObstacle(quote, shop())) redirectTo(response, shopPaths.cart);
      else if (buyerProblems(quote, shop()).length > 0) redirectTo(response, shopPaths.checkout);
      else pages.send(response, summaryView(response, quote, BLANK_FORM, newId()));
    })
    .post(shopPaths.summary, limits.orders, async (request, response) => {
      const values = postedValues(request);
      const { attempt, seen, expected_total } = validate(orderForm, values);
      const session = requireSessionKey(request, response);
      try {
        await carts.change(session, (cart) => {
          if (fingerprintOf(cart) !== seen) throw conflict(shopPageLabels.cartChanged);
          return { orderInfo: { accept_terms: values.accept_terms === 'on', accept_age: values.accept_age === 'on' } };
        });
        await carts.checkOut(session, { actor: actorOf(request), key: attempt, expectedTotal: expected_total });
      } catch (error) {
        if (!isRefusal(error)) throw error;
        // A second click finds the cart spent, and its order placed.
        const isPlaced = platform.records.model.get(shopOrder, orderIdOf(session, attempt));
        if (!isPlaced) return sendRefusal(response, await carts.quote(session), error, values, attempt);
      }
      redirectTo(response, shopPaths.confirmation(attempt));
    })
    .get<string, { key: string }>(shopPaths.confirmation(':key'), async (request, response) => {
      const id = orderIdOf(found(sessionKeyOf(request)), request.params.key);
      const order = found(await platform.records.get(shopOrder, id)).data;
      const { iban, bic } = shop().info;
      const addresses = addressLinesOf(order.shippingAddress, order.invoiceAddress, siteLanguageOf(request));
      pages.send(response, { name: 'confirmation', order, addresses, account: { iban, bic } });
    });
}
