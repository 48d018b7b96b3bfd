import type { Cart } from '@presshaus/shared/features/sales/cart';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { invalidField, isRefusal } from '@presshaus/shared/kernel/errors';
import { problemLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Language } from '@presshaus/shared/kernel/labels';
import { parseNumber } from '@presshaus/shared/kernel/numbers';
import type { FormState, View } from '@presshaus/storefront/render';
import { Router, type Request } from 'express';
import { requireSessionKey, sessionKeyOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { currentConfig } from '../../settings/settings';
import type { Carts } from '../carts';
import type { ShopLimits } from '../checkout-routes';
import { BLANK_FORM, postedValues, type FormValues } from '../../content/site/forms';
import { redirectTo, siteLanguageOf } from '../../content/site/language';
import { pagesOf } from '../../content/site/page-sender';
import { basketOf, CLOSED } from './views';

/** A form sets a line's `amount`, or has `add` for so many more, or `remove`. */
function amountAfter({ items }: Cart, { item, amount = '', add, remove }: FormValues, language: Language): number {
  if (remove) return 0;
  const typed = parseNumber(add ?? amount, 0, language);
  if ('problem' in typed) throw invalidField('amount', problemLabels.wholeNumber);
  const before = add === undefined ? 0 : (items.find((line) => line.item === item)?.amount ?? 0);
  if (before + typed.value < 0) throw invalidField('amount', problemLabels.atLeast(0));
  return before + typed.value;
}

export function cartPages(platform: Platform, carts: Carts, limits: ShopLimits): Router {
  const pages = pagesOf(platform);
  const basketFor = async (request: Request): Promise<View & { name: 'cart' }> => ({
    name: 'cart',
    ...basketOf(platform, await carts.quote(sessionKeyOf(request))),
    form: BLANK_FORM,
  });

  return Router()
    .get(shopPaths.cart, async (request, response) => {
      pages.send(response, currentConfig(platform).shop.enabled ? await basketFor(request) : CLOSED);
    })
    .post(shopPaths.cart, limits.cart, async (request, response) => {
      const values = postedValues(request);
      const { item = '', amount } = values;
      try {
        const session = requireSessionKey(request, response);
        await carts.change(session, (cart) => ({
          items: [{ item, amount: amountAfter(cart, values, siteLanguageOf(request)) }],
        }));
        redirectTo(response, shopPaths.cart);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        const text = error.problems[0]?.text ?? error.text;
        const form: FormState =
          amount !== undefined && error.code === 'invalid'
            ? { values: { [item]: amount }, problems: { [item]: text } }
            : { ...BLANK_FORM, failure: text };
        pages.send(response, { ...(await basketFor(request)), form }, error.status);
      }
    });
}
