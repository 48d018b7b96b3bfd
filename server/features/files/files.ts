import { readFile } from 'node:fs/promises';
import type { StoredFile } from '@presshaus/shared/features/files/stored-file';
import type { Platform } from '../../platform/platform';
import { installFileCalls } from './calls';
import { contentsOf } from './contents';
import { installDownloads } from './downloads';
import { sweepFiles } from './sweep';
import { installUploads } from './uploads';

const SWEEP_MS = 3_600_000;

/** The content as it was uploaded, whole in memory. */
export async function contentOfFile(platform: Platform, { hash }: StoredFile): Promise<Buffer> {
  return readFile(contentsOf(platform).pathOf(hash));
}

export function installFiles(platform: Platform): void {
  // First, because other open steps may read or store a file.
  platform.openSteps.unshift(() => contentsOf(platform).open());
  platform.jobs.every(SWEEP_MS, 'deleted files', () => sweepFiles(platform));
  installUploads(platform);
  installDownloads(platform);
  installFileCalls(platform);
}
