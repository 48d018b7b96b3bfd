import type { Actor } from '@presshaus/shared/kernel/actor';
import { isRefusal } from '@presshaus/shared/kernel/errors';
import { shortText } from '@presshaus/shared/kernel/fields';
import { newId } from '@presshaus/shared/kernel/ids';
import { validate } from '@presshaus/shared/kernel/validation';
import { IMPORT_BATCH, type Importer, type Stored } from '@presshaus/shared/tables/importer';
import { z } from 'zod';
import type { Platform } from '../../platform/platform';

/** The batches of one file name the same run. */
const run = z.object({ id: z.uuid().default(newId), file: shortText.default('') }).prefault({});

export interface ImportCall {
  actor: Actor;
  run: z.output<typeof run>;
}

/** One kind of import on the server, for its route and for the command line. */
export interface ImportKind {
  importer: Importer<string, unknown>;
  allowed(actor: Actor): boolean;
  /** What `store` takes. */
  batch: z.ZodType;
  /** Takes `{ records, options, run }`, and answers for each record. Storing a record again must add nothing. */
  store(platform: Platform, actor: Actor, batch: unknown): Promise<Stored[]>;
}

interface TableImport<Field extends string, Item, Options> extends Pick<ImportKind, 'allowed'> {
  importer: Importer<Field, Item>;
  record: z.ZodType<Item>;
  options: z.ZodType<Options>;
  store(platform: Platform, call: ImportCall, records: Item[], options: Options): Promise<Stored[]>;
}

/** Side by side, so that they reach the disk together. A record that is refused fails alone. */
export async function storeEach<Item>(
  records: readonly Item[],
  store: (record: Item) => Promise<Stored>,
): Promise<Stored[]> {
  const results = await Promise.allSettled(records.map(async (record) => store(record)));
  return results.map((result) => {
    if (result.status === 'fulfilled') return result.value;
    if (!isRefusal(result.reason)) throw result.reason;
    return { outcome: 'failed', note: result.reason.text };
  });
}

export function tableImport<Field extends string, Item, Options>(given: TableImport<Field, Item, Options>): ImportKind {
  const batchSchema = z.object({ records: z.array(given.record).max(IMPORT_BATCH), options: given.options, run });
  return {
    importer: given.importer,
    allowed: given.allowed,
    batch: batchSchema,
    store(platform, actor, body) {
      const batch = validate(batchSchema, body);
      return given.store(platform, { actor, run: batch.run }, batch.records, batch.options);
    },
  };
}
