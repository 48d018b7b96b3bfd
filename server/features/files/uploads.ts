import { cleanName } from '@presshaus/shared/features/files/content';
import { fileLabels } from '@presshaus/shared/features/files/labels';
import {
  contentPath,
  fileSchema,
  handoverPath,
  isInLibrary,
  storedFile,
  type StoredFile,
} from '@presshaus/shared/features/files/stored-file';
import { isToken } from '@presshaus/shared/kernel/actor';
import type { Row } from '@presshaus/shared/kernel/entity';
import { AppError, found } from '@presshaus/shared/kernel/errors';
import { isObject } from '@presshaus/shared/kernel/json';
import { mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request, Response } from 'express';
import { z } from 'zod';
import { throttle } from '../../platform/http/protection';
import { actorOf, languageOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { readerOf, wordList } from '../requests';
import { contentsOf } from './contents';

const { name, subject, description, description_en, tags } = fileSchema.shape;

export const uploadQuery = z.object({
  name: z.string().transform(cleanName).pipe(name),
  ...{ subject, description, description_en },
  tags: wordList.pipe(tags.unwrap()),
  private: z.stringbool().default(false),
});

export function installUploads(platform: Platform): void {
  const { routes, records, collections, settings } = platform;
  const contents = contentsOf(platform);
  const naming = (hash: unknown): Row<StoredFile>[] => records.model.find(storedFile, 'hash', String(hash));

  /** Answers C1 if the same place already has this content. */
  const refusedAsDuplicate = (request: Request, response: Response, hash: unknown, place: unknown): boolean => {
    const twin = naming(hash).find(({ data }) => data.subject === place);
    if (twin)
      response.status(409).json({ message: fileLabels.duplicate[languageOf(request)], code: 'C1', _id: twin.id });
    return twin !== undefined;
  };

  // A program sends the file, and gets its record.
  routes.early.post('/api/v1/file/upload', async (request, response) => {
    const actor = actorOf(request);
    requireThat(actor, mayWrite(actor, 'create', storedFile));
    if (request.is('multipart')) throw new AppError('invalid', fileLabels.notAForm);
    const fields = validate(uploadQuery, request.query);
    await contents.receive(request, fields, async (facts, keep) => {
      // A record that still waited for this content has it now.
      await keep();
      if (refusedAsDuplicate(request, response, facts.hash, fields.subject)) return;
      const row = await records.as(actor).create(storedFile, { ...fields, ...facts });
      response.status(201).json(collections.present(storedFile, row));
    });
  });

  routes.api.post('/v0/file', (request, response, next) => {
    readerOf(request, storedFile);
    const body: unknown = request.body;
    if (!isObject(body) || !refusedAsDuplicate(request, response, body.hash, body.subject ?? null)) next();
  });

  // A device has sent the record already, and follows it with the content.
  routes.early.put(contentPath(':hash'), async (request, response) => {
    const actor = readerOf(request, storedFile);
    requireThat(actor, !isToken(actor) || mayWrite(actor, 'create', storedFile));
    const rows = naming(request.params.hash);
    const { data } = found(rows.find(isInLibrary) ?? rows[0]);
    await contents.receive(request, data, async (facts, keep) => {
      await keep();
      for (const { id } of naming(facts.hash)) {
        await records.step(actor).update(storedFile, id, (file) => {
          if (file.hash !== facts.hash) return file;
          return { ...file, ...facts, ...(file.subject !== null && { width: null, height: null }) };
        });
      }
    });
    response.json({ hash: data.hash });
  });

  // A revoked device has no login. It can store only the very bytes that a record names and the server lacks.
  const notOften = throttle(settings.rateLimit, { limit: 100, minutes: 15, failuresOnly: true });
  routes.early.put(handoverPath(':hash'), notOften, async (request, response) => {
    const { hash } = request.params;
    const awaited = [...naming(hash), ...contents.quarantined()].find(({ data }) => data.hash === hash);
    const { data } = found(awaited && !contents.has(awaited.data.hash) ? awaited : undefined);
    // Its name would otherwise reach whoever asks, inside a refusal.
    await contents.receive(request, { ...data, name: data.hash }, (_facts, keep) => keep());
    response.json({ hash });
  });
}
