import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { item } from '@presshaus/shared/features/accounting/master-data/articles';
import { newId } from '@presshaus/shared/kernel/ids';
import { beforeAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ADMIN } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';
import { socketMessage } from './openapi/accounts';

let server;
beforeAll(async () => {
  server = await TestServer.start({ distDir: 'not-built' });
  return () => server.stop();
});

async function listen(headers, query = '') {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api/v1/socket${query}`, { headers });
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'message');
  return { socket, heard, closed, events: () => heard.map(({ event, data }) => `${event} ${data.col ?? ''}`.trim()) };
}

async function token(scopes) {
  const made = await server.admin.post('/api/v1/tokens', { name: newId(), scopes });
  return { id: made._id, headers: { authorization: `Bearer ${made.token}` } };
}

test('each listener hears of just the records and locks that they may read', async () => {
  const { admin } = server;
  const [tabSession, cellarUser] = [newId(), await server.user('member', ['cellar'])];
  const clerk = await listen((await token({ accounting: ['read'], production: ['read'] })).headers);
  const cellar = await listen({ cookie: cellarUser.cookie, origin: server.url });
  const tab = await listen({ cookie: admin.cookie }, `?localSessionId=${tabSession}`);
  const hears = (event) => expect.poll(clerk.events).toContain(event);

  await admin.post('shop_coupon', { id: 'GEHEIM', type: 'percent', value: 5, appliesToAll: true });
  const { _id } = await admin.post('item', { title: 'Kiste' });
  await hears('created item');
  await admin.put('item', { _id, price: 300 });
  await hears('updated item');
  await admin.post('registertab', { tabSession, open: [{ col: 'item', _id }] });
  tab.socket.close();
  await hears('remove::filelock');
  await admin.call('DELETE', 'item', { _id });
  await admin.post('resource', { title: 'Presse' });
  await hears('created resource');

  expect(clerk.heard).toMatchObject([
    { event: 'connected', data: { filelocks: [] } },
    { event: 'created', data: { doc: { _id, title: 'Kiste' }, auth: { name: expect.any(String) } } },
    { event: 'updated', data: { doc: { price: 300 } } },
    { event: 'update::filelock', data: { filelock: { _id, localSessionId: tabSession }, filelocks: [{ _id }] } },
    { event: 'remove::filelock', data: { filelock: { _id }, filelocks: [] } },
    { event: 'removed', data: { col: 'item', docs: [{ _id }] } },
    { event: 'created', data: { col: 'resource' } },
  ]);
  for (const message of clerk.heard) socketMessage.parse(message);
  await expect.poll(cellar.events).toEqual(['connected', 'created resource']);
  for (const { socket } of [clerk, cellar]) socket.close();
});

test('guests, customers and a cookie from a foreign page are refused', async () => {
  const origin = 'https://elsewhere.example';
  await expect(listen({})).rejects.toThrow('401');
  await expect(listen({ cookie: (await server.user('user')).cookie })).rejects.toThrow('403');
  await expect(listen({ cookie: server.admin.cookie, origin })).rejects.toThrow('403');
  (await listen({ ...(await token({ bugs: ['read'] })).headers, origin })).socket.close();
});

test('it ends with its session or token', async () => {
  const [user, { id, headers }] = [await server.user('member'), await token({ bugs: ['read'] })];
  const listeners = [await listen({ cookie: user.cookie }), await listen(headers)];
  await user.get('auth/logout');
  await server.admin.call('DELETE', `/api/v1/tokens/${id}`);
  await server.admin.post('bug', { title: 'Danach' });
  for (const { closed, events } of listeners) expect([await closed, events()]).toEqual([4401, ['connected']]);
});

test('a listener that falls too far behind is dropped', async () => {
  const { closed, events } = await listen((await token({ accounting: ['read'] })).headers);
  const behind = vi.spyOn(WebSocket.prototype, 'bufferedAmount', 'get').mockReturnValue(8_000_001);
  await server.platform.records.step().create(item, { title: 'Kiste' });
  const code = await closed.finally(() => behind.mockRestore());
  expect([code, events()]).toEqual([1006, ['connected']]);
});

test('a request that offers HTTP/2 is answered as any other', async () => {
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const sent = request(`${server.url}/api/v0/auth/login`, { method: 'POST', headers }).end(JSON.stringify(ADMIN));
  const [response] = await once(sent, 'response');
  expect(JSON.parse(await text(response)).handle).toBe(ADMIN.handle);
});

test('a stopping server says goodbye, and waits for no answer', async () => {
  const { socket, closed } = await listen({ cookie: server.admin.cookie });
  socket.pause();
  await server.restart();
  socket.resume();
  expect(await closed).toBe(1001);
});
