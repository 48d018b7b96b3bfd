import { unzlibSync } from 'fflate';

// pdfmake unpacks a PNG in a callback, where an error cannot be caught and ends the process. So it is tried here first.

const MAX_SIDE = 2000;
const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
/** By colour type: grey, RGB, grey with alpha, RGB with alpha. */
const PNG_CHANNELS: Record<number, number> = { 0: 1, 2: 3, 4: 2, 6: 4 };
const PNG_LAST_FILTER = 4;
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2];

const bytesOf = (binary: string): Uint8Array => Uint8Array.from(binary, (character) => character.charCodeAt(0));
const fits = (...sides: number[]): boolean => sides.every((side) => side > 0 && side <= MAX_SIDE);

/** Is this data URL a whole JPEG, or a whole PNG of the plain kind that a browser's canvas writes? */
export function isPrintableImage(url: string): boolean {
  const base64 = /^data:image\/(?:png|jpeg);base64,([A-Za-z0-9+/]+=*)$/.exec(url)?.[1];
  try {
    const binary = atob(base64 ?? '');
    const view = new DataView(bytesOf(binary).buffer);
    return binary.startsWith(PNG_SIGNATURE) ? isSoundPng(binary, view) : isSoundJpeg(view);
  } catch {
    return false;
  }
}

function isSoundJpeg(view: DataView): boolean {
  if (view.getUint16(0) !== 0xffd8 || view.getUint16(view.byteLength - 2) !== 0xffd9) return false;
  let at = 2;
  while (!JPEG_FRAMES.includes(view.getUint16(at))) {
    if (view.getUint8(at) !== 0xff) return false;
    at += 2 + view.getUint16(at + 2);
  }
  return fits(view.getUint16(at + 5), view.getUint16(at + 7)) && [1, 3].includes(view.getUint8(at + 9));
}

function isSoundPng(binary: string, view: DataView): boolean {
  const [width, height, channels] = [view.getUint32(16), view.getUint32(20), PNG_CHANNELS[view.getUint8(25)]];
  const isPlain = binary.startsWith('IHDR', 12) && view.getUint8(24) === 8 && view.getUint8(28) === 0;
  if (!isPlain || !channels || !fits(width, height)) return false;

  let packed = '';
  for (let at = 8; !binary.startsWith('IEND', at + 4); at += view.getUint32(at) + 12) {
    if (binary.startsWith('IDAT', at + 4)) packed += binary.slice(at + 8, at + 8 + view.getUint32(at));
  }
  const stream = bytesOf(packed);
  const rowLength = 1 + width * channels;
  // One byte more than is due shows a surplus, and bounds the memory.
  const rows = unzlibSync(stream, { out: new Uint8Array(rowLength * height + 1) });
  return (
    rows.length === rowLength * height &&
    adler32(rows) === new DataView(stream.buffer).getUint32(stream.length - 4) &&
    Array.from({ length: height }, (_, row) => rows[row * rowLength] ?? 0).every((filter) => filter <= PNG_LAST_FILTER)
  );
}

/** The checksum at the end of a zlib stream, which fflate skips and Node's zlib insists on. */
function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return high * 65_536 + low;
}
