import { cart, changeCart, type Cart } from '@presshaus/shared/features/sales/cart';
import { checkoutLabels } from '@presshaus/shared/features/sales/labels';
import { consentProblems } from '@presshaus/shared/features/sales/order-info';
import { quoteCart, type Quote } from '@presshaus/shared/features/sales/quote';
import { shopOrder, type ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { Actor } from '@presshaus/shared/kernel/actor';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { conflict, invalidFields } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { derivedId } from '@presshaus/shared/kernel/ids';
import type { Cents } from '@presshaus/shared/kernel/money';
import { z } from 'zod';
import { SESSION_DAYS } from '../../platform/auth/sessions';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import { currentConfig } from '../settings/settings';
import { placeOrder } from './place-order';
import { shelfOf } from './shelf';

const storedCart = definePrivate({
  type: 'cart',
  schema: cart.extend({
    expires: z.string(),
    /** The order that it was last tried as. Once that exists the cart is spent, with no write that a crash could skip. */
    attempt: z.string().optional(),
  }),
});
type StoredCart = z.output<typeof storedCart.schema>;

export interface Checkout {
  actor: Actor;
  /** The same for every repetition of one attempt. */
  key: string;
  expectedTotal: Cents;
  expectedVoucherUsed?: Cents | undefined;
}

/** Nobody without the buyer's session arrives at this id, even with the key. */
export function orderIdOf(session: string, key: string): string {
  return derivedId('order', hashText(`${session}:${key}`).slice(0, 32));
}

/** One cart for each session. */
export class Carts {
  constructor(private readonly platform: Platform) {}

  async quote(session: string | undefined, actor: Actor): Promise<Quote> {
    const current = session === undefined ? cart.parse({}) : await this.load(session);
    return quoteCart(current, shelfOf(this.platform, actor));
  }

  /** `changeOf` answers what `changeCart` takes. */
  change(session: string, actor: Actor, changeOf: (current: Cart) => unknown): Promise<Quote> {
    return this.locked(session, async () => {
      const current = await this.load(session);
      const shelf = shelfOf(this.platform, actor);
      if (!shelf.shop.enabled) throw conflict(checkoutLabels.closed);
      const next = changeCart(current, changeOf(current), shelf);
      await this.save(session, { ...current, ...next });
      return quoteCart(next, shelfOf(this.platform, actor));
    });
  }

  checkOut(session: string, { actor, key, ...expected }: Checkout): Promise<Row<ShopOrder>> {
    const id = orderIdOf(session, key);
    return this.locked(session, async () => {
      const placed = await this.platform.records.get(shopOrder, id);
      if (placed) return placed;

      const { items, orderInfo } = await this.load(session);
      if (items.length === 0) throw conflict(checkoutLabels.emptyCart);
      const problems = consentProblems(orderInfo, currentConfig(this.platform).shop);
      if (problems.length > 0) throw invalidFields(problems);
      await this.save(session, { items, orderInfo, attempt: id });
      return placeOrder(this.platform, { id, actor, items, orderInfo, ...expected });
    });
  }

  removeSpent(): Promise<void> {
    return this.platform.privateData.removeWhere(storedCart, (stored) => this.isSpent(stored));
  }

  private locked<Result>(session: string, work: () => Promise<Result>): Promise<Result> {
    return this.platform.records.pipeline.hold(derivedId('cart', session), work);
  }

  private async load(session: string): Promise<Cart> {
    const stored = await this.platform.privateData.get(storedCart, session);
    return stored && !this.isSpent(stored) ? stored : cart.parse({});
  }

  private async save(session: string, next: Omit<StoredCart, 'expires'>): Promise<void> {
    const expires = addMinutes(this.platform.clock(), SESSION_DAYS * 24 * 60);
    await this.platform.privateData.put(storedCart, session, { ...next, expires });
  }

  private isSpent({ expires, attempt }: StoredCart): boolean {
    const { clock, records } = this.platform;
    return expires <= clock() || (attempt !== undefined && records.model.versionOf(attempt) !== undefined);
  }
}
