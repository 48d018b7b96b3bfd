import { Readable } from 'node:stream';
import { cleanName } from '@presshaus/shared/features/files/content';
import { isPicture } from '@presshaus/shared/features/files/picture';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import { pictureProblems } from '@presshaus/shared/features/imports/labels';
import { AppError, isRefusal } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import type { Text } from '@presshaus/shared/kernel/labels';
import type { Request } from 'express';
import { contentsOf } from '../../files/contents';
import type { Platform } from '../../../platform/platform';
import type { ChangeLog } from '../change-log';

export type Download = (link: string) => Promise<Buffer>;

const MAX_PER_PRODUCT = 10;

/** Puts the pictures of one batch into the library, each once, under the checks and the quota of an upload. */
export class PictureShelf {
  private readonly fetched = new Map<string, Promise<string>>();

  constructor(
    private readonly platform: Platform,
    private readonly log: ChangeLog,
    private readonly download: Download,
  ) {}

  /** One that fails is left out, with a note. */
  async idsOf(links: readonly string[], notes: Text[]): Promise<string[]> {
    const ids = links.slice(0, MAX_PER_PRODUCT).map(async (link) => {
      const id = this.fetched.get(link) ?? this.fetch(link);
      this.fetched.set(link, id);
      return id.catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
        notes.push(pictureProblems.about(link.slice(0, 120), error.text));
        return [];
      });
    });
    return [...new Set((await Promise.all(ids)).flat())];
  }

  private async fetch(link: string): Promise<string> {
    const content = await this.download(link);
    const name = cleanName(new URL(link).pathname.split('/').findLast(Boolean)?.slice(-100) ?? 'image');
    const asUpload = Object.assign(Readable.from([content]), { headers: {} }) as unknown as Request;
    return contentsOf(this.platform).receive(asUpload, { name, subject: null }, async (facts, keep) => {
      if (!isPicture(facts)) throw new AppError('invalid', pictureProblems.notAPicture);
      await keep();
      const known = this.platform.records.model
        .find(storedFile, 'hash', facts.hash)
        .find(({ data }) => data.subject === null && !data.private);
      if (known) return known.id;
      const id = newId();
      await this.log.save(storedFile, id, () => ({ name, ...facts }));
      return id;
    });
  }
}
