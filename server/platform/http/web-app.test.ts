import { DESKTOP_ORIGIN } from '@presshaus/sync/protocol/limits';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { TestServer } from '../../testing/test-server';

let server, admin;

beforeAll(async () => {
  server = await TestServer.start();
  admin = server.admin;
});
afterAll(() => server.stop());

describe('a collection', () => {
  test('creates, changes the given fields, lists, finds and removes', async () => {
    const { _id } = await admin.post('resource/', { title: 'Füllstraße Süd', order: 3 });
    await admin.post('resource/', { title: 'Füllstraße Nord' });
    await admin.put(`resource/${_id}`, { color: '#112233' });
    expect(await admin.get(`resource/${_id}`)).toMatchObject({ title: 'Füllstraße Süd', order: 3, color: '#112233' });
    expect(await admin.get('resource/?fuzzy=fuellstrasse&limit=1&page=1')).toMatchObject({
      items: [{ _id }],
      numItems: 2,
    });

    await admin.call('DELETE', `resource/${_id}`);
    expect((await admin.send('GET', `resource/${_id}`)).status).toBe(404);
    expect((await admin.send('PUT', `resource/${_id}`, { order: 1 })).status).toBe(404);
  });

  test('takes neither its id nor its history from a body', async () => {
    const forged = { _id: 'config', created: '2001-01-01T00:00:00.000Z', deleted: true, type: 'user' };
    const { _id, created } = await admin.post('resource/', { title: 'Presse', ...forged });
    expect(_id).not.toBe(forged._id);
    expect(created).not.toBe(forged.created);
    expect(await admin.put(`resource/${_id}`, forged)).toMatchObject({ _id, created, title: 'Presse' });
    expect((await admin.send('GET', 'resource/config')).status).toBe(404);
  });

  test.each(['limit=501', 'limit=many', 'page=-1'])('refuses the query %s by name', async (query) => {
    const { status, body } = await admin.send('GET', `resource/?${query}`);
    expect([status, body.problems[0].field]).toEqual([400, query.split('=')[0]]);
  });
});

describe('a bad request', () => {
  const nested = (depth) => `{"title":"Tank","extra":${'['.repeat(depth)}${']'.repeat(depth)}}`;

  test.each([
    ['a missing field', {}, 400, 'title: please fill in this field'],
    ['_deleted', { title: 'Tank', _deleted: true }, 400, '_deleted: field names must not start with _'],
    ['_rev', { title: 'Tank', _rev: '1-a' }, 400, '_rev: field names must not start with _'],
    ['__proto__', '{"title":"Tank","__proto__":{}}', 400, '__proto__: field names must not start with _'],
    ['a list', [], 400, 'body: expected a value of type object'],
    ['no body', undefined, 400, 'body: expected a value of type object'],
    ['broken JSON', '{"title":', 400, 'The request is not valid JSON.'],
    ['33 levels', nested(32), 400, 'The data is nested too deeply.'],
    ['200,000 levels', nested(200_000), 400, 'The data is nested too deeply.'],
    ['more than a megabyte', { title: 'x'.repeat(1024 * 1024) }, 413, 'This is too large.'],
  ])('with %s is told why', async (_name, body, status, message) => {
    expect(await admin.send('POST', 'resource/', body)).toMatchObject({ status, body: { message } });
  });

  test('is answered in German if the browser prefers that', async () => {
    const { body } = await admin.send('POST', 'resource/', {}, { 'accept-language': 'de-AT,de;q=0.9,en;q=0.5' });
    expect(body.problems).toEqual([{ field: 'title', message: 'Bitte füllen Sie dieses Feld aus.' }]);
  });

  test('for an unknown or unreadable path gets JSON', async () => {
    expect(await admin.send('GET', 'nothing/')).toMatchObject({ status: 404, body: { code: 'not_found' } });
    expect(await admin.send('GET', 'resource/%E0%A4')).toMatchObject({ status: 400, body: { code: 'invalid' } });
  });
});

describe('a write with the session cookie', () => {
  const writeFrom = (origin) => admin.send('POST', 'resource/', { title: 'Tank' }, { origin });

  test('is taken from our own pages', async () => {
    expect((await writeFrom(server.url)).status).toBe(201);
  });

  test.each(['https://other.example', 'http://127.0.0.1:1', 'null'])('is refused from %s', async (origin) => {
    expect(await writeFrom(origin)).toMatchObject({ status: 403, body: { code: 'C100' } });
  });
});

test('only the desktop app may read answers from another origin', async () => {
  const allowed = async (origin) =>
    (await server.guest().send('OPTIONS', 'resource/', undefined, { origin })).headers.get(
      'access-control-allow-origin',
    );
  expect([await allowed(DESKTOP_ORIGIN), await allowed('https://other.example')]).toEqual([DESKTOP_ORIGIN, null]);
});
