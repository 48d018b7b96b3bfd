import type { Entity, Row } from '@presshaus/shared/kernel/entity';
import { perPlatform } from './per-platform';
import type { Platform } from './platform';

const AT_ONCE = 50;
const RETRY_MS = 5000;

const startedOn = perPlatform((): Reconciler[] => []);

/**
 * Keeps records in step with those that they follow from. `refresh` compares what is with what should be, and runs for
 * every key at each start. So a crash, an outage or a restore cannot leave a result wrong for long.
 */
export class Reconciler {
  /** Until then, records are being reported that were there before the start. */
  isRunning = false;
  private readonly doubtful = new Set<string>();
  private working: Promise<void> | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly name: string,
    private readonly refresh: (key: string) => Promise<void>,
  ) {
    platform.openSteps.push(async () => {
      this.isRunning = true;
      const started = startedOn(platform);
      started.push(this);
      // What this one writes may be news to those before it, as a payment is to its order's invoice.
      while (started.some((each) => each.isBusy)) for (const each of started) await each.settled();
    });
    platform.jobs.every(RETRY_MS, name, () => this.settled());
    platform.stopping.subscribe(() => (this.isRunning = false));
  }

  /** `keysOf` names what may be out of date when a record comes, changes or goes. */
  follow<Data, Summary>(entity: Entity<Data, Summary>, keysOf: (row: Row<Summary>) => string[]): void {
    const { records, jobs } = this.platform;
    records.model.watch(entity, (...versions) => {
      const keys = versions.flatMap((row) => (row ? keysOf(row) : []));
      for (const key of keys) this.doubtful.add(key);
      if (keys.length === 0 || !this.isRunning) return;
      // Not before the rest of the batch that brought this change is in the read model.
      queueMicrotask(() => void jobs.track(this.name, () => this.settled()));
    });
  }

  /** Resolves when all is up to date. */
  async settled(): Promise<void> {
    while (this.isBusy) {
      await (this.working ??= this.refreshSome().finally(() => (this.working = undefined)));
    }
  }

  private get isBusy(): boolean {
    return this.working !== undefined || (this.isRunning && this.doubtful.size > 0);
  }

  private async refreshSome(): Promise<void> {
    await this.platform.records.certain();
    const keys: string[] = [];
    for (const key of this.doubtful) if (keys.push(key) === AT_ONCE) break;
    for (const key of keys) this.doubtful.delete(key);
    const results = await Promise.allSettled(keys.map((key) => this.refresh(key)));
    const failure = results.find((result) => result.status === 'rejected');
    if (!failure) return;
    for (const key of keys) this.doubtful.add(key);
    throw failure.reason;
  }
}
