import { openAsBlob } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import {
  pictureSize,
  requireAllowedSize,
  typeOfContent,
  type ContentFacts,
} from '@presshaus/shared/features/files/content';
import { fileLabels } from '@presshaus/shared/features/files/labels';
import {
  PICTURE_TYPES,
  shownArea,
  SVG,
  turnedSize,
  UNEDITED,
  type Edits,
  type Size,
} from '@presshaus/shared/features/files/picture';
import { MAX_MEGAPIXELS } from '@presshaus/shared/features/files/stored-file';
import { AppError } from '@presshaus/shared/kernel/errors';
import type SharpFactory from 'sharp';
import type { Sharp } from 'sharp';

export const formats = ['jpg', 'png', 'webp', 'avif'] as const;
export type Format = (typeof formats)[number];

export type Drawable = Size & Edits & Pick<ContentFacts, 'mime_type'>;

/** WebP and AVIF cannot hold more. */
const MAX_SIDE = 16_383;
const TIMEOUT_SECONDS = 60;

let loaded: typeof SharpFactory | undefined;

/** Loaded on first use, because most starts and commands never draw. */
function sharp(...input: Parameters<typeof SharpFactory>): Sharp {
  if (!loaded) {
    loaded = createRequire(import.meta.url)('sharp') as typeof SharpFactory;
    // Its cache would keep decoded pictures in memory and their files open.
    loaded.cache(false);
  }
  return loaded(...input);
}

/** A drawing is handed over as bytes. Given its path, the renderer would let it include the files beside it. */
const inputOf = async (path: string, mimeType: string): Promise<string | Buffer> =>
  mimeType === SVG ? readFile(path) : path;

const encoders: Record<Format, (image: Sharp) => Sharp> = {
  jpg: (image) => image.flatten({ background: 'white' }).jpeg({ quality: 84, progressive: true }),
  png: (image) => image.png(),
  webp: (image) => image.webp({ quality: 80 }),
  // More effort saves a few percent, and keeps the first visitor waiting for seconds.
  avif: (image) => image.avif({ quality: 55, effort: 1 }),
};

/** Upright, in sRGB, and with none of the original's metadata. It is never larger than the original. */
export async function render(path: string, picture: Drawable, maxWidth: number, format: Format): Promise<Buffer> {
  const area = shownArea(picture, picture);
  const scale = Math.min(1, maxWidth / area.width, MAX_SIDE / Math.max(area.width, area.height));
  const scaled = ({ width, height }: Size): Size => ({
    width: Math.max(1, Math.round(width * scale)),
    height: Math.max(1, Math.round(height * scale)),
  });
  const [whole, shown] = [scaled(turnedSize(picture, picture.rotation)), scaled(area)];
  const image = sharp(await inputOf(path, picture.mime_type), {
    autoOrient: true,
    // Many phones write JPEGs that are slightly off the standard, and that every viewer shows.
    failOn: 'error',
    limitInputPixels: picture.mime_type !== SVG && MAX_MEGAPIXELS * 1e6,
  })
    .timeout({ seconds: TIMEOUT_SECONDS })
    // Scaled before it is turned and cut, so that a JPEG or a drawing is never decoded larger than needed.
    .resize({ ...turnedSize(whole, picture.rotation), fit: 'fill' });
  const left = Math.min(Math.round(area.x * scale), whole.width - shown.width);
  const top = Math.min(Math.round(area.y * scale), whole.height - shown.height);
  if (picture.rotation === 0) return encoders[format](image.extract({ left, top, ...shown })).toBuffer();

  // In one pass, the order of scaling, turning and cutting would depend on the picture's own orientation.
  const { data, info } = await image.toColorspace('srgb').raw().toBuffer({ resolveWithObject: true });
  const upright = sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
  return encoders[format](upright.rotate(picture.rotation).extract({ left, top, ...shown })).toBuffer();
}

export type Examined = Pick<ContentFacts, 'mime_type' | 'width' | 'height'>;

const unreadable = (name: string, cause: unknown): AppError =>
  new AppError('invalid', fileLabels.unreadablePicture(name), [], { cause });

/** Reads only the header. A picture is measured if it is for the library; an attachment is handed back as it came. */
export async function examine(path: string, name: string, isForLibrary: boolean): Promise<Examined> {
  const content = await openAsBlob(path);
  const mime_type = await typeOfContent(content);
  if (!isForLibrary || !PICTURE_TYPES.includes(mime_type)) return { mime_type, width: null, height: null };
  requireAllowedSize(name, content.size, mime_type);
  const { autoOrient } = await sharp(await inputOf(path, mime_type), { limitInputPixels: false, failOn: 'error' })
    .metadata()
    .catch((cause: unknown) => {
      throw unreadable(name, cause);
    });
  return { mime_type, ...pictureSize(name, mime_type, autoOrient) };
}

/** A picture that was cut off has a sound header, so only drawing it tells. */
export async function requireDrawable(path: string, name: string, picture: Examined & Size): Promise<void> {
  await render(path, { ...picture, ...UNEDITED }, 32, 'png').catch((cause: unknown) => {
    throw unreadable(name, cause);
  });
}
