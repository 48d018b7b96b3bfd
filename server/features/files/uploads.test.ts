import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { contentPath, handoverPath, MAX_FILE_BYTES } from '@presshaus/shared/features/files/stored-file';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import sharp from 'sharp';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { TestServer } from '../../testing/test-server';
import { sweepFiles } from './sweep';
import { photo, quarters } from './testing/samples';
import { fetchBytes, upload } from './testing/transfers';

let now = new Date().toISOString();
const server = await TestServer.start({}, { clock: () => now });
afterAll(() => server.stop());
beforeEach(() => server.admin.put('quota/', { total: 1e9 }));

const add = (name, content, more = {}) => upload(server.url, server.admin, { name, ...more }, content);
const hashOf = (content) => createHash('sha256').update(content).digest('hex');
const onDisk = (folder = 'files') =>
  readdirSync(server.settings.dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.parentPath.startsWith(join(server.settings.dataDir, folder)))
    .map(({ name }) => name)
    .sort();
const traces = async () => [onDisk(), (await server.admin.get('file/')).numItems];

function begin(headers = {}) {
  const sending = request(`${server.url}/api/v1/file/upload?name=Film.mp4`, {
    method: 'POST',
    headers: { cookie: server.admin.cookie, ...headers },
  });
  sending.on('error', () => undefined).flushHeaders();
  return sending;
}

async function answerTo(sending) {
  const [response] = await once(sending, 'response');
  const { message } = await json(response);
  sending.destroy();
  return [response.statusCode, message];
}

test('a program uploads a file with its details, and is told of a duplicate', async () => {
  const details = { description: 'Alle Preise', tags: 'Handel, 2026,' };
  const first = await add('C:\\Eigene Dateien\\Preise.jpg', '%PDF-1.7 Preise', details);
  expect(first).toMatchObject({ status: 201, name: 'Preise.jpg', mime_type: 'application/pdf', size: 15, width: null });
  expect(first).toMatchObject({ tags: ['Handel', '2026'], description: 'Alle Preise', subject: null, uploaded: true });

  const duplicate = { code: 'C1', message: 'duplicate file detected', _id: first._id };
  expect(await add('Kopie.pdf', '%PDF-1.7 Preise')).toEqual({ status: 409, ...duplicate });
  expect((await server.admin.send('POST', 'file/', { name: 'K', size: 15, hash: first.hash })).body).toEqual(duplicate);
  const { used } = await server.admin.get('quota/main');
  expect((await add('Beilage.pdf', '%PDF-1.7 Preise', { subject: 'some-draft' })).status).toBe(201);
  expect(await server.admin.get('quota/')).toEqual({ _id: 'quota', total: 1e9, used });
});

test('what is empty, damaged, too detailed, nameless or from a stranger is refused, and leaves nothing', async () => {
  const before = await traces();
  const huge = await sharp(Buffer.from(quarters(8, 8)))
    .png()
    .toBuffer();
  huge.writeUInt32BE(10_001, 16);
  huge.writeUInt32BE(10_000, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  const whole = await photo(800, 800);

  expect(await add('Leer.txt', '')).toMatchObject({ status: 400, message: '“Leer.txt” is empty.' });
  expect(await add('Riese.png', huge)).toMatchObject({
    status: 413,
    message: '“Riese.png” has more than 100 megapixels.',
  });
  for (const damaged of [whole.subarray(0, whole.length / 2), whole.subarray(0, 30), '<svg <'])
    expect(await add('Halb.jpg', damaged)).toMatchObject({
      status: 400,
      message: 'The picture “Halb.jpg” is damaged.',
    });
  expect((await add(' ', 'x')).status).toBe(400);
  expect(await answerTo(begin({ 'content-type': 'multipart/form-data; boundary=x' }))).toEqual([
    400,
    expect.stringContaining('not as a form'),
  ]);
  for (const [client, status] of [
    [server.guest(), 401],
    [await server.user('member', ['cellar']), 403],
  ])
    expect((await upload(server.url, client, { name: 'Fremd.txt' }, 'x')).status).toBe(status);
  expect(await traces()).toEqual(before);
});

test('a file over the limit or the quota is refused before it is sent, or as soon as it shows', async () => {
  const before = await traces();
  expect(await answerTo(begin({ 'content-length': MAX_FILE_BYTES + 1 }))).toEqual([
    413,
    '“Film.mp4” is larger than 100 MB.',
  ]);

  await server.admin.put('quota/', { total: (await server.admin.get('quota/')).used + 5000 });
  const noRoom = [413, expect.stringContaining('no room for “Film.mp4”: 5 KB of the quota')];
  expect(await answerTo(begin({ 'content-length': 5001 }))).toEqual(noRoom);
  const unannounced = begin();
  unannounced.write(Buffer.alloc(5001));
  expect(await answerTo(unannounced)).toEqual(noRoom);
  expect(await traces()).toEqual(before);

  const racing = await Promise.all(['a', 'b'].map((letter) => add(`${letter}.txt`, letter.repeat(3000))));
  expect(racing.map(({ status }) => status).sort()).toEqual([201, 413]);
  expect((await (await server.user('member', ['office'])).send('PUT', 'quota/', { total: 1e12 })).status).toBe(403);
});

test('an upload is on disk while it runs, and leaves nothing when it breaks off or the server dies', async () => {
  const before = await traces();
  const sending = begin({ 'content-length': 5_000_000 });
  sending.write(Buffer.alloc(1_000_000));
  await expect.poll(() => onDisk('files/uploads/incoming')).toHaveLength(1);
  sending.destroy();
  await expect.poll(traces).toEqual(before);

  await server.restart(({ dataDir }) => {
    mkdirSync(join(dataDir, 'files/uploads/incoming'), { recursive: true });
    writeFileSync(join(dataDir, 'files/uploads/incoming/half'), 'half');
  });
  expect(await traces()).toEqual(before);
});

test('the content that follows a record sets its type and size right', async () => {
  const drawing = quarters(40, 20);
  const claim = { name: 'Logo.pdf', size: drawing.length, hash: hashOf(drawing), mime_type: 'application/pdf' };
  const { _id, uploaded } = await server.admin.post('file/', claim);
  expect([uploaded, (await server.guest().send('GET', `download/${_id}`)).status]).toEqual([false, 404]);
  await server.admin.put(contentPath(claim.hash), drawing);
  expect(await server.admin.get(`file/${_id}`)).toMatchObject({
    mime_type: 'image/svg+xml',
    width: 2400,
    height: 1200,
    uploaded: true,
  });
});

test('without a login, only the very content that a record waits for is taken', async () => {
  const handOver = async (named, content) =>
    (await server.guest().send('PUT', handoverPath(hashOf(named)), content)).status;
  expect(await handOver('Lieferschein', 'Lieferschein')).toBe(404);
  await server.admin.post('file/', { name: 'L.txt', size: 12, hash: hashOf('Lieferschein'), subject: 'some-draft' });
  expect(await handOver('Lieferschein', 'Etwas anders')).toBe(400);
  expect(await handOver('Lieferschein', 'Lieferschein')).toBe(200);
  expect(await handOver('Lieferschein', 'Lieferschein')).toBe(404);
});

test('a deleted file frees its quota at once, and the disk after 30 days', async () => {
  const content = await photo(64, 64);
  const [gone, kept] = [await add('Weg.jpg', content), await add('Bleibt.jpg', await photo(65, 64))];
  for (const { _id } of [gone, kept]) await fetchBytes(`${server.url}/api/v0/download/${_id}`);
  // As if it had also been sent by mail.
  await server.platform.files.put(content);
  const { used } = await server.admin.get('quota/');
  await server.admin.call('DELETE', `file/${gone._id}`);
  expect((await server.admin.get('quota/')).used).toBe(used - gone.size);

  const after = async (days) => {
    now = addMinutes(now, days * 24 * 60);
    await sweepFiles(server.platform);
    return [gone, kept].map(({ hash }) => onDisk('files/uploads').includes(hash));
  };
  expect(await after(0)).toEqual([true, true]);
  expect(onDisk('cache')).toEqual(['65.jpg']);
  expect(await after(29)).toEqual([true, true]);
  expect(await after(1)).toEqual([false, true]);
  expect(await server.platform.files.get(gone.hash)).toEqual(content);
});
