import { writeFile } from 'node:fs/promises';
import { causesOf, failedRowsSheet } from '@presshaus/shared/tables/failed-rows';
import type { Stored } from '@presshaus/shared/tables/importer';
import { csvOfSheet } from '@presshaus/shared/tables/sheet-columns';
import { asUtf8 } from '@presshaus/shared/tables/write-csv';
import { errorCode, StartError } from '../../platform/start-error';
import type { FileReading } from './read-import-file';

/** Writes nothing if no row failed. */
export async function writeFailedRows(
  path: string,
  { table, records, problems }: FileReading,
  stored: readonly Stored[],
): Promise<void> {
  const causes = causesOf([
    ...problems.map(({ row, text }) => ({ row, note: text })),
    ...records.flatMap((record, at) => (stored[at]?.outcome === 'failed' ? { ...record, ...stored[at] } : [])),
  ]);
  const rows = table?.rows.filter(({ row }) => causes.has(row)) ?? [];
  if (!table || rows.length === 0) return;
  const csv = csvOfSheet(rows, failedRowsSheet(table.headings, rows, causes, 'en'), 'en');
  await writeFile(path, asUtf8(csv), { flag: 'wx' }).catch((error: unknown) => {
    const code = errorCode(error) ?? 'unknown cause';
    throw new StartError(`The failed rows cannot be written to ${path} (${code}). The report above holds.`);
  });
}
