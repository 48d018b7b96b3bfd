import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { invalidField, isRefusal, type AppError } from '@presshaus/shared/kernel/errors';
import type { Language } from '@presshaus/shared/kernel/labels';
import { parseNumber } from '@presshaus/shared/kernel/numbers';
import { MAX_AMOUNT } from '@presshaus/shared/features/sales/cart-line';
import { cartLabels } from '@presshaus/shared/features/sales/labels';
import type { FormState, View } from '@presshaus/storefront/render';
import { Router, type Request } from 'express';
import { actorOf, requireShopperKey, shopperKeyOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { currentConfig } from '../../settings/settings';
import type { Carts } from '../carts';
import { payPathOf } from '../payments/pay-pages';
import type { ShopLimits } from '../shop-limits';
import { BLANK_FORM, formWith, postedValues, type FormValues } from '../../content/site/forms';
import { redirectTo, siteLanguageOf } from '../../content/site/language';
import { pagesOf } from '../../content/site/page-sender';
import { codeProblems, codesIn } from './code-form';
import { basketOf, CLOSED } from './views';

function countOf(typed: string, least: number, language: Language): number {
  const count = parseNumber(typed, 0, language);
  if ('problem' in count || count.value < least || count.value > MAX_AMOUNT)
    throw invalidField('amount', cartLabels.badAmount(least, MAX_AMOUNT));
  return count.value;
}

const under = (prefix: string, values: FormValues): [string, string][] =>
  Object.entries(values).flatMap(([name, value]) =>
    name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
  );

/**
 * A form sets a line's `amount`, or has `add` for so many more, or `remove`. It names a `line` that is in the cart, or
 * an `item` with its `set.ID` counts and `customization.UUID` texts.
 */
function lineChangeOf(values: FormValues, language: Language): object {
  const { item, line, amount = '', add, remove } = values;
  const target = { item, key: line };
  if (remove) return { ...target, amount: 0 };
  const bottles = under('set.', values).filter(([, count]) => count.trim() !== '');
  const count = add === '-1' && amount !== '' ? -1 : countOf(add ?? amount, add === undefined ? 0 : 1, language);
  return {
    ...{ ...target, amount: count, add: add !== undefined },
    set: bottles
      .map(([id, typed]) => ({ item: id, amount: countOf(typed, 0, language) }))
      .filter((part) => part.amount > 0),
    customization: Object.fromEntries(under('customization.', values)),
  };
}

/** The fields of a line in the cart are named by its key. */
function refusedLine(error: AppError, { item = '', line = item, amount }: FormValues): FormState {
  const text = error.plainText;
  const isAtLine = amount !== undefined && error.code === 'invalid';
  return isAtLine ? { values: { [line]: amount }, problems: { [line]: text } } : { ...BLANK_FORM, failure: text };
}

export function cartPages(platform: Platform, carts: Carts, limits: ShopLimits): Router {
  const pages = pagesOf(platform);
  const basketFor = async (request: Request): Promise<View & { name: 'cart' }> => ({
    name: 'cart',
    ...basketOf(platform, await carts.quote(shopperKeyOf(request), actorOf(request))),
    form: BLANK_FORM,
    payPath: payPathOf(platform, await carts.lastOrder(shopperKeyOf(request))),
  });

  return Router()
    .get(shopPaths.cart, async (request, response) => {
      pages.send(response, currentConfig(platform).shop.enabled ? await basketFor(request) : CLOSED);
    })
    .post(shopPaths.cart, limits.cart, limits.codes, async (request, response) => {
      const values = postedValues(request);
      const codes = codesIn(platform.records.model, values);
      const isAboutCodes = ['coupon', 'voucher', 'redeem', 'drop'].some((name) => name in values);
      try {
        await carts.change(requireShopperKey(request, response), actorOf(request), () =>
          isAboutCodes ? { orderInfo: codes } : { items: [lineChangeOf(values, siteLanguageOf(request))] },
        );
        redirectTo(response, shopPaths.cart);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        const problems = codeProblems(error, codes, values);
        const form = problems.length > 0 ? formWith(values, problems) : refusedLine(error, values);
        pages.send(response, { ...(await basketFor(request)), form }, error.status);
      }
    });
}
