import { apiLabels } from '@presshaus/shared/features/api/labels';
import { productView } from '@presshaus/shared/features/catalog/product-view';
import { correctAddress } from '@presshaus/shared/features/sales/orders/commands';
import { changeOrderState, orderStates, shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { conflict, found } from '@presshaus/shared/kernel/errors';
import { sameJson } from '@presshaus/shared/kernel/json';
import { sum } from '@presshaus/shared/kernel/money';
import { mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../../platform/http/collections';
import { languageOf } from '../../../platform/http/visitor';
import type { Platform } from '../../../platform/platform';
import { siteReader } from '../../content/site/reader';
import { oneRecord, readerOf } from '../../requests';
import { readListQuery } from '../../sales/pages/find-offers';
import { listView } from '../../sales/pages/shop-list';
import { inputOf } from './requests';

const LATEST_ORDERS = 10;
const ADDRESS_FIELDS = ['email', 'shippingAddress', 'invoiceAddress'];
const EDITABLE = ['state', ...ADDRESS_FIELDS];

/** An order is never edited, but a new state or address is a command. The other fields may be sent back as they are. */
function changeOrder({ collections, commands }: Platform): RequestHandler<{ id: string }> {
  return async (request, response, next) => {
    const [actor, subjectId, fields] = [readerOf(request, shopOrder), request.params.id, fieldsOf(request)];
    if (!EDITABLE.some((key) => key in fields)) return next();
    requireThat(actor, mayWrite(actor, 'update', shopOrder));
    const current = async (): Promise<Record<string, unknown>> => ({
      ...collections.present(shopOrder, await collections.readable(actor, shopOrder, subjectId)),
    });
    const order = await current();
    const changed = Object.keys(order).filter((key) => key in fields && !sameJson(fields[key], order[key]));
    const fixed = changed.find((key) => key !== 'updated' && !EDITABLE.includes(key));
    if (fixed) throw conflict(apiLabels.orderFieldStays(fixed));

    const addresses = changed.filter((key) => ADDRESS_FIELDS.includes(key)).map((key) => [key, fields[key]]);
    // Each is a step of its own, and the second may be refused when the first is already stored.
    if (addresses.length > 0 && changed.includes('state')) throw conflict(apiLabels.stateOrAddress);
    if (addresses.length > 0)
      await commands.run(correctAddress, { actor, subjectId, input: Object.fromEntries(addresses) });
    if (changed.includes('state')) await commands.run(changeOrderState, { actor, subjectId, input: fields });
    response.json(await current());
  };
}

export function installShopCalls(platform: Platform): void {
  const { routes, records, collections } = platform;
  routes.api
    .put('/v0/shop_order/:id', changeOrder(platform))
    .get('/v1/shop_order_dashboard', async (request, response) => {
      const actor = readerOf(request, shopOrder);
      const orders = records.model.all(shopOrder).map(({ data }) => data);
      const { items } = await collections.list(actor, [shopOrder], { page: 0, limit: LATEST_ORDERS, fuzzy: '' });
      response.json({
        states: Object.fromEntries(
          orderStates.map((each) => [each, orders.filter(({ state }) => state === each).length]),
        ),
        flagged: orders.filter(({ flagged }) => flagged).length,
        open_amount: sum(orders.map(({ open }) => open)),
        latest: items,
      });
    })
    .post('/v1/shop/getPageDataLandingPage', (request, response) => {
      response.json(
        listView(siteReader(platform, languageOf(request)), readListQuery(inputOf(z.looseObject({}), request))),
      );
    })
    .post('/v1/shop/getPageDataProduct', (request, response) => {
      response.json(found(productView(siteReader(platform, languageOf(request)), inputOf(oneRecord, request)._id)));
    });
}
