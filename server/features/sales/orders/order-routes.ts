import {
  addOrderNote,
  bookPayment,
  correctAddress,
  refundOrder,
  setOrderTags,
  settleOrderFlag,
  settleRefund,
} from '@presshaus/shared/features/sales/orders/commands';
import { ORDER_SETTINGS_ID } from '@presshaus/shared/features/sales/orders/order-settings';
import { takeOrder } from '@presshaus/shared/features/sales/orders/phone-order';
import { changeOrderState, shopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { Command } from '@presshaus/shared/kernel/command';
import { newId, uuidFrom } from '@presshaus/shared/kernel/ids';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { fieldsOf } from '../../../platform/http/collections';
import { actorOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { oneRecord, readerOf } from '../../requests';
import { orderDocumentsOf } from './order-documents';
import { phoneOrderIdOf } from './phone-orders';

/** With an `Idempotency-Key`, a request that is repeated pays, refunds or orders nothing twice. */
function commandIdOf(request: Request): string {
  const key = request.get('Idempotency-Key');
  return key ? uuidFrom(`${actorOf(request).id} ${request.path} ${key}`) : newId();
}

export function orderRoutes(platform: Platform): Router {
  const { commands, collections, log } = platform;

  // Its buyer may read an order too, so what staff note is only in the answers of the routes below.
  collections.presentWith(shopOrder, ({ data: { history, flags, tags, ...order } }) => order);

  /** The order stands even if its documents have to wait. */
  async function answer(response: Response, id: string): Promise<void> {
    await orderDocumentsOf(platform)
      .settled()
      .catch((error: unknown) => log.error({ err: error }, 'The documents of an order are not issued yet'));
    const row = await collections.readable(actorOf(response.req), shopOrder, id);
    const { history, flags, tags } = row.data;
    response.json({ ...collections.present(shopOrder, row), history, flags, tags });
  }

  const running =
    (command: Command, fixed: object = {}): RequestHandler =>
    async (request, response) => {
      readerOf(request, shopOrder);
      const { _id } = validate(oneRecord, fieldsOf(request));
      const input = { ...fieldsOf(request), ...fixed };
      await commands.run(command, { id: commandIdOf(request), actor: actorOf(request), subjectId: _id, input });
      await answer(response, _id);
    };

  return Router()
    .get('/v1/shop_order/:id', async (request, response) => {
      readerOf(request, shopOrder);
      await answer(response, request.params.id);
    })
    .post('/v1/shop_order/take', async (request, response) => {
      const [id, actor] = [commandIdOf(request), actorOf(request)];
      await commands.run(takeOrder, { id, actor, subjectId: ORDER_SETTINGS_ID, input: fieldsOf(request) });
      await answer(response.status(201), phoneOrderIdOf(id));
    })
    .post('/v0/shop/markPayed', running(changeOrderState, { state: 'paid' }))
    .post('/v0/shop/markShipped', running(changeOrderState, { state: 'shipped' }))
    .post('/v0/shop/markReady', running(changeOrderState, { state: 'ready' }))
    .post('/v1/shop_order/cancel', running(changeOrderState, { state: 'cancelled' }))
    .post('/v1/shop_order/payment', running(bookPayment))
    .post('/v1/shop_order/refund', running(refundOrder))
    .post('/v1/shop_order/settleRefund', running(settleRefund))
    .post('/v1/shop_order/address', running(correctAddress))
    .post('/v1/shop_order/note', running(addOrderNote))
    .post('/v1/shop_order/tags', running(setOrderTags))
    .post('/v1/shop_order/settleFlag', running(settleOrderFlag));
}
