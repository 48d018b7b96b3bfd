import { addMinutes, type Clock } from '@presshaus/shared/kernel/dates';
import { isRefusal } from '@presshaus/shared/kernel/errors';
import type { Logger } from 'pino';
import { z } from 'zod';
import { definePrivate, type PrivateData } from './store/private-data';

const job = definePrivate({
  type: 'job',
  schema: z.object({
    kind: z.string(),
    input: z.unknown(),
    state: z.enum(['waiting', 'failed']),
    attempts: z.int(),
    due: z.string(),
    error: z.string().optional(),
  }),
});
type Job = z.output<typeof job.schema>;

export interface JobKind<Input> {
  name: string;
  /** Someone waits for it, so it goes before other kinds. */
  urgent?: boolean;
  /**
   * It runs again after a crash, so it must be harmless to repeat. A refusal (an `AppError` below 500) fails the job
   * for good; any other error is tried again later.
   */
  run(input: Input): Promise<void>;
}

/** Minutes to wait after each failed attempt. */
const RETRY_MINUTES = [0.1, 1, 5, 15, 60, 240, 720];
export const MAX_ATTEMPTS = RETRY_MINUTES.length + 1;
const POLL_MS = 5000;
const SWEEP_MS = 60 * 60_000;
/** How long after it was last due a failed job is remembered. */
const KEPT_MINUTES = 90 * 24 * 60;

/** Work that must happen even if the server stops first. Jobs run one at a time, urgent ones and then the oldest first. */
export class Jobs {
  private readonly kinds = new Map<string, JobKind<unknown>>();
  private readonly waiting = new Map<string, Job>();
  private readonly timers: NodeJS.Timeout[] = [];
  private readonly underWay = new Set<Promise<void>>();
  private readonly screens = new Map<string, (input: never) => Promise<void>>();
  private readonly postponed = new Map<string, () => boolean>();
  private draining: Promise<void> | undefined;
  private running = false;

  constructor(
    private readonly privateData: PrivateData,
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  /** Answers the function that queues one. Its id comes from the step that needs it, so a repeated step adds nothing. */
  define<Input>(kind: JobKind<Input>): (id: string, input: Input) => Promise<void> {
    this.kinds.set(kind.name, kind);
    return async (id, input) => {
      const fresh: Job = { kind: kind.name, input, state: 'waiting', attempts: 0, due: this.clock() };
      await this.privateData.update(job, id, (stored) => stored ?? fresh).then((stored) => this.remember(id, stored));
      void this.drain();
    };
  }

  /** Housekeeping that needs no record of its own, because the next round makes up for a missed one. */
  every(milliseconds: number, name: string, work: () => Promise<unknown>): void {
    let busy = false;
    const round = (): void => {
      if (busy || !this.running || this.postponed.get(name)?.()) return;
      busy = true;
      void this.track(name, work).finally(() => (busy = false));
    };
    this.timers.push(setInterval(round, milliseconds).unref());
  }

  /** Skips the rounds of this name for as long as the condition holds. */
  postpone(name: string, condition: () => boolean): void {
    this.postponed.set(name, condition);
  }

  /** Runs before each attempt at a job of this kind, and may change the records that the job will find. */
  screen(kind: string, step: (input: never) => Promise<void>): void {
    this.screens.set(kind, step);
  }

  /** How many are due now, and how many wait for another attempt. */
  backlog(): { due: number; later: number } {
    const now = this.clock();
    const due = [...this.waiting.values()].filter((each) => each.due <= now).length;
    return { due, later: this.waiting.size - due };
  }

  async start(): Promise<void> {
    for await (const { id, data } of this.privateData.scan(job)) this.remember(id, data);
    this.running = true;
    this.every(POLL_MS, 'jobs', () => this.drain());
    this.every(SWEEP_MS, 'spent jobs', () => this.removeSpent());
    void this.drain();
  }

  async stop(): Promise<void> {
    this.running = false;
    for (const timer of this.timers) clearInterval(timer);
    // What is under way can set off more.
    while (this.underWay.size > 0) await Promise.all(this.underWay);
  }

  /** Resolves when no job is due. */
  drain(): Promise<void> {
    this.draining ??= this.track('jobs', async () => {
      for (let next = this.nextDue(); next && this.running; next = this.nextDue()) await this.attempt(...next);
    }).finally(() => (this.draining = undefined));
    return this.draining;
  }

  removeSpent(): Promise<void> {
    const isOld = (due: string): boolean => addMinutes(due, KEPT_MINUTES) < this.clock();
    return this.privateData.removeWhere(job, ({ state, due }) => state === 'failed' && isOld(due));
  }

  private nextDue(): [string, Job, JobKind<unknown>] | undefined {
    const now = this.clock();
    let oldest: [string, Job, JobKind<unknown>] | undefined;
    for (const [id, data] of this.waiting) {
      const kind = this.kinds.get(data.kind);
      if (!kind || data.due > now) continue;
      const lead = oldest ? Number(kind.urgent ?? false) - Number(oldest[2].urgent ?? false) : 1;
      if (lead > 0 || (lead === 0 && oldest && data.due < oldest[1].due)) oldest = [id, data, kind];
    }
    return oldest;
  }

  private async attempt(id: string, data: Job, kind: JobKind<unknown>): Promise<void> {
    try {
      await this.screens.get(kind.name)?.(data.input as never);
      await kind.run(data.input);
    } catch (error) {
      this.log.error({ err: error, job: id }, 'A job failed');
      const wait = isRefusal(error) ? undefined : RETRY_MINUTES[data.attempts];
      const state = wait === undefined ? 'failed' : 'waiting';
      const due = addMinutes(this.clock(), wait ?? 0);
      return this.save(id, { ...data, state, due, attempts: data.attempts + 1, error: String(error) });
    }
    await this.save(id, undefined);
  }

  private async save(id: string, data: Job | undefined): Promise<void> {
    this.remember(id, await this.privateData.update(job, id, () => data));
  }

  private remember(id: string, data: Job | undefined): void {
    if (data?.state === 'waiting') this.waiting.set(id, data);
    else this.waiting.delete(id);
  }

  /** Work beside a request, which a failure must not stop. The server waits for it before it ends. */
  track(name: string, work: () => Promise<unknown>): Promise<void> {
    const promise = work().then(
      () => undefined,
      (error: unknown) => this.log.error({ err: error }, `Background work failed: ${name}`),
    );
    this.underWay.add(promise);
    return promise.finally(() => this.underWay.delete(promise));
  }
}
