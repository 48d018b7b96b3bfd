import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Clock } from '@presshaus/shared/kernel/dates';
import { KeyedQueue } from '@presshaus/shared/kernel/keyed-queue';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import type { Registry } from '@presshaus/shared/kernel/registry';
import { validate } from '@presshaus/shared/kernel/validation';
import { compareFormats } from '../protocol/compatibility';
import { forDevices, type Envelope } from '../protocol/envelope';
import {
  exchangeRequest,
  formatHeader,
  formatOf,
  type DeviceIdentity,
  type EditLock,
  type ExchangeAnswer,
  type Exchanged,
  type ExchangeRequest,
  type Format,
} from '../protocol/messages';
import type { Operation, Result } from '../protocol/operation';
import { historyOf, type Timeline } from '../protocol/timeline';
import type { ChangeLog } from './change-log';
import { pull } from './pull';

/** A device that has proved who it is. */
export interface Sender {
  device: string;
  revoked: boolean;
  /** Its user, with the rights that they have at this moment. */
  actor(): Actor;
}

/** What the gateway needs from the server. */
export interface GatewayPorts {
  registry: Registry;
  clock: Clock;
  log: ChangeLog;
  history: { epoch: string; timeline: Timeline };
  load(ids: readonly string[]): Promise<Envelope[]>;
  /** Takes effect once, however often it is called. It throws only if the operation should be sent again. */
  apply(sender: Sender, operation: Operation): Promise<Result>;
  quarantine(sender: Sender, operation: Operation): Promise<void>;
  noteContact(device: string, backlog: number): Promise<void>;
  locks(): EditLock[];
}

/** Devices never reach the database. They talk to this, so that permissions and validation hold for them too. */
export class Gateway {
  private readonly perDevice = new KeyedQueue();
  private readonly format: Format;
  private readonly isInHistory: ReturnType<typeof historyOf>;

  constructor(private readonly ports: GatewayPorts) {
    this.format = formatOf(ports.registry);
    this.isInHistory = historyOf(ports.history.timeline);
  }

  async exchange(body: unknown, admit: (device: DeviceIdentity) => Promise<Sender>): Promise<ExchangeAnswer> {
    const mismatch = compareFormats(validate(formatHeader, body).format, this.format);
    if (mismatch) return { status: mismatch };
    const request = validate(exchangeRequest, body);

    // A request that the device gave up on may still be running. Taking turns keeps its operations in order.
    return this.perDevice.run(request.device.id, async () => {
      const sender = await admit(request.device);
      if (sender.revoked) {
        for (const operation of request.operations) await this.ports.quarantine(sender, operation);
        await this.ports.noteContact(sender.device, Math.max(0, request.backlog - request.operations.length));
        return { status: 'revoked' };
      }
      if (request.horizon && !this.isInHistory(request.horizon)) {
        return { status: 'diverged', timeline: this.ports.history.timeline };
      }
      return this.pushAndPull(sender, request);
    });
  }

  private async pushAndPull(sender: Sender, request: ExchangeRequest): Promise<Exchanged> {
    const { ports } = this;
    const start = ports.log.head;
    const results = new Map<string, Result>();
    for (const operation of request.operations) results.set(operation.id, await ports.apply(sender, operation));
    const done = [...results.values()].filter(({ outcome }) => outcome === 'done').length;
    await ports.noteContact(sender.device, Math.max(0, request.backlog - done));

    const actor = sender.actor();
    const channels = ports.registry.entities
      .filter((entity) => mayReadAll(actor, entity) && entity.type in request.format.versions)
      .map(({ type }) => type);
    const head = { epoch: ports.history.epoch, seq: ports.log.head };
    const { ids, cursors, behind, remaining } = pull(ports.log, channels, request.cursors, start);
    const records = await ports.load(ids);

    return {
      status: 'ok',
      actor,
      results: behind ? {} : Object.fromEntries(results),
      records: records.map(forDevices),
      cursors,
      head,
      remaining,
      locks: ports.locks().filter(({ type }) => channels.includes(type)),
      time: ports.clock(),
    };
  }
}
