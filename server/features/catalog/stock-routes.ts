import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { catalogOf } from '@presshaus/shared/features/catalog/catalog';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { balanceOf, levelOf } from '@presshaus/shared/features/catalog/stock/ledger';
import { recipientsOf, stockOfProduct } from '@presshaus/shared/features/catalog/stock/recipients';
import { stockedProducts } from '@presshaus/shared/features/catalog/stock/stocked-products';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { day } from '@presshaus/shared/kernel/fields';
import { mayReadAll, requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import { Router } from 'express';
import { z } from 'zod';
import { actorOf, languageOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { readerOf } from '../requests';

export const stockQuery = z.object({ date: day.optional() });

export function stockRoutes({ records }: Platform): Router {
  const { model } = records;
  return Router()
    .use('/v1/stock', (request, _response, next) => {
      readerOf(request, stockMovement);
      next();
    })
    .get('/v1/stock', (request, response) => {
      const { date } = validate(stockQuery, request.query);
      const items = stockedProducts(catalogOf(model), model).map(({ id, data }) => {
        const { ledger, left } = stockOfProduct(model, id);
        const balance = balanceOf(ledger, date);
        return {
          _id: id,
          title: data.title,
          balance,
          level: levelOf(balance, data.low_stock),
          ...(!date && { lots: left }),
        };
      });
      response.json({ items });
    })
    .get('/v1/stock/lot/:lot', async (request, response) => {
      // It names the buyers on orders and documents.
      const actor = actorOf(request);
      requireThat(actor, mayReadAll(actor, shopOrder) && mayReadAll(actor, issuedDocument));
      response.json({
        items: await recipientsOf(records, catalogOf(model).products, request.params.lot, languageOf(request)),
      });
    });
}
