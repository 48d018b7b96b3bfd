import { product } from '@presshaus/shared/features/catalog/product';
import { slugOf } from '@presshaus/shared/kernel/slug';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { found } from '@presshaus/shared/kernel/errors';
import { quantity } from '@presshaus/shared/kernel/fields';
import { newId } from '@presshaus/shared/kernel/ids';
import { roundQuantity } from '@presshaus/shared/kernel/numbers';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { stockOf } from './stock';

const stockField = z.object({ available: quantity.min(0).optional() });

export function installCatalog(platform: Platform): void {
  const stock = stockOf(platform);
  platform.collections.presentWith(product, ({ id, data }) => ({
    ...data,
    slug: slugOf(id, data.title),
    available: stock.available(id),
  }));

  platform.routes.api
    .post('/v0/shop_product', async (request, response) => {
      response.status(201).json(await saveProduct(platform, request, newId(), 'opening'));
    })
    .put('/v0/shop_product/:id', async (request, response) => {
      response.json(await saveProduct(platform, request, request.params.id, 'adjustment'));
    });
}

/** The movement is booked once every check has passed, and before the product, which so never lacks its stock. */
async function saveProduct(
  platform: Platform,
  request: Request,
  id: string,
  reason: 'opening' | 'adjustment',
): Promise<object> {
  const { records, collections } = platform;
  const actor = actorOf(request);

  const bookUpTo = async (available: number | undefined): Promise<void> => {
    const amount = available === undefined ? 0 : roundQuantity(available - stockOf(platform).available(id));
    if (amount !== 0) await records.as(actor).create(stockMovement, { product: id, amount, reason });
  };

  await records.pipeline.write({ actor, entity: product, id }, () => {
    const stored = reason === 'opening' ? {} : found(records.model.get(product, id)).data;
    const fields = fieldsOf(request);
    const { available } = validate(stockField, fields);
    return { next: { data: { ...stored, ...fields } }, prepare: () => bookUpTo(available) };
  });
  return collections.present(product, found(records.model.get(product, id)));
}
