import { isEuVatId, isWellFormedVatId } from '@presshaus/shared/features/sales/exemption';
import { vatCheckLabels } from '@presshaus/shared/features/sales/labels';
import { shopOrder, type ShopOrder } from '@presshaus/shared/features/sales/shop-order';
import type { VatCheck } from '@presshaus/shared/features/sales/vat-check';
import { addMinutes, type Instant } from '@presshaus/shared/kernel/dates';
import type { Row } from '@presshaus/shared/kernel/entity';
import { KeyedQueue } from '@presshaus/shared/kernel/keyed-queue';
import { z } from 'zod';
import { perPlatform } from '../../../platform/per-platform';
import type { Platform } from '../../../platform/platform';
import { definePrivate } from '../../../platform/store/private-data';
import { notifyStaff } from '../../messages/notify-staff';
import { currentConfig } from '../../settings/settings';
import { askVies } from './vies';

const KEEP_MINUTES = { valid: 24 * 60, invalid: 60, unknown: 10 };
const MAX_KEPT = 1000;
const GIVE_UP_MINUTES = 30 * 24 * 60;

/** By order id. It is written before its order, so that no crash can skip it. */
const unchecked = definePrivate({ type: 'unchecked_vat_id', schema: z.object({ since: z.string() }) });

/** What VIES has lately said, so that a cart can be priced without waiting. */
class VatChecks {
  private readonly byUid = new Map<string, { check: VatCheck; until: Instant }>();
  private readonly queue = new KeyedQueue();

  constructor(private readonly platform: Platform) {}

  known(uid: string): VatCheck | null {
    const kept = this.byUid.get(uid);
    // A minute's grace, so that what `learn` has just accepted still holds when the order is priced.
    return kept && addMinutes(kept.until, 1) > this.platform.clock() ? kept.check : null;
  }

  async learn(uid: string): Promise<void> {
    const { settings, clock } = this.platform;
    const { viesUrl } = settings;
    if (!viesUrl || !isEuVatId(uid)) return;
    await this.queue.run(uid, async () => {
      if ((this.byUid.get(uid)?.until ?? '') > clock()) return;
      const check: VatCheck = isWellFormedVatId(uid)
        ? await askVies(viesUrl, uid, currentConfig(this.platform).shop.info.uid, clock())
        : { uid, result: 'invalid', date: clock(), reference: '', detail: 'INVALID_INPUT' };
      this.byUid.delete(uid);
      this.byUid.set(uid, { check, until: addMinutes(clock(), KEEP_MINUTES[check.result]) });
      const [oldest = ''] = this.byUid.keys();
      if (this.byUid.size > MAX_KEPT) this.byUid.delete(oldest);
    });
  }

  /** Takes an order although VIES gave no answer, tells staff, and has it checked again. */
  async placeUnchecked(id: string, place: () => Promise<Row<ShopOrder>>): Promise<Row<ShopOrder>> {
    const { privateData, clock, log } = this.platform;
    await privateData.put(unchecked, id, { since: clock() });
    const order = await place();
    await this.tell(order, order.data.vat_check).catch((err: unknown) => log.error({ err }, 'Staff are not told yet'));
    return order;
  }

  async checkAgain(): Promise<void> {
    const { privateData, records, clock } = this.platform;
    for await (const { id, data } of privateData.scan(unchecked)) {
      const order = await records.get(shopOrder, id);
      const isSettled = order !== undefined && (await this.settle(order));
      if (isSettled || addMinutes(data.since, order ? GIVE_UP_MINUTES : 60) <= clock())
        await privateData.remove(unchecked, id);
    }
  }

  private async settle(order: Row<ShopOrder>): Promise<boolean> {
    const before = order.data.vat_check;
    if (before?.result !== 'unknown' || order.data.state === 'cancelled') return true;
    await this.tell(order, before);
    await this.learn(before.uid);
    const vat_check = this.known(before.uid);
    if (!vat_check || vat_check.result === 'unknown') return false;
    await this.tell(order, vat_check);
    const { records } = this.platform;
    await records.pipeline.hold(order.id, () =>
      records.step().update(shopOrder, order.id, (data) => ({ ...data, vat_check })),
    );
    return true;
  }

  private async tell({ id, data }: Row<ShopOrder>, check: VatCheck | null): Promise<void> {
    if (!check) return;
    const { result, uid, detail } = check;
    await notifyStaff(this.platform, `vat id ${id} ${result}`, {
      text: vatCheckLabels[result](data.number, uid, detail),
      about: { type: shopOrder.type, id },
      urgent: result !== 'valid',
    });
  }
}

export const vatChecksOf = perPlatform((platform) => new VatChecks(platform));
