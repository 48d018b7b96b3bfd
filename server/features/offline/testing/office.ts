import { draft } from '@presshaus/shared/features/accounting/draft';
import { grantSeries } from '@presshaus/shared/features/accounting/number-series';
import { setAccess } from '@presshaus/shared/features/identity/user';
import { SERVER, type Profile } from '@presshaus/shared/kernel/actor';
import type { Command } from '@presshaus/shared/kernel/command';
import { addMinutes, type Instant } from '@presshaus/shared/kernel/dates';
import type { Entity } from '@presshaus/shared/kernel/entity';
import { issueOnDevice } from '@presshaus/sync/replica/device-issuing';
import type { TestDevice } from '@presshaus/sync/testing/test-device';
import { staffDevice, type StaffDevice } from '../../../testing/devices';
import { BUYER } from '../../../testing/fixtures';
import { TestServer } from '../../../testing/test-server';
import { FaultyStore } from './faulty-store';

/** It comes to 67.80. */
export const INVOICE = {
  address: BUYER,
  items: [{ uuid: 'wine', title: 'Riesling', amount: 6, price: 1000, vat_rate: 13 }],
};

/** A server whose store can fail and whose clock can jump, with the devices that a test opens. */
export class Office {
  server!: TestServer;
  readonly store = new FaultyStore();
  private readonly devices = new Set<TestDevice>();
  private now = '2026-12-20T10:00:00.000Z';

  static async open(): Promise<Office> {
    const office = new Office();
    office.server = await TestServer.start({}, { clock: office.clock, openStore: office.store.openStore });
    return office;
  }

  /** It moves with each look, so that later writes have later times. */
  readonly clock = (): Instant => (this.now = new Date(Date.parse(this.now) + 1).toISOString());

  pass(minutes: number): void {
    this.now = addMinutes(this.now, minutes);
  }

  async close(): Promise<void> {
    for (const { replica } of this.devices) await replica.close();
    await this.server.stop();
  }

  async staff(name: string, options: Parameters<typeof staffDevice>[2] = {}): Promise<StaffDevice> {
    const staff = await staffDevice(this.server, name, { clock: this.clock, ...options });
    this.own(staff.device);
    return staff;
  }

  /** Closes it at the end. */
  own(device: TestDevice): TestDevice {
    this.devices.add(device);
    return device;
  }

  /** Twice round, so that each has what all the others sent. */
  async sync(...devices: TestDevice[]): Promise<void> {
    for (const device of [...devices, ...devices]) await device.sync();
  }

  /** A draft that all of the devices hold. */
  async sharedDraft(maker: TestDevice, ...others: TestDevice[]): Promise<string> {
    const id = await maker.create(draft, INVOICE);
    for (const device of [maker, ...others]) await device.sync();
    return id;
  }

  /** From the device's own series: the draft, or a new one. */
  async issue(device: TestDevice, draftId?: string): Promise<string> {
    return issueOnDevice(device.replica, device.row(draft, draftId ?? (await device.create(draft, INVOICE))));
  }

  async editOnServer(draftId: string, fields: object): Promise<void> {
    await this.server.platform.records.as(SERVER).update(draft, draftId, (data) => ({ ...data, ...fields }));
  }

  async grantSeries(device: TestDevice): Promise<void> {
    await this.run(grantSeries, device.replica.state.device.id);
    await device.sync();
  }

  setProfiles(device: TestDevice, profiles: Profile[]): Promise<void> {
    return this.run(setAccess, device.replica.actor.id, { roles: ['member'], profiles });
  }

  run(command: Command, subjectId: string, input: object = {}): Promise<void> {
    return this.server.platform.commands.run(command, { actor: SERVER, subjectId, input });
  }

  /** The data, or the summary, of each such record on the server. */
  all<Data, Summary>(entity: Entity<Data, Summary>): Summary[] {
    return this.server.platform.records.model.all(entity).map(({ data }) => data);
  }

  /** The device syncs, and the store dies at the first write whose id starts so. It is mended afterwards. */
  async syncUntil(device: TestDevice, prefix: string, { lands = false, skip = 0 } = {}): Promise<void> {
    this.store.dieAt({ at: (id) => id.startsWith(prefix) && skip-- === 0, lands });
    await device.sync().catch(() => undefined);
    if (!this.store.dead) throw new Error(`Nothing was written to ${prefix}`);
    this.store.mend();
  }
}
