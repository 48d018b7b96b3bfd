import { codeLabels } from '@presshaus/shared/features/sales/code-labels';
import { codeKey, findByCode } from '@presshaus/shared/features/sales/codes';
import { coupon } from '@presshaus/shared/features/sales/coupon';
import { isFor } from '@presshaus/shared/features/sales/discounts';
import type { CodeKind } from '@presshaus/shared/features/sales/order-info';
import { lastDayOf, voucher } from '@presshaus/shared/features/sales/voucher';
import type { Entity } from '@presshaus/shared/kernel/entity';
import { conflict, invalidField } from '@presshaus/shared/kernel/errors';
import { requiredText } from '@presshaus/shared/kernel/fields';
import { newId } from '@presshaus/shared/kernel/ids';
import type { Typed } from '@presshaus/shared/kernel/numbers';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request, RequestHandler } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { readerOf } from '../requests';
import type { ShopLimits } from './shop-limits';
import { codeHoldsOf } from './code-holds';
import { shelfOf } from './shelf';

export const codeRequest = z.object({ code: requiredText });

/** A coupon's code is its `id`, so that name is taken too. */
function codeIn(request: Request): string {
  const { code, id } = fieldsOf(request);
  return validate(codeRequest, { code: code ?? id }).code;
}

function usable<Value>(answer: Typed<Value>): Value {
  if ('problem' in answer) throw invalidField('code', answer.problem);
  return answer.value;
}

/** Creates or changes a record, unless another one has its code. */
export function saveWithCode<Data extends object>(
  { records, collections }: Platform,
  entity: Entity<Data, Data, 'code'>,
  field: 'id' | 'code',
): RequestHandler<{ id?: string }> {
  return async (request, response) => {
    const [actor, { id }] = [readerOf(request, entity), request.params];
    const fields = fieldsOf(request);
    const code = typeof fields[field] === 'string' ? codeKey(fields[field]) : newId();
    const row = await records.pipeline.hold(`${entity.type} ${code}`, () => {
      const holder = findByCode(records.model, entity, code);
      if (holder && holder.id !== id) throw conflict(codeLabels.taken);
      const writer = records.as(actor);
      return id ? writer.update(entity, id, (data) => ({ ...data, ...fields })) : writer.create(entity, fields);
    });
    response.status(id ? 200 : 201).json(collections.present(entity, row));
  };
}

export function installCodes(platform: Platform, limits: ShopLimits): void {
  const { collections, records, routes } = platform;
  const holds = codeHoldsOf(platform);
  const uses = (kind: CodeKind, id: string): number => holds.redemptions().of(kind, id).length;

  collections.presentWith(coupon, ({ id, data }) => ({ ...data, uses: uses('coupon', id) }));
  collections.presentWith(voucher, (row) => ({ ...row.data, balance: holds.redemptions().balance(row) }));
  records.pipeline.guard(voucher, ({ id, action }) => {
    if (action === 'remove' && uses('voucher', id) > 0) throw conflict(codeLabels.redeemedStays);
  });

  routes.api
    .post('/v0/shop_coupon/validate', limits.codes, (request, response) => {
      const { redemptions, today, owner, buyer } = shelfOf(platform, actorOf(request));
      const { data } = usable(redemptions.usableCoupon(codeIn(request), today, { owner, email: '' }));
      if (!isFor(data.roles, buyer)) throw invalidField('code', codeLabels.otherRole);
      const { id, type, value, appliesToAll, end } = data;
      response.json({ id, type, value, appliesToAll, end });
    })
    .post('/v0/shop/voucher/verify', limits.codes, (request, response) => {
      const { redemptions, today } = shelfOf(platform, actorOf(request));
      const row = usable(redemptions.usableVoucher(codeIn(request), today));
      const balance = redemptions.balance(row);
      response.json({ code: row.data.code, price: balance, balance, valid_until: lastDayOf(row) });
    })
    .post('/v0/shop_coupon', saveWithCode(platform, coupon, 'id'))
    .put('/v0/shop_coupon/:id', saveWithCode(platform, coupon, 'id'))
    .post('/v0/shop_voucher', saveWithCode(platform, voucher, 'code'))
    .put('/v0/shop_voucher/:id', saveWithCode(platform, voucher, 'code'));
}
