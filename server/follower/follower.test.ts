import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { product } from '@presshaus/shared/features/catalog/product';
import { visitorMessage } from '@presshaus/shared/features/messages/visitor-message';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { SYNC_PATH } from '@presshaus/sync/protocol/messages';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Cable } from '../../e2e/support/cable';
import { startServer } from '../app';
import { backupsOf } from '../features/backup/backups';
import { OPERATOR } from '../features/backup/control';
import { restoreFile } from '../features/backup/testing/restoring';
import { contentsOf } from '../features/files/contents';
import { photo } from '../features/files/testing/samples';
import { fetchBytes, upload } from '../features/files/testing/transfers';
import { erasePerson } from '../features/privacy/erase';
import { buy, readyToBuy } from '../features/sales/testing/buying';
import { readSettings } from '../platform/settings';
import { ApiClient } from '../testing/api-client';
import { ADMIN } from '../testing/fixtures';
import { TestServer, testSettings } from '../testing/test-server';
import { Follower } from './follower';
import { promote } from './promote';

test.each([
  [{ follow: 'db1:3000' }, {}, '--follow must be'],
  [{ follow: 'http://127.0.0.1:3000/shop' }, {}, '--follow must be'],
  [{ follow: 'http://127.0.0.1:3000' }, { COUCHDB_URL: ' ' }, 'set COUCHDB_URL'],
  [{ follow: 'http://127.0.0.1:3000/', demo: true }, {}, 'give --demo to the primary'],
  [{}, { COUCHDB_NODES: 'http://127.0.0.1:5985, http://admin:secret@127.0.0.1:5986' }, 'COUCHDB_NODES must look like'],
])('the settings %j and %j are refused', (flags, env, advice) => {
  const options = { port: '0', host: '127.0.0.1', data: 'data', ...flags };
  expect(() => readSettings(options, { COUCHDB_URL: 'http://127.0.0.1:5984/shop', ...env }, 'dist')).toThrow(advice);
});

describe.runIf(process.env.TEST_COUCHDB)('a follower, which needs CouchDB', () => {
  let primary, follower, settings, admin, wine, toDatabase, toPrimary, events, hoursAhead;
  const guest = () => new ApiClient(() => follower.url);
  const follow = async () => (follower = await Follower.start(settings, new URL(toPrimary.url), events));
  const isCopied = (hash) => existsSync(join(settings.dataDir, 'files', 'uploads', hash.slice(0, 2), hash));
  const priceOn = ({ platform }) => platform.records.model.get(product, wine)?.data.price;

  beforeEach(async () => {
    const direct = testSettings();
    toDatabase = await Cable.to(direct.couchUrl.origin);
    const couchUrl = Object.assign(new URL(direct.couchUrl), { port: new URL(toDatabase.url).port });
    hoursAhead = 0;
    const clock = () => new Date(Date.now() + hoursAhead * 3_600_000).toISOString();
    primary = await TestServer.start({ couchUrl, rateLimit: true }, { clock });
    toPrimary = await Cable.to(primary.url);
    wine = (await primary.admin.post('shop_product/', { title: 'Riesling', price: 1130, available: 50 }))._id;
    settings = { ...direct, couchUrl, trustedProxies: ['loopback'], stopSeconds: 3600 };
    events = { onPromoted: vi.fn(), onFatal: vi.fn() };
    await follow();
    admin = Object.assign(guest(), { cookie: primary.admin.cookie });
  });

  afterEach(async () => {
    await Promise.all([follower.stop(), primary.stop()]);
    await Promise.all([toDatabase.close(), toPrimary.close()]);
    rmSync(settings.dataDir, { recursive: true });
  });

  test('answers strangers by itself, follows changes, and writes nothing', async () => {
    const writes = [follower.platform.store.records, follower.platform.store.private].map((each) =>
      vi.spyOn(each, 'putMany'),
    );
    const picture = await upload(follower.url, admin, { name: 'Lese.jpg', is_public: 'true' }, await photo(400, 300));
    await admin.put(`shop_product/${wine}`, { images: [picture._id] });
    expect((await guest().send('GET', '/shop')).body).toContain('11,30');
    toPrimary.cut();
    await primary.admin.put(`shop_product/${wine}`, { price: 1490 });
    await buy(primary.guest(), [{ item: wine, amount: 2 }]);

    await expect.poll(() => guest().get(`shop_product/${wine}`)).toMatchObject({ price: 1490, available: 48 });
    expect((await guest().send('GET', '/shop')).body).toContain('14,90');
    expect((await guest().post('shop/search', { q: 'riesling' })).numItems).toBe(1);
    for (const path of ['/', '/sitemap.xml', '/healthz', `/api/v0/download/${picture._id}`])
      expect([path, (await guest().send('GET', path)).status]).toEqual([path, 200]);
    expect(writes.flatMap(({ mock }) => mock.calls)).toEqual([]);
  });

  test('shows a visitor their own write, even if it has not seen that itself', async () => {
    vi.spyOn(follower.platform.records.journal, 'follow').mockResolvedValue();
    const buyer = guest();
    const order = await readyToBuy(buyer, [{ item: wine, amount: 3 }]);
    expect((await buyer.send('GET', '/cart')).body).toContain('Riesling');
    await order();
    expect((await buyer.get(`shop_product/${wine}`)).available).toBe(47);

    const fresh = await admin.post('shop_product/', { title: 'Zweigelt', price: 990 });
    expect((await admin.send('GET', '/shop')).body).toContain('Zweigelt');
    // What it does not know, it asks for.
    expect((await guest().get(`shop_product/${fresh._id}`)).title).toBe('Zweigelt');
    const statusOf = async (path) => (await guest().send('GET', path)).status;
    expect(await Promise.all([`/shop/${fresh.slug}`, '/Login', '/nirgends'].map(statusOf))).toEqual([200, 200, 404]);
  });

  test('leaves reads to the primary when it has fallen behind', async () => {
    vi.spyOn(follower.platform.records.journal, 'follow').mockRejectedValue(new Error('No feed'));
    await primary.admin.put(`shop_product/${wine}`, { price: 1490 });
    await expect.poll(async () => (await guest().get(`shop_product/${wine}`)).price).toBe(1490);
    expect(priceOn(follower)).toBe(1130);
  });

  test('passes on who the visitor is, so that limits, origins and visitor figures hold across servers', async () => {
    const left = async (client, headers) =>
      Number((await client.send('POST', 'shop_order/', {}, headers)).headers.get('ratelimit-remaining'));
    const counts = [await left(primary.guest()), await left(guest()), await left(primary.guest())];
    expect(counts).toEqual([19, 18, 17]);
    expect(await left(guest(), { 'x-forwarded-for': '192.0.2.7' })).toBe(19);
    const claim = { 'presshaus-visitor': JSON.stringify({ ip: '192.0.2.8', protocol: 'http', host: '' }) };
    expect([await left(guest(), claim), await left(primary.guest(), claim)]).toEqual([16, 15]);

    const logIn = (headers) => guest().send('POST', 'auth/login', ADMIN, headers);
    const behindProxy = await logIn({ origin: follower.url, 'x-forwarded-proto': 'https' });
    expect(behindProxy.headers.get('set-cookie')).toContain('Secure');
    expect((await logIn({ origin: 'https://anderswo.example' })).status).toBe(403);

    for (const client of [guest(), primary.guest()])
      await client.send('GET', '/', undefined, { 'user-agent': 'Mozilla/5.0' });
    const figures = async () => (await admin.get(`analytics/?first=${dayOf(new Date().toISOString())}`)).totals;
    await expect.poll(figures).toMatchObject({ visits: 1, views: 2 });
  });

  test('the primary keeps its files and figures from anyone without the key', async () => {
    const statusOf = async (client, path, headers) => (await client.send('POST', path, [], headers)).status;
    const wrong = { 'presshaus-follower': 'wrong' };
    for (const path of ['/_files/', '/_sightings']) {
      const answers = [statusOf(primary.admin, path), statusOf(admin, path), statusOf(primary.admin, path, wrong)];
      expect(await Promise.all(answers)).toEqual([404, 404, 403]);
    }
  });

  test('passes on a WebSocket, an event stream and an early refusal, and does not wait for them to stop', async () => {
    const socket = new WebSocket(`${follower.url.replace('http', 'ws')}/api/v1/socket`, {
      headers: { cookie: admin.cookie },
    });
    const heard = [];
    socket.on('message', (data) => heard.push(String(data)));
    await once(socket, 'message');
    await admin.put(`shop_product/${wine}`, { price: 1490 });
    await expect.poll(() => heard.join()).toContain(wine);

    const sending = request(`${follower.url}/api/v1/file/upload?name=a.txt`, { method: 'POST' });
    sending.on('error', () => undefined).write('The beginning');
    expect((await once(sending, 'response'))[0].statusCode).toBe(401);
    sending.destroy();

    const stream = await fetch(`${follower.url}${SYNC_PATH}/stream`, { headers: { cookie: admin.cookie } });
    expect(stream.headers.get('content-type')).toContain('text/event-stream');
    await Promise.all([follower.stop(), once(socket, 'close'), expect(stream.text()).rejects.toThrow()]);
    await follow();
  });

  test('has a file when its upload is confirmed, and catches up on those that came and went while it was off', async () => {
    const add = (name) => upload(primary.url, primary.admin, { name: `${name}.txt` }, name);
    const erase = async ({ _id, hash }) => {
      await primary.admin.call('DELETE', `file/${_id}`);
      await contentsOf(primary.platform).discard(hash);
    };
    const first = await add('first');
    await expect.poll(() => isCopied(first.hash)).toBe(true);
    await erase(first);
    await expect.poll(() => isCopied(first.hash)).toBe(false);
    const [gone, lost] = [await add('gone'), await add('lost')];
    expect([gone, lost].map(({ hash }) => isCopied(hash))).toEqual([true, true]);

    await follower.stop();
    const later = await add('later');
    await erase(gone);
    rmSync(contentsOf(primary.platform).pathOf(lost.hash));
    await follow();
    await expect.poll(() => [later, gone, lost].map(({ hash }) => isCopied(hash))).toEqual([true, false, true]);
  });

  test('drops an erased file also if it returns in the middle of the erasure', async () => {
    const { platform } = primary;
    const message = await platform.records
      .step()
      .create(visitorMessage, { name: 'Berta', email: 'berta@example.com', message: 'Hallo' });
    const { hash } = await upload(primary.url, primary.admin, { name: 'cv.txt', subject: message.id }, 'Lebenslauf');
    await expect.poll(() => isCopied(hash)).toBe(true);
    await follower.stop();

    // The file has gone from the primary by then, and the erasure's list still has it.
    vi.spyOn(platform.store.records, 'compact').mockImplementationOnce(async () => {
      await follow();
      await expect.poll(() => isCopied(hash)).toBe(false);
    });
    await erasePerson(platform, SERVER, { emails: ['berta@example.com'], users: [], customers: [] });
    expect(isCopied(hash)).toBe(false);
  });

  test('while the database is away the shop stays readable and writes get a 503, until it is back', async () => {
    const order = await readyToBuy(guest(), [{ item: wine, amount: 1 }]);
    // The session is due to be renewed, which is a write.
    hoursAhead = 2;
    toDatabase.cut();
    for (const client of [guest(), admin, primary.guest(), primary.admin]) {
      expect((await client.send('GET', '/shop')).body).toContain('Riesling');
      expect((await client.get(`shop_product/${wine}`)).price).toBe(1130);
      expect(await client.send('PUT', 'shop/cart/', { items: [{ item: wine, amount: 1 }] })).toMatchObject({
        status: 503,
        body: { message: expect.stringContaining('The database cannot be reached') },
      });
    }
    toDatabase.plug();
    await order();
    await expect.poll(async () => (await guest().get(`shop_product/${wine}`)).available).toBe(49);
  });

  test('while the primary is away it shows the shop to everyone, and says why it can do no more', async () => {
    toPrimary.cut();
    expect(await admin.send('GET', '/shop')).toMatchObject({ status: 200, body: expect.stringContaining('Riesling') });
    const answers = await Promise.all([
      admin.send('GET', 'shop_product/'),
      guest().send('PUT', 'shop/cart/', { items: [] }),
      guest().send('GET', '/cart'),
      admin.send('GET', '/cart'),
      guest().send('POST', '/cart', {}),
    ]);
    for (const { status, body } of answers)
      expect([status, JSON.stringify(body)]).toEqual([503, expect.stringMatching(/main server|Hauptserver/)]);
    toPrimary.plug();
    expect((await guest().send('GET', '/cart')).status).toBe(200);
  });

  test('is promoted only with all files, takes over on its port, and stays the primary until another is', async () => {
    await follower.stop();
    const file = await upload(primary.url, primary.admin, { name: 'Lese.txt' }, 'Im Oktober');
    await primary.restart(() =>
      expect(promote(settings)).rejects.toThrow('lacks files (1 in all, such as "Lese.txt")'),
    );
    await toPrimary.close();
    toPrimary = await Cable.to(primary.url);
    await follow();
    await expect.poll(() => isCopied(file.hash)).toBe(true);

    await primary.restart(async (old) => {
      await promote(settings);
      await expect(startServer(old)).rejects.toThrow(`with the data folder ${settings.dataDir}`);
      await expect.poll(() => events.onPromoted).toHaveBeenCalled();
      await buy(guest(), [{ item: wine, amount: 1 }]);
      await follower.stop();
      await follow();
      expect((await buy(guest(), [{ item: wine, amount: 1 }])).number).toBe('B-1002');
      const download = await fetchBytes(`${follower.url}/api/v0/download/${file._id}`, { cookie: admin.cookie });
      expect(download.bytes.toString()).toBe('Im Oktober');
      await follower.stop();
      // It lacks the attachments of the mails for these orders.
      await promote(old, true);
    });
    expect(await follow()).toBeInstanceOf(Follower);
    expect((await primary.admin.get(`shop_product/${wine}`)).available).toBe(48);
  });

  test('asks to be started again after a restore', async () => {
    const { path } = await backupsOf(primary.platform).make(OPERATOR, {});
    await primary.restart((stopped) => restoreFile(stopped, path));
    await expect.poll(() => events.onFatal.mock.lastCall?.[0].message).toContain('restored from a backup');
  });
});
