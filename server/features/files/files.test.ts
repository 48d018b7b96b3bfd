import { createHash } from 'node:crypto';
import { contentPath } from '@presshaus/shared/features/files/stored-file';
import { afterAll, expect, test } from 'vitest';
import { TestServer } from '../../testing/test-server';

const server = await TestServer.start();
afterAll(() => server.stop());

async function announce(content, name = 'Bestellung.html') {
  const hash = createHash('sha256').update(content).digest('hex');
  const { _id } = await server.admin.post('file/', {
    name,
    size: Buffer.byteLength(content),
    hash,
    subject: 'some-draft',
  });
  return { _id, path: contentPath(hash) };
}

const upload = (client, path, content) => client.send('PUT', path, content, { 'content-type': 'text/html' });

test('content comes back as it was sent, as a download that cannot run, also after a restart', async () => {
  const content = '<script>alert("Grüße")</script>';
  const { path } = await announce(content, 'Böse"\r\n.html');
  expect((await server.admin.send('GET', path)).body.message).toContain('still on the device');
  expect((await upload(server.admin, path, content)).status).toBe(200);
  await server.restart();

  const { body, headers } = await server.admin.send('GET', path);
  expect(body).toBe(content);
  expect(headers.get('content-type')).toBe('application/octet-stream');
  expect(headers.get('content-disposition')).toMatch(/^attachment/);
});

test('content that is not the announced one, is longer or has no record is refused', async () => {
  const { path } = await announce('the real one');
  expect((await upload(server.admin, path, 'another')).status).toBe(400);
  expect((await upload(server.admin, path, 'the real one, and more')).status).toBe(400);
  expect((await server.admin.send('GET', path)).status).toBe(404);
  expect((await upload(server.admin, contentPath('0'.repeat(64)), 'x')).status).toBe(404);
  expect((await server.admin.send('GET', contentPath('..%2F..%2Frecords'))).status).toBe(404);
});

test('only the office reaches a file, and nobody once its record is deleted', async () => {
  const { _id, path } = await announce('price list');
  await upload(server.admin, path, 'price list');
  const others = [server.guest(), await server.user('user'), await server.user('member', ['cellar'])];
  for (const method of ['GET', 'PUT']) {
    const answers = await Promise.all(others.map((client) => client.send(method, path)));
    expect(answers.map(({ status }) => status)).toEqual([401, 403, 403]);
  }
  await server.admin.call('DELETE', `file/${_id}`);
  expect((await server.admin.send('GET', path)).status).toBe(404);
});
