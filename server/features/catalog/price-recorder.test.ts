import { priceHistory, priceHistoryId } from '@presshaus/shared/features/catalog/price-history';
import { afterAll, expect, test } from 'vitest';
import { TestServer } from '../../testing/test-server';
import { priceRecorderOf } from './price-recorder';

let now = '2027-01-10T10:00:00.000Z';
const server = await TestServer.start({}, { clock: () => now });
afterAll(() => server.stop());

const setDiscount = (discount) =>
  server.admin.put('config/', {
    shop: { discount_groups: [{ uuid: 'special', title: 'Aktion', type: 'percent', items: [{ from: 0, discount }] }] },
  });

async function pricesOf({ _id }) {
  await priceRecorderOf(server.platform).catchUp();
  const { prices } = server.platform.records.model.get(priceHistory, priceHistoryId(_id)).data;
  return prices.map(({ from, price }) => [from.slice(5, 13), price]);
}

test('every cause of a new price is recorded, also while the server is down', async () => {
  await setDiscount(10);
  const offer = (start, end) => ({ start, end, discount_groups: ['special'] });
  const special_offers = [offer('2027-01-12', '2027-01-13'), offer('2027-01-16', '2027-01-17')];
  const group = await server.admin.post('shop_productgroup/', { title: 'Weiß', special_offers });
  const parent = await server.admin.post('shop_product/', {
    title: 'Riesling',
    price: 1,
    offline: true,
    product_groups: [group._id],
  });
  const wine = await server.admin.post('shop_product/', { title: 'Riesling 2025', price: 100, parent: parent._id });
  const at = async (hour, work) => {
    now = `2027-${hour}:00:00.000Z`;
    await work();
  };

  await at('01-10T11', () => server.admin.put(`shop_product/${wine._id}`, { price: 1000 }));
  await at('01-10T12', () => server.admin.put(`shop_product/${parent._id}`, { offline: false }));
  await at('01-11T12', () => server.admin.put(`shop_product/${wine._id}`, { price: 2000 }));
  await at('01-12T08', () => pricesOf(wine));
  await at('01-12T09', () => setDiscount(20));
  await server.restart(() => (now = '2027-01-19T10:00:00.000Z'));
  await at('01-19T11', () => server.admin.call('DELETE', `shop_product/${parent._id}`));

  expect(await pricesOf(wine)).toEqual([
    ['01-10T12', 1000],
    ['01-11T12', 2000],
    ['01-11T23', 1800],
    ['01-12T09', 1600],
    ['01-13T23', 2000],
    ['01-15T23', 1600],
    ['01-17T23', 2000],
    ['01-19T11', null],
  ]);
  expect(server.platform.records.model.get(priceHistory, priceHistoryId(parent._id))).toBeUndefined();
});
