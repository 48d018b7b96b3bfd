import { issuedDocument, type Issued } from '@presshaus/shared/features/accounting/issued-document';
import { grantSeries } from '@presshaus/shared/features/accounting/number-series';
import { SERVER, type Profile, type Role } from '@presshaus/shared/kernel/actor';
import { addMinutes, type Instant } from '@presshaus/shared/kernel/dates';
import { FaultyStore } from '@presshaus/server/features/offline/testing/faulty-store';
import { TestServer } from '@presshaus/server/testing/test-server';
import { commandRun } from '@presshaus/shared/offline/command-run';
import type { Envelope } from '@presshaus/sync/protocol/envelope';
import type { Fetcher } from '@presshaus/sync/replica/transport';
import { FailingStorage } from '@presshaus/sync/testing/failing-storage';
import { TestDevice } from '@presshaus/sync/testing/test-device';
import { EditOracle } from './edit-oracle';
import { IssueOracle } from './issue-oracle';
import { Random } from './random';
import { tokensIn } from './tokens';

/** Shortly before New Year in Vienna, when every series starts again. */
const FIRST_INSTANT = '2026-12-31T22:30:00.000Z';

const STAFF: { name: string; role: Role; profiles: Profile[]; series: boolean }[] = [
  { name: 'Anna', role: 'admin', profiles: [], series: true },
  { name: 'Bernd', role: 'admin', profiles: [], series: false },
  { name: 'Clara', role: 'member', profiles: ['office'], series: true },
  { name: 'David', role: 'member', profiles: ['office'], series: true },
  { name: 'Eva', role: 'member', profiles: ['cellar'], series: false },
];

/** One person and their device. */
export interface Seat {
  user: string;
  role: Role;
  device: TestDevice;
  disk: FailingStorage;
  clockAheadMinutes: number;
  /** The step at which its partition ends. */
  cutUntil: number;
  /** What happens to the next request. `deliver` takes it to the server. */
  line: (deliver: () => Promise<Response>) => Promise<Response>;
}

export interface SentCommand {
  id: string;
  name: string;
  /** Does the server's data show its effect? */
  tookEffect: () => boolean;
  /** Only this command can have that effect. */
  isSoleCause: boolean;
  refusal?: string;
}

/** The server, five devices, and all that is known about what they should hold. */
export class World {
  step = 0;
  lastStored = '';
  server!: TestServer;
  readonly random: Random;
  readonly seats: Seat[] = [];
  readonly edits = new EditOracle();
  readonly issues = new IssueOracle();
  readonly commands = new Map<string, SentCommand>();
  /** The latest version of each record that the store was given. */
  readonly docs = new Map<string, Envelope>();
  readonly store = new FaultyStore((doc) => this.observe(doc));
  /** Requests that are still on their way. */
  readonly delayed: (() => Promise<Response>)[] = [];
  readonly counts = new Map<string, number>();

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  async open(): Promise<void> {
    this.server = await TestServer.start({}, { clock: () => this.now(), openStore: this.store.openStore });
    await this.stopTimers();
    for (const member of STAFF) await this.addSeat(member);
    for (const { device } of this.seats) await device.sync();
  }

  async close(): Promise<void> {
    for (const { device } of this.seats) await device.replica.close();
    await this.server.stop();
  }

  count(name: string): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  async restartServer(): Promise<void> {
    await this.server.restart();
    await this.stopTimers();
  }

  /** The share of their full rate at which faults come that read all records, so that a long run does not crawl. */
  get slowFaultRate(): number {
    return 1 / (1 + this.step / 2500);
  }

  private now(): Instant {
    return addMinutes(FIRST_INSTANT, this.step / 60);
  }

  /** Work by the wall clock would make two runs of one seed differ. Settling does what the timers would. */
  private stopTimers(): Promise<void> {
    return this.server.platform.jobs.stop();
  }

  private async addSeat({ name, role, profiles, series }: (typeof STAFF)[number]): Promise<void> {
    const client = await this.server.user(role, profiles, name);
    const disk = new FailingStorage();
    const fetcher: Fetcher = (path, { method, body }) => {
      const headers = { 'content-type': 'application/json', cookie: client.cookie };
      return seat.line(() => fetch(this.server.url + path, { method, body, headers }));
    };
    const clock = (): Instant => addMinutes(this.now(), seat.clockAheadMinutes);
    const actor = { id: client.id, name, roles: [role], profiles };
    const device = await TestDevice.open({ actor, fetcher, clock, storage: disk.storage });
    const seat: Seat = {
      user: client.id,
      role,
      device,
      disk,
      clockAheadMinutes: 0,
      cutUntil: 0,
      line: (deliver) => deliver(),
    };
    this.seats.push(seat);
    await device.sync();
    const subjectId = device.replica.state.device.id;
    if (series) await this.server.platform.commands.run(grantSeries, { actor: SERVER, subjectId, input: {} });
  }

  private observe(doc: Envelope): void {
    if (doc.type === issuedDocument.type) {
      this.issues.stored(doc.id, doc.data as Issued);
      // What is on an invoice stays there for good.
      this.edits.givenUp(tokensIn(doc.data));
    } else if (doc.type !== commandRun.type) {
      this.edits.stored(doc, this.docs.get(doc.id));
    }
    this.docs.set(doc.id, doc);
    this.lastStored = doc.id;
  }
}
