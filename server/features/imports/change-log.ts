import { importProblems } from '@presshaus/shared/features/imports/labels';
import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Entity } from '@presshaus/shared/kernel/entity';
import { conflict } from '@presshaus/shared/kernel/errors';
import { hashText } from '@presshaus/shared/kernel/hash';
import { canonicalJson, isObject, sameJson } from '@presshaus/shared/kernel/json';
import type { Stored } from '@presshaus/shared/tables/importer';
import { z } from 'zod';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import type { ImportCall } from './import-kind';

export const importRun = definePrivate({
  type: 'import_run',
  schema: z.object({
    ...{ kind: z.string(), file: z.string(), at: z.string(), by: z.string() },
    ...{ added: z.int(), updated: z.int(), undone: z.boolean() },
    /** How many batches of changes it has that are not undone. */
    batches: z.int(),
  }),
});

const change = z.object({
  type: z.string(),
  id: z.string(),
  /** Null for a record that the import added. */
  before: z.record(z.string(), z.unknown()).nullable(),
  /** The hash of what the import left. */
  after: z.string(),
  /** By how much it moved a product's stock. */
  stock: z.number().optional(),
});
export type Change = z.output<typeof change>;

export const importBatch = definePrivate({ type: 'import_batch', schema: z.object({ changes: z.array(change) }) });
export const batchIdOf = (run: string, count: number): string => `${run}:${count}`;

export const fingerprintOf = (data: unknown): string => hashText(canonicalJson(data)).slice(0, 24);

const asRead = (words: string): string =>
  words
    .replace(/[\u200b\ufeff]/g, '')
    .normalize()
    .replace(/\s+/g, ' ')
    .trim();

/** Lays what a file says over a record. A text that differs only as reading a cell makes it differ stays as it is. */
export function overlaid(stored: unknown, given: unknown): unknown {
  if (given === undefined) return stored;
  if (typeof stored === 'string' && typeof given === 'string') return asRead(stored) === asRead(given) ? stored : given;
  if (!isObject(given)) return given;
  const base = isObject(stored) ? stored : {};
  return {
    ...base,
    ...Object.fromEntries(Object.entries(given).map(([key, value]) => [key, overlaid(base[key], value)])),
  };
}

/** Writes with the importing user's rights and under every guard, and notes what it would take to undo that. */
export class ChangeLog {
  readonly changes = new Map<string, Change>();

  constructor(
    private readonly platform: Platform,
    readonly actor: Actor,
  ) {}

  async save<Data extends object>(
    entity: Entity<Data>,
    id: string,
    next: (stored: Data | undefined) => unknown,
  ): Promise<'added' | 'updated' | 'unchanged'> {
    const { records } = this.platform;
    let before: Data | undefined;
    const saved = await records.pipeline.write(
      { actor: this.actor, entity, id, serverStep: entity.policy === 'server' },
      (stored) => {
        before = stored?.deleted ? undefined : (stored?.data as Data | undefined);
        return { next: { data: next(before) } };
      },
    );
    if (sameJson(before, saved?.data)) return 'unchanged';
    this.note(entity, id, before).after = fingerprintOf(saved?.data);
    return before ? 'updated' : 'added';
  }

  note<Data extends object>({ type }: Entity<Data>, id: string, before: Data | undefined): Change {
    const noted = this.changes.get(id) ?? {
      type,
      id,
      before: (before ?? null) as Change['before'],
      after: fingerprintOf(before),
    };
    this.changes.set(id, noted);
    return noted;
  }
}

/** Imports and their undoing take turns, so that two cannot both find a record missing. */
export const inTurn = <Result>({ records }: Platform, kind: string, work: () => Promise<Result>): Promise<Result> =>
  records.pipeline.hold(`import of ${kind}`, work);

/** Stores one batch. What it changed is noted even if it breaks off. */
export function undoably(
  platform: Platform,
  kind: string,
  { actor, run }: ImportCall,
  work: (log: ChangeLog) => Promise<Stored[]>,
): Promise<Stored[]> {
  const { privateData, clock } = platform;
  return inTurn(platform, kind, async () => {
    const fresh = {
      kind,
      file: run.file,
      at: clock(),
      by: actor.name,
      added: 0,
      updated: 0,
      undone: false,
      batches: 0,
    };
    const soFar = (await privateData.get(importRun, run.id)) ?? fresh;
    if (soFar.undone || soFar.kind !== kind) throw conflict(importProblems.otherRun);
    const log = new ChangeLog(platform, actor);
    let results: Stored[] = [];
    try {
      return (results = await work(log));
    } finally {
      if (log.changes.size > 0) {
        const count = (outcome: 'added' | 'updated'): number =>
          soFar[outcome] + results.filter((each) => each.outcome === outcome).length;
        const batches = soFar.batches + 1;
        await privateData.put(importRun, run.id, {
          ...soFar,
          batches,
          added: count('added'),
          updated: count('updated'),
        });
        await privateData.put(importBatch, batchIdOf(run.id, batches), { changes: [...log.changes.values()] });
      }
    }
  });
}
