import { Redemptions } from '@presshaus/shared/features/sales/redemptions';
import type { Redemption } from '@presshaus/shared/features/sales/shop-order';
import { addMinutes, type Instant } from '@presshaus/shared/kernel/dates';
import { perPlatform } from '../../platform/per-platform';
import type { Platform } from '../../platform/platform';

/** An order whose write got no answer may still arrive, so its codes stay held for this long. */
const HOLD_MINUTES = 2;

/** The coupons and vouchers of orders that are being written. Holds live in memory: a crash releases them. */
export class CodeHolds {
  private readonly byOrder = new Map<string, { redemption: Redemption; until?: Instant }>();

  constructor(private readonly platform: Platform) {}

  /** An order takes the place of its hold in the instant in which it is stored, so nothing counts twice. */
  redemptions(): Redemptions {
    const { records, clock } = this.platform;
    for (const [order, { until }] of this.byOrder) {
      if (records.model.versionOf(order) || (until !== undefined && until <= clock())) this.release(order);
    }
    const pending = [...this.byOrder.values()].map(({ redemption }) => redemption);
    return new Redemptions(records.model, pending);
  }

  /** Holds from this call on. Check `redemptions` first, with no `await` in between. */
  async during<Result>(order: string, redemption: Redemption, write: () => Promise<Result>): Promise<Result> {
    this.byOrder.set(order, { redemption });
    try {
      return await write();
    } finally {
      this.byOrder.set(order, { redemption, until: addMinutes(this.platform.clock(), HOLD_MINUTES) });
    }
  }

  release(order: string): void {
    this.byOrder.delete(order);
  }
}

export const codeHoldsOf = perPlatform((platform) => new CodeHolds(platform));
