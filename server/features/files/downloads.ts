import { extensionOf } from '@presshaus/shared/features/files/browsing';
import {
  isPicture,
  isPublicFile,
  PICTURE_WIDTHS,
  plainFormatOf,
  UNEDITED,
  versionOfFile,
} from '@presshaus/shared/features/files/picture';
import {
  contentPath,
  isInLibrary,
  previewPath,
  storedFile,
  UNKNOWN_TYPE,
  type StoredFile,
} from '@presshaus/shared/features/files/stored-file';
import { systemSettingsOf } from '@presshaus/shared/features/settings/system-settings';
import { found, notFound } from '@presshaus/shared/kernel/errors';
import { mayReadAll } from '@presshaus/shared/kernel/permissions';
import type { Request, Response } from 'express';
import { actorOf } from '../../platform/http/visitor';
import type { Platform } from '../../platform/platform';
import { readerOf } from '../requests';
import { contentsOf } from './contents';
import { formats, type Format } from './imaging';
import { renditionsOf } from './renditions';

/** Not for ever, so that a file which is made private also leaves the caches on the way. */
const CACHE_SECONDS = 7 * 86_400;

/** Any other type is hidden, so that no upload can run as a page or a script of this site. */
const HARMLESS_TYPE = /^(application\/pdf$|video\/|audio\/)/;

const fixedWidth = (typed: unknown): number => found(PICTURE_WIDTHS.find((width) => String(width) === typed));

/** `800.webp`, or `800` for the plain format. */
function parseGridref(gridref: string, file: StoredFile): [number, Format] {
  const [, width, ending = plainFormatOf(file.mime_type)] = /^(\d+)(?:\.(\w+))?$/.exec(gridref) ?? [];
  return [fixedWidth(width), found(formats.find((format) => format === ending))];
}

function fullFormatOf({ mime_type }: StoredFile): Format {
  return ['image/webp', 'image/avif'].includes(mime_type) ? 'webp' : plainFormatOf(mime_type);
}

/** A picture is saved under the ending of what it has become. */
function nameAs({ name }: StoredFile, format: Format): string {
  const ending = extensionOf(name);
  return `${ending ? name.slice(0, -ending.length - 1) : name}.${format}`;
}

/** Streams it from disk, in ranges if asked. */
function send(response: Response, path: string, headers: Record<string, string> = {}): void {
  response.sendFile(path, { dotfiles: 'allow', cacheControl: false, headers });
}

function publicHeaders({ records }: Platform, request: Request, file: StoredFile): Record<string, string> {
  const mayKeep = request.query.v === versionOfFile(file) && !systemSettingsOf(records.model).force_disable_cache;
  const lifetime = mayKeep ? `max-age=${CACHE_SECONDS}, immutable` : 'no-cache';
  // Mail programs and social networks show pictures from their own origin.
  return { 'Cache-Control': `public, ${lifetime}`, 'Cross-Origin-Resource-Policy': 'cross-origin' };
}

export function installDownloads(platform: Platform): void {
  const { routes, records } = platform;
  const [contents, renditions] = [contentsOf(platform), renditionsOf(platform)];

  routes.early.get('/api/v0/download/:id{/:gridref}', async (request, response) => {
    const { id, gridref } = request.params;
    // To a visitor, a private file looks like one that does not exist.
    const visible = (file: StoredFile | undefined): StoredFile =>
      found(file && (isPublicFile(file) || mayReadAll(actorOf(request), storedFile)) ? file : undefined);
    const file = visible(await contents.verified(visible(records.model.get(storedFile, id)?.data)));
    const headers = isPublicFile(file) ? publicHeaders(platform, request, file) : {};

    if (isPicture(file)) {
      const [width, format] = gridref ? parseGridref(gridref, file) : [Infinity, fullFormatOf(file)];
      const path = await renditions.get(file, width, format);
      if (!gridref) response.attachment(nameAs(file, format));
      return send(response, path, headers);
    }
    if (gridref) throw notFound();
    const path = contents.pathOf(file.hash);
    const isHarmless = file.subject === null && HARMLESS_TYPE.test(file.mime_type);
    send(response.attachment(file.name).type(isHarmless ? file.mime_type : UNKNOWN_TYPE), path, headers);
  });

  // Content is given only for a record that names it, and only to those who may read that record.
  routes.early.get(contentPath(':hash'), (request, response) => {
    readerOf(request, storedFile);
    const { name, hash } = found(records.model.find(storedFile, 'hash', String(request.params.hash))[0]).data;
    const path = contents.pathOf(hash);
    send(response.attachment(name).type(UNKNOWN_TYPE), path);
  });

  routes.early.get(previewPath(':hash', ':width'), async (request, response) => {
    readerOf(request, storedFile);
    const { data } = found(records.model.find(storedFile, 'hash', String(request.params.hash)).find(isInLibrary));
    const file = await contents.verified({ ...data, ...UNEDITED });
    if (!isPicture(file)) throw notFound();
    send(response, await renditions.get(file, fixedWidth(request.params.width), 'webp'));
  });
}
