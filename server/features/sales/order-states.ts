import { salesLabels } from '@presshaus/shared/features/sales/labels';
import { changeOrderState, nextStates, shopOrder, type OrderState } from '@presshaus/shared/features/sales/shop-order';
import { conflict } from '@presshaus/shared/kernel/errors';
import { recordId } from '@presshaus/shared/kernel/fields';
import { validate } from '@presshaus/shared/kernel/validation';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { orderStockOf } from './order-stock';

const subjectField = z.object({ _id: recordId });

export function installOrderStates(platform: Platform): void {
  const { commands, records, collections, routes } = platform;

  commands.handle(changeOrderState, {
    isDone: (id, { state }) => records.model.get(shopOrder, id)?.data.state === state,
    async run({ actor, subject, input: { state } }) {
      if (!nextStates(subject.data).some((next) => next === state)) throw conflict(salesLabels.impossibleState);
      const order = await records.step(actor).update(shopOrder, subject.id, (data) => ({ ...data, state }));
      await orderStockOf(platform).follow(order);
    },
  });

  const moveTo =
    (state: OrderState): RequestHandler =>
    async (request, response) => {
      const actor = actorOf(request);
      const { _id } = validate(subjectField, fieldsOf(request));
      await commands.run(changeOrderState, { actor, subjectId: _id, input: { state } });
      response.json(collections.present(shopOrder, await collections.readable(actor, shopOrder, _id)));
    };
  routes.api.post('/v0/shop/markPayed', moveTo('paid')).post('/v0/shop/markShipped', moveTo('shipped'));
}
