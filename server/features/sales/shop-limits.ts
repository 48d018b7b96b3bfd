import { isObject } from '@presshaus/shared/kernel/json';
import type { Request, RequestHandler } from 'express';
import { throttle } from '../../platform/http/protection';

/** The API and the forms count against the same limits. */
export interface ShopLimits {
  cart: RequestHandler;
  orders: RequestHandler;
  /** Counts the requests that try a code and are refused. */
  codes: RequestHandler;
}

function triesCode(request: Request): boolean {
  const body: unknown = request.body;
  if (!isObject(body)) return false;
  const typed = body.unfinished ? [] : [body.coupon, body.voucher];
  const inCart = isObject(body.orderInfo) ? [body.orderInfo.coupon, body.orderInfo.voucher] : [];
  return [body.code, body.id, ...typed, ...inCart].some(Boolean);
}

export function shopLimits(enabled: boolean): ShopLimits {
  const guesses = throttle(enabled, { limit: 10, minutes: 10, failuresOnly: true });
  return {
    cart: throttle(enabled, { limit: 600, minutes: 10 }),
    orders: throttle(enabled, { limit: 20, minutes: 10 }),
    codes: (request, response, next) => (triesCode(request) ? guesses(request, response, next) : next()),
  };
}
