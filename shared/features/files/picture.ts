import type { Language } from '../../kernel/labels';

// The storefront loads this file, so it imports nothing but types.

/** All that an `<img>` or `<picture>` needs. Its addresses change when the picture does. */
export interface Picture {
  /** A JPEG, or a PNG where the picture may be transparent. */
  src: string;
  /** WebP, with widths. */
  srcSet: string;
  avifSrcSet: string;
  width: number;
  height: number;
  alt: string;
}

export interface Size {
  width: number;
  height: number;
}

export interface Area extends Size {
  x: number;
  y: number;
}

export const rotations = [0, 90, 180, 270] as const;

/** The picture is turned clockwise first. The crop is a part of the turned one, in shares from 0 to 1. */
export interface Edits {
  rotation: (typeof rotations)[number];
  crop: Area | null;
}

export const UNEDITED: Edits = { rotation: 0, crop: null };

interface FileFacts extends Edits {
  hash: string;
  mime_type: string;
  width: number | null;
  height: number | null;
  description: string;
  description_en: string;
  subject: string | null;
  private: boolean;
}

interface FileRow {
  id: string;
  data: FileFacts;
}

/** The only widths that the server makes. */
export const PICTURE_WIDTHS = [160, 320, 480, 800, 1200, 1600, 2400] as const;
export const MAX_PICTURE_WIDTH = 2400;
const PLAIN_WIDTH = 1200;

export const SVG = 'image/svg+xml';
export const PICTURE_TYPES = ['image/jpeg', 'image/png', 'image/gif', 'image/webp', 'image/avif', SVG];

export function isPicture<File extends Pick<FileFacts, 'mime_type' | 'width' | 'height'>>(
  file: File,
): file is File & Size {
  return PICTURE_TYPES.includes(file.mime_type) && file.width !== null && file.height !== null;
}

/** Such as HEIC or a camera's raw file. The server cannot redraw it, and so cannot take its location data out. */
export function isForeignImage({ mime_type }: Pick<FileFacts, 'mime_type'>): boolean {
  return mime_type.startsWith('image/') && !PICTURE_TYPES.includes(mime_type);
}

/** May a visitor fetch it? Attachments never. */
export function isPublicFile(file: Pick<FileFacts, 'subject' | 'private' | 'mime_type'>): boolean {
  return file.subject === null && !file.private && !isForeignImage(file);
}

export function turnedSize({ width, height }: Size, rotation: number): Size {
  return rotation % 180 === 0 ? { width, height } : { width: height, height: width };
}

/** What is shown of an upright original of this size, in pixels of the turned picture. */
export function shownArea(original: Size, { rotation, crop }: Edits): Area {
  const whole = turnedSize(original, rotation);
  const span = (start: number, length: number, all: number): [number, number] => {
    const from = Math.min(Math.round(start * all), all - 1);
    return [from, Math.max(1, Math.min(Math.round(length * all), all - from))];
  };
  const [x, width] = span(crop?.x ?? 0, crop?.width ?? 1, whole.width);
  const [y, height] = span(crop?.y ?? 0, crop?.height ?? 1, whole.height);
  return { x, y, width, height };
}

/** Turns the picture further by a multiple of 90 degrees. The crop goes on showing the same part. */
export function turned({ rotation, crop }: Edits, degrees: number): Edits {
  const quarters = (((degrees / 90) % 4) + 4) % 4;
  if (quarters === 0) return { rotation, crop };
  const next = {
    rotation: ((rotation + 90) % 360) as Edits['rotation'],
    crop: crop && { x: Math.max(0, 1 - crop.y - crop.height), y: crop.x, width: crop.height, height: crop.width },
  };
  return turned(next, (quarters - 1) * 90);
}

/** The smallest of the fixed widths that is enough. */
export function widthFor(wanted: number): number {
  return PICTURE_WIDTHS.find((width) => width >= wanted) ?? MAX_PICTURE_WIDTH;
}

/** The sizes in which a picture is offered, each with the fixed width that names it. None is enlarged. */
export function sizesOf(shown: Size): (Size & { step: number })[] {
  return PICTURE_WIDTHS.filter((step) => step <= widthFor(shown.width)).map((step) => {
    const width = Math.min(step, shown.width);
    return { step, width, height: Math.max(1, Math.round((shown.height * width) / shown.width)) };
  });
}

export const plainFormatOf = (mimeType: string): 'jpg' | 'png' => (mimeType === 'image/jpeg' ? 'jpg' : 'png');

export function versionOfFile({ hash, rotation, crop }: Pick<FileFacts, 'hash' | keyof Edits>): string {
  const shares = crop ? [crop.x, crop.y, crop.width, crop.height].map((share) => Math.round(share * 1e6)) : [];
  return [hash.slice(0, 12), ...[rotation, ...shares].map((number) => number.toString(36))].join('-');
}

/** The file itself, or a picture in its full size. With a `gridref` such as `800.webp`, one size of a picture. */
export function downloadPath({ id, data }: FileRow, gridref?: string): string {
  return `/api/v0/download/${id}${gridref ? `/${gridref}` : ''}?v=${versionOfFile(data)}`;
}

/** A missing English text falls back to the German one. */
export function inLanguage(language: Language, german: string, english: string): string {
  return (language === 'en' && english) || german;
}

/** Undefined for a file that is missing, is no picture, or is not public. */
export function pictureOf(row: FileRow | undefined, language: Language = 'de'): Picture | undefined {
  if (!row || !isPicture(row.data) || !isPublicFile(row.data)) return undefined;
  const { width, height } = shownArea(row.data, row.data);
  const srcSet = (format: string): string =>
    sizesOf({ width, height })
      .map((size) => `${downloadPath(row, `${size.step}.${format}`)} ${size.width}w`)
      .join(', ');
  return {
    src: downloadPath(row, `${widthFor(Math.min(width, PLAIN_WIDTH))}.${plainFormatOf(row.data.mime_type)}`),
    srcSet: srcSet('webp'),
    avifSrcSet: srcSet('avif'),
    width,
    height,
    alt: inLanguage(language, row.data.description, row.data.description_en),
  };
}
