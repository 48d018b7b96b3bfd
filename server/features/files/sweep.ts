import { addMinutes } from '@presshaus/shared/kernel/dates';
import { z } from 'zod';
import type { Platform } from '../../platform/platform';
import { definePrivate } from '../../platform/store/private-data';
import { contentsOf } from './contents';
import { renditionsOf } from './renditions';

/** An undo, the conflict inbox or a device that returns after a restore may bring a record back. */
const GRACE_MINUTES = 30 * 24 * 60;

/** Since when no record has named each content. */
const unnamedSince = definePrivate({
  type: 'unnamed_contents',
  schema: z.object({ since: z.record(z.string(), z.string()) }),
});

/** Frees the disk of deleted files. */
export async function sweepFiles(platform: Platform): Promise<void> {
  const contents = contentsOf(platform);
  const now = platform.clock();
  const { since } = await platform.privateData.update(unnamedSince, 'main', (stored) => ({
    since: Object.fromEntries(contents.unnamed().map((hash) => [hash, stored?.since[hash] ?? now])),
  }));
  for (const [hash, instant] of Object.entries(since)) {
    if (addMinutes(instant, GRACE_MINUTES) <= now) await contents.discard(hash);
  }
  await renditionsOf(platform).dropOutdated();
}
