import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestServer } from '../../../testing/test-server';

let server, visitor;
const made = {};
let now = '2027-03-01T10:00:00.000Z';

beforeAll(async () => {
  server = await TestServer.start({ distDir: 'not-built' }, { clock: () => now });
  visitor = server.guest();
  const add = async (key, fields, type = 'shop_product') => (made[key] = await server.admin.post(`${type}/`, fields));
  await add('wines', { title: 'Weine' }, 'shop_productgroup');
  await add('white', { title: 'Weißweine', product_groups: [made.wines._id] }, 'shop_productgroup');
  await add('gv', { title: 'Grüner Veltliner', price: 0, wine: {}, product_groups: [made.white._id] });
  for (const [vintage, price, available] of [
    [2024, 900, 0],
    [2025, 1000, 9],
    [2023, 1400, 9],
  ]) {
    const wine = { vintage, grape: 'Grüner Veltliner' };
    await add(vintage, { title: `Grüner Veltliner ${vintage}`, parent: made.gv._id, price, available, wine });
  }
  const red = { style: 'red', vintage: 2023, grape: 'Zweigelt' };
  await add('red', {
    title: 'Zweigelt',
    price: 1200,
    available: 5,
    wine: red,
    expected_days_until_shipping_min: 3,
    expected_days_until_shipping: 8,
  });
  await add('ahead', { title: 'Sekt', price: 2000, visible_again_from: '2027-06-01', wine: { style: 'sparkling' } });
  await add('hidden', { title: 'Geheimer Veltliner', price: 1, offline: true });
  await add('carton', { title: 'Sechserkarton', price: 200, slots: { count: 6, groups: [made.wines._id] } });
});
afterAll(() => server.stop());

const viewAt = async (path) =>
  JSON.parse(/type="application\/json">(.*?)<\/script>/.exec(await visitor.get(path))[1]).view;
const titlesAt = async (path) => (await viewAt(path)).offers.map(({ title }) => title);

test('a product stands for its variants, at the least price that can be had', async () => {
  const { offers, groups } = await viewAt('/shop');
  expect(offers[0]).toMatchObject({ title: 'Grüner Veltliner', price: 1000, isFrom: true, slug: made[2025].slug });
  expect(offers.map(({ title }) => title)).toEqual(['Grüner Veltliner', 'Sechserkarton', 'Sekt', 'Zweigelt']);
  const parent = await viewAt(groups[0].href);
  expect([parent.title, parent.count, parent.groups.map(({ label }) => label)]).toEqual(['Weine', 1, ['Weißweine']]);

  const { offer, variants, trail } = await viewAt(`/shop/${made[2024].slug}`);
  expect([offer.soldOut, variants.map(({ label }) => label)]).toEqual([true, ['2023', '2024', '2025']]);
  expect(trail.map(({ label }) => label)).toEqual(['Shop', 'Weine', 'Weißweine']);
  expect((await viewAt(`/shop/${made.gv.slug}`)).offer.id).toBe(made[2023]._id);
});

test.each([
  ['q=gruner+veltiner', ['Grüner Veltliner']],
  ['q=GRUENER', ['Grüner Veltliner']],
  ['q=zwei', ['Zweigelt']],
  ['q=rotwein+2023', ['Zweigelt']],
  ['q=2022', []],
  ['q=geheim', []],
  ['q=%22%3E%3Cb%3E*', []],
  ['vintage=2023&sort=price', ['Zweigelt', 'Grüner Veltliner']],
  ['grape=zweigelt&grape=x&utm_source=y', ['Zweigelt']],
  ['stock=1&sort=-price&page=99', ['Zweigelt', 'Grüner Veltliner', 'Sechserkarton']],
  ['style=sparkling&sort=constructor&page=abc', ['Sekt']],
])('the shop at ?%s has %j', async (query, titles) => expect(await titlesAt(`/shop?${query}`)).toEqual(titles));

test('a page says when goods ship or are back, and a carton offers only what may go in and can be had', async () => {
  expect((await viewAt(`/shop/${made.red.slug}`)).shipsIn.de).toBe('Versand in 1–2 Wochen');
  expect(await visitor.get(`/shop/${made.ahead.slug}`)).toMatch(
    /voraussichtlich wieder verfügbar ab 01\.06\.2027.*Vorbestellen/,
  );
  const { bottles } = await viewAt(`/shop/${made.carton.slug}`);
  expect(bottles.map(({ title }) => title)).toEqual(['Grüner Veltliner 2023', 'Grüner Veltliner 2025']);
  const guess = await visitor.send('GET', `/shop/x-${made.hidden.slug.slice(-8)}`);
  expect([guess.status, guess.headers.get('location')]).toEqual([404, null]);
});

test('favourites belong to one visitor, and hide what has left the shop', async () => {
  const own = server.guest();
  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  for (const item of [made.red._id, made[2025]._id, made.red._id])
    await own.send('POST', '/shop/favorites', `item=${item}`, form);
  expect(await own.get('shop/cart_favorites/')).toEqual({ items: [made.red._id, made[2025]._id] });
  expect(await visitor.get('shop/cart_favorites/')).toEqual({ items: [] });
  expect((await own.send('PUT', 'shop/cart_favorites/', { items: [made.hidden._id] })).status).toBe(400);
  await server.admin.put(`shop_product/${made.gv._id}`, { offline: true });
  const page = await own.get('/shop/favorites');
  expect([page.includes('Zweigelt'), page.includes('Veltliner')]).toEqual([true, false]);
});

test('a special offer shows with the lowest price of the 30 days before it, and ends by itself', async () => {
  const discount_groups = [
    { uuid: 'spring', title: 'Frühling', type: 'percent', roles: ['alle'], items: [{ from: 0, discount: 25 }] },
  ];
  await server.admin.put('config/', { shop: { discount_groups } });
  now = '2027-03-05T10:00:00.000Z';
  await server.admin.put(`shop_product/${made.red._id}`, {
    special_offers: [{ end: '2027-03-10', discount_groups: ['spring'] }],
  });
  expect((await viewAt('/shop')).specials).toMatchObject([{ title: 'Zweigelt', price: 900, lowest: 1200 }]);
  now = '2027-03-10T23:00:00.000Z';
  expect((await viewAt('/shop')).specials).toEqual([]);
});

test('a wine that gets vintages is listed by the one that fits, and can still leave the favourites', async () => {
  const [own, add] = [server.guest(), (fields) => server.admin.post('shop_product/', fields)];
  const { _id: parent } = await add({ title: 'Muskateller', price: 900, wine: { vintage: 2019 } });
  await own.put('shop/cart_favorites/', { items: [parent] });
  const vintage = (year, fields) => add({ title: `Jahrgang ${year}`, parent, wine: { vintage: year }, ...fields });
  const ahead = await vintage(2018, { price: 800, visible_again_from: '2027-06-01' });
  const { slug } = await vintage(2020, { price: 1500, available: 3, sale: true });
  expect((await viewAt('/shop?q=muskateller&stock=1')).offers).toMatchObject([{ slug }]);
  expect((await viewAt('/shop')).specials).toMatchObject([{ slug, price: 1500 }]);
  expect(await titlesAt('/shop?q=2019')).toEqual([]);

  const form = { 'content-type': 'application/x-www-form-urlencoded' };
  await own.send('POST', '/shop/favorites', `item=${ahead._id}&remove=1`, form);
  expect(await own.get('shop/cart_favorites/')).toEqual({ items: [] });
});
