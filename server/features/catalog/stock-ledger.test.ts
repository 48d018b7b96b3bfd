import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { lotChoice, lotChoiceId } from '@presshaus/shared/features/catalog/stock/lot-choice';
import { changeOrderState } from '@presshaus/shared/features/sales/shop-order';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { afterAll, expect, test } from 'vitest';
import { openStore } from '../../platform/store/store';
import { staffDevice } from '../../testing/devices';
import { BUYER } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';
import { placeOrder } from '../sales/place-order';

let isFailing = false;

/** A store that takes no stock movement while `isFailing`. */
async function openFailingStore(settings) {
  const store = await openStore(settings);
  const putMany = store.records.putMany.bind(store.records);
  store.records.putMany = (docs) =>
    isFailing && docs.some(({ type }) => type === 'stock_movement')
      ? Promise.reject(new Error('Disk full'))
      : putMany(docs);
  return store;
}

const server = await TestServer.start({}, { openStore: openFailingStore });
const { admin } = server;
afterAll(() => server.stop());

const addWine = async (available = 100) =>
  (await admin.post('shop_product/', { title: 'Riesling', price: 1130, available }))._id;
const stock = async (wine) => (await admin.get(`shop_product/${wine}`)).available;
const issue = ({ _id }) => admin.post('invoice/issue', { _id });
const start = async (type, article, amount) =>
  issue(
    await admin.post('invoice/', {
      type,
      address: BUYER,
      items: [{ title: 'Riesling', article, amount, price: 1000, vat_rate: 13 }],
    }),
  );
const convert = async (from, to, amount) =>
  issue(
    await admin.post('/api/v1/invoice/convert', {
      _id: from._id,
      to,
      items: amount && [{ uuid: from.items[0].uuid, amount }],
    }),
  );
const toggle = ({ _id }) => admin.post('/api/v1/invoice/cancelOrRestore', { _id });

async function buy(item, amount) {
  const orderInfo = { email: 'berta@example.com', shippingAddress: BUYER, selectedPayment: 'advancepayment' };
  const { id, data } = await placeOrder(server.platform, { items: [{ item, amount }], orderInfo });
  return { _id: id, ...data };
}

test('an order takes the larger of what was delivered and invoiced, however it is converted', async () => {
  const wine = await addWine();
  const order = await convert(await start('offer', wine, 12), 'order');
  const seen = [await stock(wine)];
  const first = await convert(order, 'delivery', 4);
  seen.push(await stock(wine));
  await convert(first, 'invoice');
  seen.push(await stock(wine));
  await convert(order, 'invoice', 5);
  seen.push(await stock(wine));
  await convert(order, 'delivery', 8);
  seen.push(await stock(wine));
  await convert(order, 'invoice');
  expect([...seen, await stock(wine)]).toEqual([100, 96, 96, 91, 88, 88]);
});

test('an invoice without a delivery note takes its goods, gives back what is corrected, and is taken once when issued anew', async () => {
  const wine = await addWine();
  const invoice = await start('invoice', wine, 12);
  await convert(invoice, 'correction', 2);
  expect(await stock(wine)).toBe(90);
  await toggle(invoice);
  expect(await stock(wine)).toBe(100);
  await issue(await toggle(invoice));
  expect(await stock(wine)).toBe(88);
});

test('delivered goods stay gone when their invoice is cancelled, and return when the delivery note is', async () => {
  const wine = await addWine(5);
  const delivery = await start('delivery', wine, 6);
  await toggle(await convert(delivery, 'invoice'));
  expect((await admin.get('/api/v1/stock')).items.find(({ _id }) => _id === wine)).toMatchObject({
    balance: -1,
    level: 'negative',
  });
  await toggle(delivery);
  expect(await stock(wine)).toBe(5);
  await toggle(delivery);
  expect(await stock(wine)).toBe(-1);
});

test('a shop order’s documents take nothing more', async () => {
  const wine = await addWine();
  const order = await buy(wine, 6);
  await convert(await convert(order, 'delivery'), 'invoice');
  expect(await stock(wine)).toBe(94);
  expect(server.platform.records.model.find(stockMovement, 'product', wine)).toHaveLength(2);
});

test('a booking that a crash cut off is made at the next start, once', async () => {
  const wine = await addWine();
  isFailing = true;
  await start('delivery', wine, 7);
  await server.restart(() => (isFailing = false));
  expect(await stock(wine)).toBe(93);
  await server.restart();
  expect(await stock(wine)).toBe(93);
});

test('a count made offline holds for its time, though the shop sold meanwhile', async () => {
  const wine = await addWine();
  const { device } = await staffDevice(server, 'Anna');
  await device.create(stockMovement, { product: wine, reason: 'count', counted: 97, at: new Date().toISOString() });
  await buy(wine, 6);
  await device.sync();
  expect(await stock(wine)).toBe(91);
  expect((await admin.get('/api/v1/stock?date=2020-01-01')).items.find(({ _id }) => _id === wine).balance).toBe(0);
  for (const wrong of [{ reason: 'count' }, { reason: 'count', counted: -1 }, { reason: 'breakage', amount: 0 }])
    expect((await admin.send('POST', 'stock_movement/', { product: wine, ...wrong })).status).toBe(400);
});

test('receipts and finished bottlings bring lots, and a lot knows who received it', async () => {
  const wine = await addWine(0);
  await admin.post('goods_receipt/', {
    order: 'purchase',
    items: [{ uuid: 'line', amount: 10, product: wine, lot: 'L1' }],
  });
  expect(await stock(wine)).toBe(10);

  const times = { start: '2026-01-05T08:00:00Z', end: '2026-01-05T12:00:00Z' };
  const { _id: plan } = await admin.post('production_plan/', { title: 'Abfüllung', ...times, into_stock: true });
  const cellar = await server.user('member', ['cellar']);
  const report = (fields) => cellar.post('production_entry/', { plan, at: new Date().toISOString(), ...fields });
  const mistake = await report({ kind: 'quantity', product: wine, amount: 5000, lot: 'L2' });
  await report({ kind: 'quantity', product: wine, amount: 500, lot: 'l 2' });
  expect(await stock(wine)).toBe(10);
  await report({ kind: 'tick' });
  expect(await stock(wine)).toBe(5510);
  await report({ kind: 'retraction', entries: [mistake._id] });
  expect(await stock(wine)).toBe(510);

  const order = await buy(wine, 4);
  const invoice = await start('invoice', wine, 9);
  await convert(invoice, 'correction', 1);
  const received = async (lot) =>
    (await admin.get(`/api/v1/stock/lot/${lot}`)).items.map(({ number, amount, assumed }) => [number, amount, assumed]);
  expect([await received('L1'), await received('l2')]).toEqual([
    [
      [order.number, 4, true],
      [invoice.number, 6, true],
    ],
    [[invoice.number, 2, true]],
  ]);

  const [sale] = server.platform.records.model.find(stockMovement, 'source', order._id);
  await server.platform.records.step().create(lotChoice, { movement: sale.id, lot: 'L2' }, lotChoiceId(sale.id));
  expect(await received('L2')).toEqual([[order.number, 4, false]]);
  const delivery = await convert(order, 'delivery');
  await server.platform.commands.run(changeOrderState, {
    actor: SERVER,
    subjectId: order._id,
    input: { state: 'cancelled' },
  });
  expect(await received('L2')).toEqual([[delivery.number, 4, false]]);
  expect((await cellar.send('GET', '/api/v1/stock/lot/L2')).status).toBe(403);
});

test('a count leaves out what waited to be shipped at its time, though the device knew nothing of it', async () => {
  const wine = await addWine();
  const { device } = await staffDevice(server, 'Berta');
  const ship = async ({ _id }) => {
    await admin.post('shop/markPayed', { _id });
    await admin.post('shop/markShipped', { _id });
  };
  await ship(await buy(wine, 10));
  await convert(await buy(wine, 6), 'delivery', 2);
  const shippedLater = await buy(wine, 3);
  await device.create(stockMovement, { product: wine, reason: 'count', counted: 87, at: new Date().toISOString() });
  await buy(wine, 1);
  await ship(shippedLater);
  await device.sync();
  expect(await stock(wine)).toBe(87 - 4 - 3 - 1);
  await server.restart();
  expect(await stock(wine)).toBe(79);
});

test('a shop order’s goods go to its shipping address, and its invoice to the buyer', async () => {
  const orderInfo = {
    email: 'berta@example.com',
    shippingAddress: BUYER,
    selectedPayment: 'advancepayment',
    alternate: true,
    invoiceAddress: { ...BUYER, city: 'Tulln' },
  };
  const { id } = await placeOrder(server.platform, { items: [{ item: await addWine(), amount: 1 }], orderInfo });
  const delivery = await convert({ _id: id }, 'delivery');
  expect([delivery.address.city, (await convert(delivery, 'invoice')).address.city]).toEqual([BUYER.city, 'Tulln']);
});
