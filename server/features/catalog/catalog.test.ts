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
