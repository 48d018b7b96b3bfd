import { access, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import {
  MAX_PICTURE_WIDTH,
  shownArea,
  UNEDITED,
  versionOfFile,
  type Size,
} from '@presshaus/shared/features/files/picture';
import { storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import { KeyedQueue } from '@presshaus/shared/kernel/keyed-queue';
import { namesIn } from '../../platform/files';
import { perPlatform } from '../../platform/per-platform';
import type { Platform } from '../../platform/platform';
import { contentsOf } from './contents';
import { render, type Format } from './imaging';

const folderNameOf = (file: StoredFile): string => `${file.hash.slice(12)}-${versionOfFile(file)}`;

const exists = (path: string): Promise<boolean> =>
  access(path).then(
    () => true,
    () => false,
  );

/** Pictures in the sizes and formats that were asked for. Each is drawn once, and kept on disk. */
class Renditions {
  private readonly folder: string;
  private readonly perFile = new KeyedQueue();
  /** Drawing shares a few threads with the database, so two run at most: a quick one and a slow one. */
  private readonly lanes = new KeyedQueue();

  constructor(private readonly platform: Platform) {
    this.folder = resolve(platform.settings.dataDir, 'cache', 'pictures');
  }

  /** Answers the path of the rendition. */
  async get(picture: StoredFile & Size, maxWidth: number, format: Format): Promise<string> {
    const width = Math.min(maxWidth, shownArea(picture, picture).width);
    const folder = join(this.folder, folderNameOf(picture));
    const path = join(folder, `${width}.${format}`);
    await this.perFile.run(path, async () => {
      if (await exists(path)) return;
      const original = contentsOf(this.platform).pathOf(picture.hash);
      const lane = format === 'avif' || width > MAX_PICTURE_WIDTH ? 'slow' : 'quick';
      const content = await this.lanes.run(lane, () => render(original, picture, width, format));
      await mkdir(folder, { recursive: true });
      await writeFile(`${path}.partial`, content, { flush: true });
      await rename(`${path}.partial`, path);
    });
    return path;
  }

  /** Drops those of files that are gone, and of crops that were changed. */
  async dropOutdated(): Promise<void> {
    const names = await namesIn(this.folder);
    const files = this.platform.records.model.all(storedFile);
    const current = new Set(files.flatMap(({ data }) => [folderNameOf(data), folderNameOf({ ...data, ...UNEDITED })]));
    for (const name of names) {
      if (!current.has(name)) await rm(join(this.folder, name), { recursive: true, force: true });
    }
  }
}

export const renditionsOf = perPlatform((platform) => new Renditions(platform));
