import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { PICTURE_BATCH } from '@presshaus/shared/features/imports/import-run';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { found } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { batchFrom, type Reading, type Stored } from '@presshaus/shared/tables/importer';
import { outcomeLabels } from '@presshaus/shared/tables/labels';
import { installFeatures } from '../../app';
import { contentsOf } from '../files/contents';
import { readSettings } from '../../platform/settings';
import { StartError } from '../../platform/start-error';
import { onStoredData } from '../../stored-data';
import { writeFailedRows } from './failed-rows-file';
import type { ImportKind } from './import-kind';
import { importKinds } from './kinds';
import { readImportFile, type ReadFlags } from './read-import-file';

/** Any further flags are the options of the kind. */
interface ImportFlags extends ReadFlags {
  data: string;
  dryRun?: boolean;
  json?: boolean;
  failed?: string;
  pictures?: boolean;
}

interface Line {
  row: number | null | undefined;
  outcome?: Stored['outcome'];
  message: string | undefined;
}

/** Every feature is installed, so every guard holds. Jobs and reconcilers wait for the server's next start. */
function store(kind: ImportKind, reading: Reading<unknown>, flags: ImportFlags, file: string): Promise<Stored[]> {
  const settings = readSettings({ port: '0', host: '127.0.0.1', data: flags.data }, process.env, '');
  return onStoredData(settings, async (platform) => {
    await installFeatures(platform);
    await contentsOf(platform).open();
    const [results, run] = [[] as Stored[], { id: newId(), file: file.slice(0, 200) }];
    while (results.length < reading.records.length) {
      const records = batchFrom(reading, results.length, flags.pictures ? PICTURE_BATCH : undefined);
      results.push(...(await kind.store(platform, SERVER, { records, options: flags, run })));
      if (process.stderr.isTTY) process.stderr.write(`${results.length} of ${reading.records.length}\r`);
    }
    return results;
  });
}

export async function importFile(name: string, path: string, flags: ImportFlags): Promise<void> {
  const kind = found(importKinds.find((each) => each.importer.kind === name));
  if (flags.failed && existsSync(flags.failed))
    throw new StartError(`${flags.failed} exists; give --failed another name.`);
  const reading = await readImportFile(kind.importer, path, flags);
  const records = reading.records.map(({ record }) => record);
  const problems = reading.problems.map(({ row, text }) => ({ row, message: text.en }));
  const stored = flags.dryRun ? undefined : await store(kind, reading, flags, basename(path));
  const results = stored?.map(({ outcome, note }, at) => ({
    row: reading.records[at]?.row,
    outcome,
    message: note?.en,
  }));
  if (flags.json) console.log(JSON.stringify({ records, problems, results }, null, 2));
  else printReport(records.length, problems, results);
  if (flags.failed) await writeFailedRows(flags.failed, reading, stored ?? []);
}

function printReport(records: number, problems: Line[], results: Line[] | undefined): void {
  for (const { row, message } of [...problems, ...(results ?? [])])
    if (message) console.log(row ? `Row ${row}: ${message}` : message);
  console.log(`Records: ${records}. Problems: ${problems.length}.${results ? '' : ' Nothing was stored.'}`);
  for (const [outcome, label] of Object.entries(outcomeLabels)) {
    const count = results?.filter((each) => each.outcome === outcome).length;
    if (count) console.log(`${label.en}: ${count}`);
  }
}
