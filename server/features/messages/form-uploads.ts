import { cleanName, typeOfContent } from '@presshaus/shared/features/files/content';
import { MEGABYTE } from '@presshaus/shared/features/files/file-size';
import { storedFile } from '@presshaus/shared/features/files/stored-file';
import {
  formFileEndings,
  formFileLabels as labels,
  MAX_FORM_FILES,
  MAX_FORM_MEGABYTES,
} from '@presshaus/shared/features/messages/form-files';
import { AppError, type Problem } from '@presshaus/shared/kernel/errors';
import { derivedId } from '@presshaus/shared/kernel/ids';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import express, { type RequestHandler } from 'express';
import type { Platform } from '../../platform/platform';
import { contentsOf } from '../files/contents';

const MAX_PARTS = 100;

/** A file that a visitor sent in a field of a form. */
export interface Upload {
  field: string;
  name: string;
  mime_type: string;
  content: Blob;
}

const uploads = new WeakMap<object, Upload[]>();

export const uploadsOf = (request: object): Upload[] => uploads.get(request) ?? [];

/** Its name ends as its content asks, so that staff never open it with another program. */
async function uploadOf(field: string, content: File): Promise<Upload> {
  const mime_type = await typeOfContent(content);
  const endings = formFileEndings[mime_type];
  const name = cleanName(content.name);
  const fits = !endings || endings.some((ending) => name.toLowerCase().endsWith(ending));
  return { field, name: fits ? name : cleanName(name + endings[0]), mime_type, content };
}

/** Counted before they are parsed, which takes long for very many. */
function hasTooManyParts(body: Buffer, contentType: string): boolean {
  const boundary = `--${/boundary="?([^";]+)/i.exec(contentType)?.[1] ?? ''}`;
  return body.toString('latin1').split(boundary, MAX_PARTS + 1).length > MAX_PARTS;
}

const readParts: RequestHandler = async (request, _response, next) => {
  const body: unknown = request.body;
  if (!Buffer.isBuffer(body)) return next();
  const contentType = request.get('content-type') ?? '';
  if (hasTooManyParts(body, contentType)) throw new AppError('too_large', errorLabels.tooLarge);
  const parts = await new Response(new Uint8Array(body), { headers: { 'content-type': contentType } })
    .formData()
    .catch((cause: unknown) => {
      throw new AppError('invalid', errorLabels.unreadableRequest, [], { cause });
    });

  const values = new Map<string, string>();
  const files: Upload[] = [];
  for (const [field, part] of parts) {
    if (typeof part === 'string') values.set(field, part);
    // A field in which nothing was chosen arrives as a file without a name.
    else if (part.name !== '') files.push(await uploadOf(field, part));
  }
  for (const { field } of files) values.set(field, namesIn(files, field));
  uploads.set(request, files);
  request.body = Object.fromEntries(values);
  next();
};

/** Reads a form with files. Its texts become the request's body, in which a file field holds its files' names. */
export const formWithFiles: RequestHandler[] = [
  // With room above the limit, so that whoever sends a little too much gets their text back.
  express.raw({ type: 'multipart/form-data', limit: 2 * MAX_FORM_MEGABYTES * MEGABYTE, inflate: false }),
  readParts,
];

export const namesIn = (files: readonly Upload[], field: string): string =>
  files.flatMap((file) => (file.field === field ? file.name : [])).join(', ');

export function problemsOfUploads(platform: Platform, files: readonly Upload[]): Problem[] {
  const { total, used } = contentsOf(platform).usage();
  let size = 0;
  return files.flatMap(({ field, name, mime_type, content }, index) => {
    size += content.size;
    if (index >= MAX_FORM_FILES || size > MAX_FORM_MEGABYTES * MEGABYTE) return { field, text: labels.tooMuch };
    if (!formFileEndings[mime_type]) return { field, text: labels.badType(name) };
    return used + size > total ? { field, text: labels.noRoom } : [];
  });
}

/** Repeatable. They become the message's attachments, which are never public. */
export async function keepUploads(platform: Platform, subject: string, files: readonly Upload[]): Promise<void> {
  for (const [index, { name, mime_type, content }] of files.entries()) {
    const hash = await contentsOf(platform).put(new Uint8Array(await content.arrayBuffer()));
    const file = { name, mime_type, hash, size: content.size, subject };
    await platform.records.step().ensure(storedFile, file, derivedId(`upload-${index}`, subject));
  }
}
