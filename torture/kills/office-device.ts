import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { customer, furtherAddress } from '@presshaus/shared/features/accounting/master-data/customer';
import { grantSeries } from '@presshaus/shared/features/accounting/number-series';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { voucher } from '@presshaus/shared/features/sales/voucher';
import { redeemOnSite } from '@presshaus/shared/features/sales/vouchers/on-site';
import { found } from '@presshaus/shared/kernel/errors';
import { device } from '@presshaus/shared/offline/device';
import { fetcherFor } from '@presshaus/server/testing/devices';
import { BUYER } from '@presshaus/server/testing/fixtures';
import type { Result } from '@presshaus/sync/protocol/operation';
import { issueOnDevice } from '@presshaus/sync/replica/device-issuing';
import { sendCommand } from '@presshaus/sync/replica/outbox';
import { TestDevice } from '@presshaus/sync/testing/test-device';
import type { Random } from '../random';
import { draftOf } from './invoicing';
import type { Winery } from './winery';

/** A real replica with a number series of its own. It works a little, and then syncs until it has every answer. */
export class OfficeDevice {
  /** By operation id, the marks that wait for its result. */
  private readonly waiting = new Map<string, { mark: string; mayBeRejected: boolean }>();

  private constructor(
    private readonly winery: Winery,
    private readonly device: TestDevice,
  ) {}

  static async open(winery: Winery, name: string): Promise<OfficeDevice> {
    const { server } = winery;
    const { user } = await server.admin.get<{ user: { _id: string } }>('auth/getLoggedInState');
    const actor = { id: user._id, name, roles: ['admin' as const], profiles: [] };
    const own = await TestDevice.open({ actor, fetcher: fetcherFor(server, server.admin, { state: 'up' }) });
    await own.sync();
    await sendCommand(own.replica, grantSeries, own.row(device, own.replica.state.device.id), {});
    await own.sync();
    return new OfficeDevice(winery, own);
  }

  async work(random: Random): Promise<void> {
    if (random.chance(0.6)) await this.editCustomer();
    if (random.chance(0.3)) await this.bookBreakage(random);
    if (random.chance(0.3)) await this.redeem(random);
    if (random.chance(0.5)) await this.invoice(random);
    await this.sync();
  }

  close(): Promise<void> {
    return this.device.replica.close();
  }

  private async editCustomer(): Promise<void> {
    const title = this.winery.token();
    const id = await this.device.create(customer, { address: { ...BUYER, last_name: title } });
    this.expect(`record ${id}`);
    await this.sync();
    await this.device.edit(customer, id, () => ({ addresses: [furtherAddress.parse({ title })] }));
    this.expect(`address ${title}`);
  }

  private async bookBreakage(random: Random): Promise<void> {
    const product = random.pick(this.winery.catalogue.traded);
    this.expect(`record ${await this.device.create(stockMovement, { product, reason: 'breakage', amount: -1 })}`);
  }

  /** It competes with the buyers for the same voucher. */
  private async redeem(random: Random): Promise<void> {
    const row = this.device.replica.view.row(voucher, this.winery.vouchers.at(-1)?._id ?? '');
    if (!row) return;
    const input = { amount: 100 + random.below(1500), note: this.winery.token() };
    await sendCommand(this.device.replica, redeemOnSite, row, input);
    this.expect(`redeemed ${input.note} ${input.amount}`, true);
  }

  private async invoice(random: Random): Promise<void> {
    const { replica } = this.device;
    const row = this.device.row(draft, await this.device.create(draft, draftOf(this.winery, random, 'invoice')));
    this.expect(`record ${row.id}`);
    if (random.chance(0.5)) {
      await sendCommand(replica, issueDocument, row, {});
      this.expect(`issued ${row.id}`);
    } else {
      const { data } = this.device.row(issuedDocument, await issueOnDevice(replica, row));
      this.expect(`document ${contentOf(data).number} ${data.hash}`);
    }
  }

  /** Of the operation that was just put into the outbox. */
  private expect(mark: string, mayBeRejected = false): void {
    this.waiting.set(found(this.device.replica.outbox.at(-1)).operation.id, { mark, mayBeRejected });
    this.winery.promises.note(mark, 'unanswered');
  }

  private async sync(): Promise<void> {
    for (;;) {
      const round = await this.winery.attempt(() => this.device.exchange.round());
      if (!round) continue;
      const { answer, again } = round;
      if (answer.status !== 'ok') throw new Error(`A device was told "${answer.status}"`);
      for (const [id, result] of Object.entries(answer.results)) this.settle(id, result);
      if (!again) return;
    }
  }

  private settle(id: string, { outcome, reason }: Result): void {
    const { mark, mayBeRejected } = found(this.waiting.get(id));
    this.winery.promises.note(mark, outcome === 'done' ? 'confirmed' : 'refused');
    this.winery.count('device_operations');
    if (outcome !== 'done' && !(outcome === 'rejected' && mayBeRejected))
      this.winery.violations.push(`"${mark}" ended as ${outcome}: ${reason?.en}`);
  }
}
