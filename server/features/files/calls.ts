import {
  compareFiles,
  extensionsOf,
  fileOrders,
  hasTags,
  isOfType,
  tagsOf,
} from '@presshaus/shared/features/files/browsing';
import { gallery } from '@presshaus/shared/features/files/gallery';
import { fileLabels } from '@presshaus/shared/features/files/labels';
import {
  downloadPath,
  isPicture,
  plainFormatOf,
  shownArea,
  sizesOf,
  turned,
  turnedSize,
  type Edits,
  type Size,
} from '@presshaus/shared/features/files/picture';
import { quota, QUOTA_ID } from '@presshaus/shared/features/files/quota';
import { isInLibrary, storedFile, type StoredFile } from '@presshaus/shared/features/files/stored-file';
import type { Row } from '@presshaus/shared/kernel/entity';
import { AppError } from '@presshaus/shared/kernel/errors';
import { recordId, shortText } from '@presshaus/shared/kernel/fields';
import { mayWrite, requireThat } from '@presshaus/shared/kernel/permissions';
import { matcherFor } from '@presshaus/shared/kernel/search';
import { validate } from '@presshaus/shared/kernel/validation';
import type { Request } from 'express';
import { z } from 'zod';
import { fieldsOf } from '../../platform/http/collections';
import type { Platform } from '../../platform/platform';
import { readerOf, wordList } from '../requests';
import { contentsOf } from './contents';

const MAX_ITEMS = 500;

export const paging = z.object({
  search: shortText.default(''),
  page: z.int().min(0).default(0),
  limit: z.int().min(1).max(MAX_ITEMS).default(50),
});
export const browsing = paging.extend({
  type: shortText.default(''),
  tags: wordList,
  sort: z.enum(fileOrders).default('newest'),
});
const batch = z.object({ ids: z.array(recordId).max(MAX_ITEMS), remove: z.boolean().default(false) });
export const rotating = z.object({ _id: recordId, degrees: z.int().multipleOf(90).default(90) });
const area = z.object({ x: z.int().min(0), y: z.int().min(0), width: z.int().min(1), height: z.int().min(1) });
export const cropping = z.object({ _id: recordId, crop: area.nullable() });

const pageOf = <Item>(items: readonly Item[], { page, limit }: z.output<typeof paging>): Item[] =>
  items.slice(page * limit, (page + 1) * limit);

function input<Value>(schema: z.ZodType<Value>, request: Request): Value {
  readerOf(request, storedFile);
  return validate(schema, request.body === undefined ? {} : fieldsOf(request));
}

/** `gridrefs` are a picture's sizes in the plain format, and `gridrefs_ng` those in WebP and AVIF. */
function presentFile(row: Row<StoredFile>, uploaded: boolean): object {
  const { data } = row;
  const sizes = isPicture(data) ? sizesOf(shownArea(data, data)) : [];
  const gridrefs = (format: string): object[] =>
    sizes.map(({ step, width, height }) => ({ _id: `${step}.${format}`, resolution: { w: width, h: height } }));
  return {
    ...data,
    uploaded,
    url: downloadPath(row),
    gridrefs: gridrefs(plainFormatOf(data.mime_type)),
    gridrefs_ng: [...gridrefs('webp'), ...gridrefs('avif')],
  };
}

/** The calls for programs. The back office does the same on its replica. */
export function installFileCalls(platform: Platform): void {
  const { routes, records, collections } = platform;
  const contents = contentsOf(platform);
  const present = (row: Row<StoredFile>): object => collections.present(storedFile, row);
  collections.presentWith(storedFile, (row) => presentFile(row, contents.has(row.data.hash)));

  routes.api.post(['/v1/file/getDataFileBrowser', '/v0/search/file'], (request, response) => {
    const query = input(browsing, request);
    const library = records.model.all(storedFile).filter(isInLibrary);
    const matches = matcherFor(query.search);
    const hits = library
      .filter(
        ({ data, search }) =>
          matches(search) && hasTags(data, query.tags) && (!query.type || isOfType(data, query.type)),
      )
      .sort(compareFiles[query.sort]);
    response.json({
      files: pageOf(hits, query).map(present),
      numItems: hits.length,
      availableTags: tagsOf(library),
      availableExt: extensionsOf(library),
    });
  });

  routes.api.post('/v1/file/getDataGalleryBrowser', (request, response) => {
    const query = input(paging, request);
    const matches = matcherFor(query.search);
    const hits = records.model
      .all(gallery)
      .filter(({ search }) => matches(search))
      .sort((a, b) => a.data.title.localeCompare(b.data.title, 'de'));
    const shown = pageOf(hits, query);
    const ids = new Set(shown.flatMap(({ data }) => data.pictures.map(({ file }) => file)));
    response.json({
      galleries: shown.map((row) => collections.present(gallery, row)),
      files: [...ids].flatMap((id) => records.model.get(storedFile, id) ?? []).map(present),
      numItems: hits.length,
    });
  });

  routes.api.post('/v0/batch/file', async (request, response) => {
    if (Array.isArray(request.body)) request.body = { ids: request.body };
    const { ids, remove } = input(batch, request);
    const rows = await records.getMany(storedFile, [...new Set(ids)]);
    if (!remove) return void response.json({ files: rows.map(present) });
    const missing = new Set(ids).size - rows.length;
    if (missing > 0) throw new AppError('not_found', fileLabels.notRemoved(missing));
    await Promise.all(rows.map(({ id }) => records.as(readerOf(request, storedFile)).remove(storedFile, id)));
    response.json({ removed: rows.map(({ id }) => id) });
  });

  const edit = async (
    request: Request,
    id: string,
    change: (picture: StoredFile & Size) => Partial<Edits>,
  ): Promise<object> => {
    await collections.readable(readerOf(request, storedFile), storedFile, id);
    const row = await records.as(readerOf(request, storedFile)).update(storedFile, id, (file) => {
      if (!isPicture(file)) throw new AppError('invalid', fileLabels.noPicture(file.name));
      return { ...file, ...change(file) };
    });
    return present(row);
  };

  routes.api.post('/v0/rotate', async (request, response) => {
    const { _id, degrees } = input(rotating, request);
    response.json(await edit(request, _id, (picture) => turned(picture, degrees)));
  });

  routes.api.post('/v0/crop', async (request, response) => {
    const { _id, crop } = input(cropping, request);
    const inShares = (picture: StoredFile & Size): Partial<Edits> => {
      const { width, height } = turnedSize(picture, picture.rotation);
      if (!crop) return { crop };
      if (crop.x + crop.width > width || crop.y + crop.height > height)
        throw new AppError('invalid', fileLabels.cropOutside);
      return {
        crop: { x: crop.x / width, y: crop.y / height, width: crop.width / width, height: crop.height / height },
      };
    };
    response.json(await edit(request, _id, inShares));
  });

  // There is one quota, whatever id is asked for.
  routes.api
    .route('/v0/quota{/:id}')
    .get((request, response) => {
      readerOf(request, storedFile);
      response.json({ _id: QUOTA_ID, ...contents.usage() });
    })
    .put(async (request, response) => {
      const actor = readerOf(request, storedFile);
      requireThat(actor, mayWrite(actor, 'update', quota));
      await records.as(actor).put(quota, input(z.object({ total: z.int() }), request), QUOTA_ID);
      response.json({ _id: QUOTA_ID, ...contents.usage() });
    });
}
