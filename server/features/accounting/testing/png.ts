import { crc32, deflateSync } from 'node:zlib';

type Damage = (bytes: Buffer) => Buffer;

const [WIDTH, HEIGHT] = [12, 4];
const intact: Damage = (bytes) => bytes;

function chunk(name: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A small, half transparent PNG as a data URL. It can be damaged before or after its rows are packed. */
export function pngUrl({ rows = intact, packed = intact } = {}): string {
  const header = Buffer.from([0, 0, 0, WIDTH, 0, 0, 0, HEIGHT, 8, 6, 0, 0, 0]);
  const row = Buffer.alloc(1 + WIDTH * 4, 128).fill(0, 0, 1);
  const file = Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    chunk('IDAT', packed(deflateSync(rows(Buffer.alloc(row.length * HEIGHT, row))))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
  return `data:image/png;base64,${file.toString('base64')}`;
}
