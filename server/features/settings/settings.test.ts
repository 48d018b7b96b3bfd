import { afterAll, beforeAll, expect, test } from 'vitest';
import { SHOP } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';

let server;

beforeAll(async () => void (server = await TestServer.start()));
afterAll(() => server.stop());

test('objects merge, arrays replace, and a restart changes nothing', async () => {
  const countries = [{ code: 'AT', title: 'Österreich' }];
  await server.admin.put('config/', {
    shop: { info: { iban: 'de89 3704 0044 0532 0130 00' }, shipping: { countries } },
  });
  await server.restart();
  expect((await server.admin.get('config/')).shop).toMatchObject({
    info: { ...SHOP.info, iban: 'DE89370400440532013000' },
    shipping: { countries: [{ code: 'at' }], groups: SHOP.shipping.groups },
  });
});

test('one invalid value refuses the whole change, by its path', async () => {
  const before = await server.admin.get('config/');
  const { status, body } = await server.admin.send('PUT', 'config/', {
    shop: { info: { title: 'Neu', iban: 'AT00' } },
  });
  expect([status, body.problems[0].field]).toEqual([400, 'shop.info.iban']);
  expect(await server.admin.get('config/')).toEqual(before);
});

test('the office reads the settings, only admins change them, and nobody removes them', async () => {
  const statuses = async (client) => [
    (await client.send('GET', 'config/')).status,
    (await client.send('PUT', 'config/', { shop: { enabled: false } })).status,
    (await client.send('DELETE', 'config/config')).status,
  ];
  expect(await statuses(server.guest())).toEqual([401, 401, 401]);
  expect(await statuses(await server.user('member', ['cellar']))).toEqual([403, 403, 403]);
  expect(await statuses(await server.user('member', ['office']))).toEqual([200, 403, 403]);
  expect(await statuses(server.admin)).toEqual([200, 200, 409]);
});
