import type { Platform } from '../../platform/platform';
import { unnamedContents } from '../../platform/unnamed-contents';
import { contentsOf } from '../files/contents';
import { renditionsOf } from '../files/renditions';
import { textsIn } from './person';

/** Deletes a record with its data. Devices hear of it as of any deletion. */
export function purge({ records }: Platform, id: string): Promise<void> {
  return records.pipeline.restore(id, (stored) => {
    if (!stored || Object.keys(stored.data).length === 0) return Promise.resolve(undefined);
    const marks = { created: { ...stored.created, name: '' }, updated: { ...stored.updated, name: '' } };
    return Promise.resolve({ ...stored, ...marks, data: {}, deleted: true, authors: {} });
  });
}

export const contentsNamedIn = (data: unknown): string[] =>
  [...textsIn(data)].filter((text) => /^[0-9a-f]{64}$/.test(text));

/** Removes those of these file contents that nothing names any more, and then all earlier versions of all records. */
export async function dropRemains(platform: Platform, hashes: readonly string[]): Promise<void> {
  const { store, files } = platform;
  const unnamed = await unnamedContents(store, hashes);
  for (const hash of unnamed) await Promise.all([files.remove(hash), contentsOf(platform).discard(hash)]);
  if (unnamed.size > 0) await renditionsOf(platform).dropOutdated();
  await Promise.all([store.records.compact(), store.private.compact()]);
}
