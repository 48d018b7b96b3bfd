import { afterAll, expect, test } from 'vitest';
import { TestServer } from '../../testing/test-server';
import { photo } from './testing/samples';
import { upload } from './testing/transfers';

const server = await TestServer.start();
afterAll(() => server.stop());

const add = async (name, content, more = {}) =>
  (await upload(server.url, server.admin, { name, ...more }, content))._id;
const ten = await add('Lese 10.JPG', await photo(300, 300), { tags: 'Lese,Presse', description: 'Grüner Veltliner' });
const two = await add('Lese 2.jpg', await photo(20, 20), { tags: 'Lese' });
const prices = await add('Preise.pdf', '%PDF-1.7', { tags: 'Presse' });
await add('Beleg.txt', 'Beleg', { subject: 'some-draft', tags: 'Intern' });

const browse = (query) => server.admin.post('/api/v1/file/getDataFileBrowser', query);

test.each([
  [{}, [prices, two, ten]],
  [{ sort: 'name' }, [two, ten, prices]],
  [{ sort: 'size', limit: 2, page: 1 }, [prices]],
  [{ type: 'image', sort: 'oldest' }, [ten, two]],
  [{ type: '.PDF' }, [prices]],
  [{ tags: ['presse', 'Lese'] }, [ten]],
  [{ search: 'grüner' }, [ten]],
])('the library is browsed by %j', async (query, ids) => {
  expect((await browse(query)).files.map(({ _id }) => _id)).toEqual(ids);
  expect(await server.admin.post('search/file/', query)).toEqual(await browse(query));
});

test('the browser names what can be filtered by, and the galleries come with their files', async () => {
  expect(await browse({ type: 'jpg', limit: 1 })).toMatchObject({
    numItems: 2,
    availableTags: ['Lese', 'Presse'],
    availableExt: ['jpg', 'pdf'],
  });
  await server.admin.post('gallery/', { title: 'Herbst', pictures: [{ file: two }] });
  await server.admin.post('gallery/', { title: 'Keller', pictures: [{ file: ten }] });
  expect(await server.admin.post('/api/v1/file/getDataGalleryBrowser', { search: 'herb' })).toMatchObject({
    numItems: 1,
    galleries: [{ title: 'Herbst', settings: { order: 'ordered', columns: 3 } }],
    files: [{ _id: two }],
  });
});

test('only staff call, and only pictures are turned, by quarters', async () => {
  const calls = ['search/file/', 'batch/file/', 'crop/', 'rotate/', '/api/v1/file/getDataGalleryBrowser'];
  const customer = await server.user('user');
  for (const path of calls) {
    expect([
      (await server.guest().send('POST', path, {})).status,
      (await customer.send('POST', path, {})).status,
    ]).toEqual([401, 403]);
  }
  expect((await customer.send('GET', 'quota/')).status).toBe(403);
  const rotate = async (body, client = server.admin) => (await client.send('POST', 'rotate/', body)).status;
  expect([
    await rotate({ _id: prices }),
    await rotate({ _id: two, degrees: 45 }),
    await rotate({ _id: 'none' }),
  ]).toEqual([400, 400, 404]);
  expect(await rotate({ _id: two }, await server.user('member'))).toBe(403);
});

test('several files are read or removed at once, and none is removed if one is missing', async () => {
  const ids = [await add('a.txt', 'a'), await add('b.txt', 'b')];
  const failed = await server.admin.send('POST', 'batch/file/', { ids: [...ids, 'x', 'y'], remove: true });
  expect(failed.body.message).toBe('could not remove 2 files');
  expect((await server.admin.post('batch/file/', { ids })).files.map(({ name }) => name)).toEqual(['a.txt', 'b.txt']);
  expect(await server.admin.post('batch/file/', { ids, remove: true })).toEqual({ removed: ids });
  expect(await server.admin.post('batch/file/', { ids })).toEqual({ files: [] });
});
