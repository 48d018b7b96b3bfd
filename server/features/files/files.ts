import { createHash } from 'node:crypto';
import { fileLabels } from '@presshaus/shared/features/files/labels';
import { contentPath, MAX_FILE_BYTES, storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import { AppError, found } from '@presshaus/shared/kernel/errors';
import { mayReadAll, requireThat } from '@presshaus/shared/kernel/permissions';
import express, { type Request } from 'express';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { errorCode } from '../../platform/start-error';

/** A file's record may reach the server before its content does. */
export async function contentOfFile({ files }: Platform, { hash }: StoredFile): Promise<Buffer> {
  try {
    return await files.get(hash);
  } catch (error) {
    throw errorCode(error) === 'ENOENT' ? new AppError('not_found', fileLabels.notUploaded) : error;
  }
}

export function installFiles(platform: Platform): void {
  const { routes, records, files } = platform;

  /** Content is taken and given only for a record that names it, and only from those who may read that record. */
  const recordFor = (request: Request): StoredFile => {
    const actor = actorOf(request);
    requireThat(actor, mayReadAll(actor, storedFile));
    return found(records.model.find(storedFile, 'hash', String(request.params.hash))[0]).data;
  };

  routes.early
    .route(contentPath(':hash'))
    .get(async (request, response) => {
      const file = recordFor(request);
      const content = await contentOfFile(platform, file);
      // Never with its own type, so that no uploaded page or picture can run as part of this site.
      response.attachment(file.name).type('application/octet-stream').send(content);
    })
    .put(
      (request, _response, next) => {
        recordFor(request);
        next();
      },
      express.raw({ type: () => true, limit: MAX_FILE_BYTES }),
      async (request, response) => {
        const content = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
        if (createHash('sha256').update(content).digest('hex') !== request.params.hash)
          throw new AppError('invalid', fileLabels.damaged);
        response.json({ hash: await files.put(content) });
      },
    );
}
