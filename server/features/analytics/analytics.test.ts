import { OTHERS } from '@presshaus/shared/features/analytics/report';
import { shopPaths } from '@presshaus/shared/features/sales/shop-paths';
import { slugOf } from '@presshaus/shared/kernel/slug';
import { dayOf } from '@presshaus/shared/kernel/dates';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { Winery } from '../identity/testing/winery';
import { orderPathOf } from '../sales/order-link';
import { readyToBuy } from '../sales/testing/buying';
import { counterOf } from './counter';
import { storedDay } from './day-sums';

const winery = new Winery();
const settle = (changes) => winery.server.admin.put('site_settings/site_settings', changes);
const today = () => winery.server.admin.get(`analytics/?first=${dayOf(winery.now)}`);

function browser(name, client = winery.server.guest()) {
  const open = (path, headers = {}) =>
    client.send('GET', path, undefined, { 'user-agent': `Mozilla/5.0 ${name}`, ...headers });
  return Object.assign(open, { client });
}

beforeEach(() => winery.wait(24 * 60));

test('visits, pages and referrers are counted without a cookie or a write, and outlast a restart', async () => {
  const writes = vi.spyOn(winery.server.platform.privateData, 'update');
  const [anna, bert] = [browser('Anna'), browser('Bert')];
  await anna('/', { referer: 'https://www.Suche.example/?q=geheim' });
  await anna('/?utm=1', { referer: 'https://spaeter.example/' });
  await bert('/', { referer: 'http://192.0.2.7/' });
  await bert('/Imprint');
  await bert('/Login?token=geheim');
  expect([anna.client.cookie, writes.mock.calls]).toEqual(['', []]);

  await winery.server.restart();
  expect(await winery.server.platform.privateData.get(storedDay, dayOf(winery.now))).toEqual({
    totals: { visits: 2, views: 5, product: 0, cart: 0, checkout: 0, order: 0 },
    pages: [
      ['/', 3],
      ['/Imprint', 1],
    ],
    referrers: [['suche.example', 1]],
  });
  await browser('Cora')('/');
  expect((await today()).pages[0]).toEqual({ key: '/', count: 4 });
});

test('the same browser is a new visit on the next day', async () => {
  await browser('Anna')('/');
  expect(await today()).toMatchObject({ totals: { visits: 1 }, before: { visits: 3 } });
});

test('robots, staff, objectors, missing pages and a site that does not count leave no trace', async () => {
  await browser('(compatible; Googlebot/2.1)')('/');
  await winery.server.guest().get('/');
  await browser('Chefin', winery.server.admin)('/shop');
  for (const headers of [{ dnt: '1' }, { 'sec-gpc': '1' }, { 'sec-purpose': 'prefetch' }])
    await browser('A')('/', headers);
  await browser('A')('/gibt-es-nicht');
  await settle({ privacy: { statistics: false } });
  await browser('A')('/');
  await settle({ privacy: { statistics: true } });
  expect((await today()).days).toEqual([]);
});

test('each step from product to order counts once a visit, and the order’s address is not kept', async () => {
  const { _id: item } = await winery.server.admin.post('shop_product/', {
    title: 'Zweigelt',
    price: 1130,
    available: 3,
  });
  const [buyer, looker] = [browser('Anna'), browser('Bert')];
  const path = shopPaths.product(slugOf(item, 'Zweigelt'));
  for (const each of [buyer, buyer, looker]) await each(path);
  await looker('/cart');
  const order = await readyToBuy(buyer.client, [{ item, amount: 1 }]);
  await buyer('/cart', { accept: 'application/json' });
  await buyer(shopPaths.summary);
  const own = orderPathOf(winery.server.platform, (await order())._id);
  for (const each of [buyer, buyer, looker]) await each(own);

  const { totals, pages } = await today();
  expect(totals).toEqual({ visits: 2, views: 8, product: 2, cart: 1, checkout: 1, order: 1 });
  expect(pages.map(({ key }) => key)).toEqual([path, '/cart', shopPaths.summary]);
});

test('made-up referrers fill a day’s list and no more', async () => {
  const counter = counterOf(winery.server.platform);
  for (let index = 0; index < 300; index++) {
    counter.count({ visitor: String(index), isPageView: true, path: '/', referrer: () => `spam${index}.example` });
    if (index === 150) await counter.save();
  }
  expect((await today()).referrers[0]).toEqual({ key: OTHERS, count: 200 });
});

test('only staff read the figures, for one period or several', async () => {
  const { admin } = winery.server;
  expect((await winery.server.guest().send('GET', 'analytics/')).status).toBe(401);
  expect((await (await winery.server.user('user')).send('POST', 'batch/analytics', {})).status).toBe(403);
  expect((await admin.send('GET', 'analytics/?first=gestern')).status).toBe(400);
  const [first, all] = await admin.post('batch/analytics', {
    periods: [{ first: '2027-03-02', last: '2027-03-02' }, {}],
  });
  expect([first.totals.visits, all]).toEqual([3, await admin.post('analytics/', {})]);
});

describe('other providers', () => {
  const ids = { google_analytics: ' g-ab12cd34ef', meta_pixel: '123456789012345' };
  const policyOf = async (path, client = winery.server.guest()) =>
    (await client.send('GET', path)).headers.get('content-security-policy');

  test('a tracker needs its switch and its id, and stays off private pages and staff’s', async () => {
    await settle({ privacy: { google_analytics: true, google_ads: true } });
    expect(await policyOf('/')).not.toMatch(/google|facebook/);
    await settle({ tracker_ids: ids });
    expect(await policyOf('/')).toContain(`script-src 'self' https://www.googletagmanager.com;`);
    expect(await policyOf('/')).not.toMatch(/doubleclick|facebook/);
    expect(await winery.server.guest().get('/')).toContain('"trackers":{"google_analytics":"G-AB12CD34EF"}');

    expect(await policyOf('/', winery.server.admin)).not.toContain('google');
    for (const path of ['/cart', '/Login', '/resetPassword?token=x', '/booking/own?id=1&key=2']) {
      const { headers, body } = await winery.server.guest().send('GET', path);
      expect(headers.get('content-security-policy') + body).not.toMatch(/googletag|G-AB12/);
      expect(headers.get('referrer-policy')).toBe('strict-origin');
    }
    await expect(settle({ tracker_ids: { google_ads: `AW-1234567');alert(1)//` } })).rejects.toThrow('AW-123456789');
  });

  test('the privacy page names what is on, and nothing else', async () => {
    const topics = [
      'Besucherstatistik',
      'Links unserer Partner',
      'Online bezahlen',
      'Ihr Konto',
      'Buchungen',
      'Newsletter',
      'Werbung mit dem Meta-Pixel',
    ];
    const named = async () => {
      const page = await winery.server.guest().get('/Datenschutz');
      return topics.filter((topic) => page.includes(`>${topic}<`));
    };
    const { admin } = winery.server;
    await settle({ privacy: { statistics: false } });
    await admin.put('access_rules/access_rules', { allow_signup: false });
    expect(await named()).toEqual([]);

    await settle({ tracker_ids: ids, privacy: { statistics: true, newsletter: true, meta_pixel: true } });
    await admin.put('access_rules/access_rules', { allow_signup: true });
    await admin.put('config/', { shop: { paymentsources: { eps: { enabled: true } } } });
    await admin.post('booking_service/', { title: 'Verkostung' });
    await admin.post('shop_affiliate/', { name: 'Blog', code: 'BLOG', rate: 5 });
    expect(await named()).toEqual(topics);
  });
});
