import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { afterAll, expect, test } from 'vitest';
import { TestServer } from '../../testing/test-server';

const server = await TestServer.start();
afterAll(() => server.stop());

const addWine = (fields = {}) => server.admin.post('shop_product/', { title: 'Riesling', price: 1400, ...fields });
const movements = () => server.platform.records.model.all(stockMovement);

test('`available` books the opening stock, then the difference, and survives a restart', async () => {
  const { _id } = await addWine({ available: 24 });
  await server.admin.put(`shop_product/${_id}`, { available: 18 });
  await server.admin.put(`shop_product/${_id}`, { price: 1500 });
  await Promise.all([1, 2, 3].map(() => server.admin.put(`shop_product/${_id}`, { available: 20 })));

  const own = movements().filter(({ data }) => data.product === _id);
  expect(own.map(({ data }) => [data.reason, data.amount])).toEqual([
    ['opening', 24],
    ['adjustment', -6],
    ['adjustment', 2],
  ]);
  await server.admin.post('stock_movement/', { product: _id, amount: 5, reason: 'adjustment' });
  await server.restart();
  expect(await server.guest().get(`shop_product/${_id}`)).toMatchObject({ available: 25, price: 1500 });
});

test.each([
  [{ available: 'viele', price: 1 }, 'available'],
  [{ available: -1, price: 1 }, 'available'],
  [{ available: 9, price: -1 }, 'price'],
])('%j names the field and writes nothing', async (fields, field) => {
  const { _id } = await addWine({ available: 3 });
  const before = server.platform.records.model.log.head;
  for (const [method, path] of [
    ['POST', 'shop_product/'],
    ['PUT', `shop_product/${_id}`],
  ]) {
    const answer = await server.admin.send(method, path, { title: 'Neu', ...fields });
    expect(answer).toMatchObject({ status: 400, body: { problems: [{ field }] } });
  }
  expect(server.platform.records.model.log.head).toBe(before);
});

test('stock is changed only by those who may change the product, and only while it exists', async () => {
  const { _id } = await addWine({ available: 3 });
  const before = movements();
  const attempt = async (client) => (await client.send('PUT', `shop_product/${_id}`, { available: 99 })).status;
  expect([await attempt(server.guest()), await attempt(await server.user('member'))]).toEqual([401, 403]);
  await server.admin.call('DELETE', `shop_product/${_id}`);
  expect([await attempt(server.admin), movements()]).toEqual([404, before]);
});

test('equal titles get their own slugs, and an old address leads to the renamed product', async () => {
  const [first, second] = await Promise.all([addWine(), addWine()]);
  expect(first.slug).toMatch(/^riesling-/);
  expect(first.slug).not.toBe(second.slug);

  const renamed = await server.admin.put(`shop_product/${second._id}`, { title: 'Riesling Reserve' });
  const answer = await server.guest().send('GET', `/shop/${second.slug}`);
  expect([answer.status, answer.headers.get('location')]).toEqual([301, `/shop/${renamed.slug}`]);
  expect((await server.guest().send('GET', `/shop/${first.slug}`)).status).toBe(200);
});

test('variants are one level deep, are listed as children, and follow a new title', async () => {
  const [parent, other] = await Promise.all([addWine({ wine: {} }), addWine()]);
  const variant = await addWine({ title: 'Riesling 2024', parent: parent._id, wine: { vintage: 2024 } });
  for (const [id, to] of [
    [other._id, variant._id],
    [parent._id, other._id],
    [other._id, other._id],
    [other._id, 'missing'],
  ]) {
    const answer = await server.admin.send('PUT', `shop_product/${id}`, { parent: to });
    expect(answer).toMatchObject({ status: 400, body: { problems: [{ field: 'parent' }] } });
  }
  expect(await server.admin.put(`shop_product/${parent._id}`, { title: 'Smaragd' })).toMatchObject({
    children: [variant._id],
  });
  expect((await server.admin.put(`shop_product/${variant._id}`, { wine: { vintage: 2025 } })).title).toBe(
    'Smaragd 2025',
  );
});

test('a guest sees neither the variants of a hidden product nor coming offers, however they ask', async () => {
  const special_offers = [{ start: '2099-01-01', discount_groups: ['secret'] }];
  const parent = await addWine({ title: 'Geheim', special_offers, low_stock: 5 });
  const shown = await addWine({ title: 'Geheim 1', parent: parent._id });
  const hidden = await addWine({ title: 'Geheim 2', parent: parent._id, offline: true });
  const group = await server.admin.post('shop_productgroup/', { title: 'Geheim', special_offers });
  const [guest, ids] = [server.guest(), [parent._id, shown._id, hidden._id, 'missing']];
  const ask = () => Promise.all([guest.get('shop_product/?fuzzy=geheim'), guest.post('batch/shop_product/', ids)]);

  const [own, lists] = [await guest.get(`shop_product/${parent._id}`), await ask()];
  expect([own.children, ...lists.map(({ numItems }) => numItems)]).toEqual([[shown._id], 2, 2]);
  const groups = [await guest.get('shop_productgroup/'), await guest.get(`shop_productgroup/${group._id}`)];
  expect(JSON.stringify([own, lists, groups])).not.toMatch(/secret|low_stock/);

  await server.admin.put(`shop_product/${parent._id}`, { offline: true });
  expect((await ask()).map(({ items }) => items)).toEqual([[], []]);
  expect((await guest.send('GET', `shop_product/${shown._id}`)).status).toBe(404);
  expect((await server.admin.post('batch/shop_product/', { ids })).items).toMatchObject([{ low_stock: 5 }, {}, {}]);
});

test('a group cannot be its own ancestor, even by two edits at once', async () => {
  const add = (...product_groups) => server.admin.post('shop_productgroup/', { title: 'Gruppe', product_groups });
  const move = (group, into) =>
    server.admin.send('PUT', `shop_productgroup/${group._id}`, { product_groups: [into._id] });
  const [top, other] = [await add(), await add()];
  const bottom = await add((await add(top._id))._id);
  for (const into of [top, bottom])
    expect(await move(top, into)).toMatchObject({ status: 400, body: { problems: [{ field: 'product_groups' }] } });
  const both = await Promise.all([move(top, other), move(other, top)]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 400]);
});
