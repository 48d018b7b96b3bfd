import type { Quote } from '@presshaus/shared/features/sales/quote';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { requiredText } from '@presshaus/shared/kernel/fields';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type Request, type RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf, languageOf, requireSessionKey, sessionKeyOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import type { Carts } from './carts';

/** The API and the forms count against the same limits. */
export interface ShopLimits {
  cart: RequestHandler;
  orders: RequestHandler;
}

const orderRequest = z.object({ expected_total: z.int(), 'Idempotency-Key': requiredText });

function presentQuote(request: Request, quote: Quote): object {
  const language = languageOf(request);
  return { ...quote, items: quote.items.map((line) => ({ ...line, note: line.note?.[language] ?? null })) };
}

export function checkoutRoutes({ collections }: Platform, carts: Carts, limits: ShopLimits): Router {
  return Router()
    .get('/v0/shop/cart', async (request, response) => {
      response.json(presentQuote(request, await carts.quote(sessionKeyOf(request))));
    })
    .put('/v0/shop/cart', limits.cart, async (request, response) => {
      const fields = fieldsOf(request);
      response.json(presentQuote(request, await carts.change(requireSessionKey(request, response), () => fields)));
    })
    .post('/v0/shop_order', limits.orders, async (request, response) => {
      const input = validate(orderRequest, { ...fieldsOf(request), 'Idempotency-Key': request.get('Idempotency-Key') });
      const order = await carts.checkOut(requireSessionKey(request, response), {
        actor: actorOf(request),
        key: input['Idempotency-Key'],
        expectedTotal: input.expected_total,
      });
      response.status(201).json(collections.present(shopOrder, order));
    });
}
