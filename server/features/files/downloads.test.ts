import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pictureOf } from '@presshaus/shared/features/files/picture';
import { previewPath, storedFile } from '@presshaus/shared/features/files/stored-file';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { TestServer } from '../../testing/test-server';
import { cornersOf, photo, quarters } from './testing/samples';
import { fetchBytes, upload } from './testing/transfers';

const server = await TestServer.start();
afterAll(() => server.stop());

const add = (name, content, more = {}) => upload(server.url, server.admin, { name, ...more }, content);
const asVisitor = (path, headers) =>
  fetchBytes(server.url + (path.startsWith('/') ? path : `/api/v0/download/${path}`), headers);
const asStaff = (path) => asVisitor(path, { cookie: server.admin.cookie });
const pictureNow = (id) => pictureOf(server.platform.records.model.get(storedFile, id));

async function look(path) {
  const { bytes } = await asVisitor(path);
  const { width, height } = await sharp(bytes).metadata();
  return `${width}x${height} ${await cornersOf(bytes)}`;
}

test('every rendition of a photo, the full size too, is upright and says nothing of where it was taken', async () => {
  const original = await photo(600, 400, 6);
  expect(original.includes('Geheimkamera')).toBe(true);
  const file = await add('Hof.txt', original);
  expect(file).toMatchObject({ status: 201, mime_type: 'image/jpeg', width: 400, height: 600 });
  expect(file.gridrefs.map(({ _id, resolution }) => [_id, resolution.w, resolution.h])).toEqual([
    ['160.jpg', 160, 240],
    ['320.jpg', 320, 480],
    ['480.jpg', 400, 600],
  ]);

  const kinds = { '': 'jpeg', '/160': 'jpeg', '/320.png': 'png', '/2400.webp': 'webp', '/160.avif': 'avif' };
  for (const [gridref, type] of Object.entries(kinds)) {
    const { bytes, headers } = await asVisitor(file._id + gridref);
    expect(headers.get('content-type')).toBe(`image/${type}`);
    expect(await cornersOf(bytes)).toBe('blue red white green');
    const { exif, xmp, orientation } = await sharp(bytes).metadata();
    expect([exif, xmp, orientation, bytes.includes('Geheimkamera')]).toEqual([undefined, undefined, undefined, false]);
  }
  expect(await look(file._id)).toMatch(/^400x600/);
  expect((await asVisitor(file._id)).headers.get('content-disposition')).toContain('Hof.jpg');
  expect((await asStaff(`/api/v1/file/content/${file.hash}`)).bytes).toEqual(original);
});

test.each([
  [1, 'red green blue white'],
  [2, 'green red white blue'],
  [3, 'white blue green red'],
  [5, 'red blue green white'],
  [6, 'blue red white green'],
  [7, 'white green blue red'],
  [8, 'green white red blue'],
])('a photo with orientation %i is cropped and turned as it is seen', async (orientation, corners) => {
  const [topLeft, topRight, bottomLeft, bottomRight] = corners.split(' ');
  const { _id, width, height } = await add('Foto.jpg', await photo(240, 200, orientation));
  expect(await look(_id)).toBe(`${width}x${height} ${corners}`);
  await server.admin.post('crop/', { _id, crop: { x: 0, y: 0, width, height: height / 2 } });
  expect(await look(_id)).toBe(`${width}x${height / 2} ${topLeft} ${topRight} ${topLeft} ${topRight}`);
  await server.admin.post('rotate/', { _id });
  expect(await look(_id)).toBe(`${height / 2}x${width} ${topLeft} ${topLeft} ${topRight} ${topRight}`);
  await server.admin.post('crop/', { _id, crop: null });
  expect(await look(_id)).toBe(`${height}x${width} ${bottomLeft} ${topLeft} ${bottomRight} ${topRight}`);
  await server.admin.post('rotate/', { _id, degrees: -90 });
  expect(await look(_id)).toBe(`${width}x${height} ${corners}`);
});

test('a rendition is drawn once, only in the fixed sizes, and gets a new address with each edit', async () => {
  const { _id, hash } = await add('Weit.jpg', await photo(1000, 500));
  const before = pictureNow(_id);
  const cache = join(server.settings.dataDir, 'cache', 'pictures');
  const drawn = () =>
    readdirSync(cache, { recursive: true })
      .filter((name) => name.startsWith(hash.slice(12)) && name.includes('.'))
      .map((name) => statSync(join(cache, name)).ino);

  const answers = await Promise.all(
    [before.src, before.src, `${_id}/1600`, `${_id}/2400.jpg`].map((path) => asVisitor(path)),
  );
  expect(answers.map(({ headers }) => headers.get('cache-control')).slice(1, 3)).toEqual([
    'public, max-age=604800, immutable',
    'public, no-cache',
  ]);
  const once = drawn();
  expect(once).toHaveLength(1);
  await server.restart();
  for (const gridref of ['801', '0', '800.svg', '800.webp.png', '0800', '..%2F800'])
    expect((await asVisitor(`${_id}/${gridref}`)).status).toBe(404);
  await asVisitor(before.src);
  expect(drawn()).toEqual(once);

  await server.admin.post('crop/', { _id, crop: { x: 500, y: 250, width: 500, height: 250 } });
  const after = pictureNow(_id);
  expect(after).toMatchObject({ width: 500, height: 250 });
  expect(after.srcSet.split(', ')[0]).not.toBe(before.srcSet.split(', ')[0]);
  for (const [path, width] of after.srcSet.split(', ').map((entry) => entry.split(' ')))
    expect(await look(path)).toBe(`${parseInt(width)}x${parseInt(width) / 2} white white white white`);
  // What was cut off is gone for visitors, whichever address they kept. Staff still see the whole.
  expect(await look(before.src)).toBe('500x250 white white white white');
  expect(await cornersOf((await asStaff(previewPath(hash, 160))).bytes)).toBe('red green blue white');
  expect((await server.admin.send('POST', 'crop/', { _id, crop: { x: 1, y: 0, width: 1000, height: 9 } })).status).toBe(
    400,
  );
});

test('a drawing reaches visitors only as pixels, and a page only as a download', async () => {
  const drawing = `<?xml version="1.0"?>\n<!-- Logo -->${quarters(30, 20).replace('<rect', '<script>alert(1)</script><rect')}`;
  const logo = await add('Logo.svg', drawing);
  expect(logo).toMatchObject({ mime_type: 'image/svg+xml', width: 2400, height: 1600 });
  const { bytes, headers } = await asVisitor(logo._id);
  expect([headers.get('content-type'), bytes.includes('alert')]).toEqual(['image/png', false]);
  expect(await look(`${logo._id}/800.webp`)).toBe('800x533 red green blue white');

  const page = await add('Bild.png', '<html><script>alert(1)</script>');
  await server.admin.put(`file/${page._id}`, { mime_type: 'video/html', name: 'Seite.html' });
  const answer = await asVisitor(page._id);
  expect(answer.headers.get('content-type')).toBe('application/octet-stream');
  expect(answer.headers.get('content-disposition')).toMatch(/^attachment/);
  expect((await asVisitor(`${page._id}/800`)).status).toBe(404);
});

test('a PDF comes as it was, also in parts', async () => {
  const { _id } = await add('Preise.pdf', '%PDF-1.7 Preisliste');
  const { status, headers, bytes } = await asVisitor(_id, { range: 'bytes=9-13' });
  expect([status, headers.get('content-type'), String(bytes)]).toEqual([206, 'application/pdf', 'Preis']);
});

test('attachments, private files and photos that cannot be cleaned are for the office alone', async () => {
  const heic = Buffer.concat([Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), Buffer.alloc(64)]);
  const hidden = [
    await add('Beleg.jpg', await photo(50, 50), { subject: 'some-draft' }),
    await add('Privat.jpg', await photo(51, 50), { private: 'true' }),
    await add('iPhone.heic', heic),
  ];
  await server.admin.put(`file/${hidden[2]._id}`, { mime_type: 'application/pdf' });
  const strangers = [server.guest(), await server.user('user'), await server.user('member', ['cellar'])];
  for (const { _id, hash } of hidden) {
    for (const client of strangers) {
      const paths = [`download/${_id}`, `download/${_id}/160.webp`, `file/${_id}`, previewPath(hash, 160)];
      const statuses = await Promise.all(paths.map(async (path) => (await client.send('GET', path)).status));
      expect(statuses.join()).toMatch(/^404,404,40[13],40[13]$/);
    }
    const { status, headers } = await asStaff(_id);
    expect([status, headers.get('cache-control')]).toEqual([200, 'no-store']);
  }

  const { _id } = await add('Erst öffentlich.jpg', await photo(52, 50));
  const { src } = pictureNow(_id);
  expect((await asVisitor(src)).status).toBe(200);
  await server.admin.put(`file/${_id}`, { private: true });
  expect([(await asVisitor(src)).status, pictureNow(_id)]).toEqual([404, undefined]);
});
