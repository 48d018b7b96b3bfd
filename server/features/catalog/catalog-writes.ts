import { catalogOf } from '@presshaus/shared/features/catalog/catalog';
import { whyNotVariantOf, whyNotWithin } from '@presshaus/shared/features/catalog/hierarchy';
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { followParent, retitled } from '@presshaus/shared/features/catalog/variants';
import { found, invalidField } from '@presshaus/shared/kernel/errors';
import { quantity } from '@presshaus/shared/kernel/fields';
import { newId } from '@presshaus/shared/kernel/ids';
import { roundQuantity } from '@presshaus/shared/kernel/numbers';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { readerOf } from '../requests';
import { eLabelsOf } from './e-labels';
import { priceRecorderOf } from './price-recorder';
import { stockOf } from './stock';

const stockField = z.object({ available: quantity.min(0).optional() });

export function installCatalogWrites(platform: Platform): void {
  platform.routes.api
    .post('/v0/shop_product', async (request, response) => {
      response.status(201).json(await saveProduct(platform, request, newId(), 'opening'));
    })
    .put('/v0/shop_product/:id', async (request, response) => {
      response.json(await saveProduct(platform, request, request.params.id, 'adjustment'));
    })
    .put('/v0/shop_productgroup/:id', async (request, response) => {
      response.json(await updateGroup(platform, request, request.params.id));
    });
}

function requireOneLevel({ records: { model } }: Platform, id: string, parent: string): void {
  const problem = whyNotVariantOf(id, parent, {
    parentOf: (other) => model.get(product, other)?.data.parent,
    hasVariants: model.find(product, 'parent', id).length > 0,
  });
  if (problem) throw invalidField('parent', problem);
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
  let before: Product | undefined;

  const bookUpTo = async (available: number | undefined): Promise<void> => {
    const amount = available === undefined ? 0 : roundQuantity(available - stockOf(platform).available(id));
    if (amount !== 0) await records.as(actor).create(stockMovement, { product: id, amount, reason });
  };

  await records.pipeline.write({ actor, entity: product, id }, () => {
    before = reason === 'opening' ? undefined : found(records.model.get(product, id)).data;
    const fields = fieldsOf(request);
    const { available } = validate(stockField, fields);
    const data = validate(product.schema, { ...before, ...fields });
    if (data.parent !== null && data.parent !== before?.parent) requireOneLevel(platform, id, data.parent);
    const parent = records.model.get(product, data.parent ?? '')?.data;
    const next = before && parent ? retitled(parent.title, before, data) : data;
    return { next: { data: next }, prepare: () => bookUpTo(available) };
  });

  const row = found(records.model.get(product, id));
  const [from, variants] = [before ?? row.data, records.model.find(product, 'parent', id)];
  for (const variant of variants)
    await records.as(actor).update(product, variant.id, (data) => followParent(from, row.data, data));
  await Promise.all([priceRecorderOf(platform).histories.saved(), eLabelsOf(platform).saved()]);
  return collections.present(product, row);
}

/** A new group has no subgroups yet, so only an edit can close a loop. They take turns, or two could close one together. */
async function updateGroup({ records, collections }: Platform, request: Request, id: string): Promise<object> {
  const actor = readerOf(request, productGroup);
  found(records.model.get(productGroup, id));
  const row = await records.pipeline.hold('tree of product groups', () =>
    records.as(actor).update(productGroup, id, (stored) => {
      const data = validate(productGroup.schema, { ...stored, ...fieldsOf(request) });
      const added = data.product_groups.filter((parent) => !stored.product_groups.includes(parent));
      const problem = whyNotWithin(catalogOf(records.model), id, added);
      if (problem) throw invalidField('product_groups', problem);
      return data;
    }),
  );
  return collections.present(productGroup, row);
}
