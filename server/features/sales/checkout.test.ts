import { randomUUID } from 'node:crypto';
import { changeOrderState, shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { openStore } from '../../platform/store/store';
import { BUYER } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';
import { orderStockOf } from './order-stock';
import { placeOrder } from './place-order';

const DETAILS = {
  email: 'berta@example.com',
  shippingAddress: BUYER,
  selectedPayment: 'advancepayment',
  accept_terms: true,
  accept_age: true,
};

let server, wine, now;
/** Writes of this type fail. `delayed` then holds the last of them, to let it arrive after all. */
let failing, delayed;

async function openFaultyStore(settings) {
  const store = await openStore(settings);
  const putMany = store.records.putMany.bind(store.records);
  store.records.putMany = (docs) => {
    if (!docs.some(({ type }) => type === failing)) return putMany(docs);
    delayed = () => putMany(docs);
    return Promise.reject(new Error('no answer'));
  };
  return store;
}

async function open(settings = {}) {
  server = await TestServer.start(settings, { openStore: openFaultyStore, clock: () => now });
  wine = await server.admin.post('shop_product/', { title: 'Zweigelt', price: 1130, available: 3 });
}

beforeEach(() => {
  [now, failing] = ['2027-03-01T09:00:00.000Z', undefined];
  return open();
});
afterEach(() => server.stop());

async function readyBuyer(amount = 1, details = {}) {
  const client = server.guest();
  const { totals } = await client.put('shop/cart/', {
    items: [{ item: wine._id, amount }],
    orderInfo: { ...DETAILS, ...details },
  });
  const ownKey = randomUUID();
  const order = (key = ownKey) =>
    client.send('POST', 'shop_order/', { expected_total: totals.total }, { 'idempotency-key': key });
  return Object.assign(client, { order });
}

const available = async () => (await server.guest().get(`shop_product/${wine._id}`)).available;
const orders = () => server.platform.records.model.all(shopOrder);
const times = (count, make) => Promise.all(Array.from({ length: count }, () => make()));
const cancel = (id) =>
  server.platform.commands.run(changeOrderState, { actor: SERVER, subjectId: id, input: { state: 'cancelled' } });

describe('the cart', () => {
  test('sets lines, takes amounts as whole numbers, and merges details', async () => {
    const buyer = await readyBuyer();
    const put = (amount) =>
      buyer.put('shop/cart/', { items: [{ item: wine._id, amount }], orderInfo: { shippingAddress: { zip: '3470' } } });
    expect(await put('2')).toMatchObject({
      totals: { total: 3250 },
      orderInfo: { shippingAddress: { ...BUYER, zip: '3470' } },
    });
    expect((await put(4.7)).items).toMatchObject([{ amount: 4, note: 'only 3 left' }]);
    expect(await put(-1)).toMatchObject({ items: [], totals: { total: 0 } });
  });

  test('names the field that is wrong, and stays as it was', async () => {
    const buyer = await readyBuyer();
    const before = await buyer.get('shop/cart/');
    for (const [change, field] of [
      [{ items: [{ amount: 1 }] }, 'items.0.item'],
      [{ items: [{ item: 'unknown', amount: 1 }] }, 'items.0.item'],
      [{ items: [{ item: wine._id, amount: 'abc' }] }, 'items.0.amount'],
      [{ items: [{ item: wine._id, amount: 1e6 }] }, 'items.0.amount'],
      [{ orderInfo: { email: 'berta@' } }, 'orderInfo.email'],
      [{ orderInfo: { coupon: 'GRATIS' } }, 'orderInfo.coupon'],
      [{ orderInfo: 'x' }, 'orderInfo'],
    ]) {
      expect(await buyer.send('PUT', 'shop/cart/', change)).toMatchObject({
        status: 400,
        body: { problems: [{ field }] },
      });
    }
    expect(await buyer.get('shop/cart/')).toEqual(before);
  });

  test('outlives a restart, and ends after 30 days', async () => {
    const buyer = await readyBuyer();
    await server.restart();
    expect((await buyer.get('shop/cart/')).items).toHaveLength(1);
    now = addMinutes(now, 30 * 24 * 60);
    expect((await buyer.get('shop/cart/')).items).toEqual([]);
  });
});

describe('ordering', () => {
  test('twenty buyers for three bottles make three orders', async () => {
    const answers = await Promise.all((await times(20, readyBuyer)).map((buyer) => buyer.order()));
    expect(answers.flatMap(({ body }) => body.number ?? []).sort()).toEqual(['B-1001', 'B-1002', 'B-1003']);
    expect([answers.filter(({ status }) => status === 409).length, await available()]).toEqual([17, 0]);
  });

  test('a repeated key answers the same order, and leaves a new cart alone', async () => {
    const buyer = await readyBuyer();
    const answers = await times(5, buyer.order);
    expect(answers.map(({ body }) => body.number)).toEqual(Array(5).fill('B-1001'));
    expect((await buyer.get('shop/cart/')).items).toEqual([]);

    await buyer.put('shop/cart/', { items: [{ item: wine._id, amount: 2 }] });
    expect((await buyer.order()).body.number).toBe('B-1001');
    expect([(await buyer.get('shop/cart/')).items.length, await available()]).toEqual([1, 2]);
  });

  test('one cart in two tabs is ordered once, and one key in two sessions twice', async () => {
    const [first, second] = await times(2, readyBuyer);
    const answers = await Promise.all([first.order('a'), first.order('b'), second.order('a')]);
    expect([answers.map(({ status }) => status).sort(), orders().length]).toEqual([[201, 201, 409], 2]);
  });

  test.each([
    [{ accept_terms: false }, 'accept_terms'],
    [{ accept_age: false }, 'accept_age'],
    [{ email: '' }, 'email'],
    [{ selectedPayment: null }, 'selectedPayment'],
    [{ shippingAddress: { ...BUYER, city: ' ' } }, 'shippingAddress.city'],
    [{ shippingAddress: { ...BUYER, country: 'it' } }, 'shippingAddress.country'],
    [{ alternate: true, invoiceAddress: { ...BUYER, zip: '' } }, 'invoiceAddress.zip'],
  ])('%j is refused', async (details, field) => {
    expect(await (await readyBuyer(1, details)).order()).toMatchObject({
      status: 400,
      body: { problems: [{ field }] },
    });
    expect(await available()).toBe(3);
  });

  test.each([
    ['a higher price', 'product', { price: 1131 }, 409],
    ['a hidden product', 'product', { offline: true }, 409],
    ['a missing VAT group', 'product', { vat_groups: ['gone'] }, 409],
    ['a closed shop', 'config', { shop: { enabled: false } }, 409],
    ['prepayment switched off', 'config', { shop: { paymentsources: { advancepayment: { enabled: false } } } }, 400],
  ])('%s after the summary stops the order', async (_name, what, change, status) => {
    const buyer = await readyBuyer();
    await server.admin.put(what === 'config' ? 'config/' : `shop_product/${wine._id}`, change);
    expect([(await buyer.order()).status, orders()]).toEqual([status, []]);
  });

  test('needs no HTTP, and numbers go on after a restart', async () => {
    await (await readyBuyer()).order();
    await server.restart();
    const { data } = await placeOrder(server.platform, { items: [{ item: wine._id, amount: 2 }], orderInfo: DETAILS });
    expect([data.number, data.totals.total, await available()]).toEqual(['B-1002', 3250, 0]);
  });

  test('is limited to twenty attempts in a row', async () => {
    await server.stop();
    await open({ rateLimit: true });
    const answers = await times(21, (await readyBuyer()).order);
    expect(answers.filter(({ status }) => status === 429)).toHaveLength(1);
  });
});

describe('when the store fails', () => {
  test('an order without its movements keeps its hold, and a restart books them once', async () => {
    failing = 'stock_movement';
    expect([(await (await readyBuyer(2)).order()).status, await available()]).toEqual([201, 1]);
    await server.restart(() => (failing = undefined));
    expect(await available()).toBe(1);
    await server.restart();
    expect(await available()).toBe(1);
  });

  test('an order that arrives late takes the bottles that were held for it', async () => {
    const [slow, other] = [await readyBuyer(3), await readyBuyer(1)];
    failing = 'shop_order';
    expect((await slow.order()).status).toBe(500);
    failing = undefined;
    expect((await other.order()).status).toBe(409);

    await delayed();
    await server.platform.records.catchUp();
    now = addMinutes(now, 10);
    await orderStockOf(server.platform).finishOpen();
    expect([await available(), (await slow.order()).body.number, orders().length]).toEqual([0, 'B-1001', 1]);
  });

  test('an order that never arrives gives its hold back, and keeps the cart', async () => {
    const buyer = await readyBuyer(3);
    failing = 'shop_order';
    await buyer.order();
    failing = undefined;
    now = addMinutes(now, 2);
    await orderStockOf(server.platform).finishOpen();
    expect([await available(), (await buyer.order()).status]).toEqual([3, 201]);
  });

  test('a cancelled order returns its stock once, even across a restart', async () => {
    const { _id } = (await (await readyBuyer(2)).order()).body;
    failing = 'stock_movement';
    await cancel(_id);
    await server.restart(() => (failing = undefined));
    await cancel(_id);
    expect(await available()).toBe(3);
  });
});

test('staff move an order along its states, and nobody else does', async () => {
  const buyer = await readyBuyer();
  const { _id } = (await buyer.order()).body;
  const mark = async (client, what) => (await client.send('POST', `shop/mark${what}/`, { _id })).status;

  expect([await mark(buyer, 'Payed'), await mark(await server.user('member'), 'Payed')]).toEqual([401, 403]);
  const statuses = [];
  for (const what of ['Shipped', 'Payed', 'Payed', 'Shipped']) statuses.push(await mark(server.admin, what));
  expect(statuses).toEqual([409, 200, 200, 200]);
  await expect(cancel(_id)).rejects.toThrow(/cannot move/);
  expect([orders()[0].data.state, await available()]).toEqual(['shipped', 2]);
});

test('half an emoji in a comment is replaced, since CouchDB would refuse the whole batch for it', async () => {
  const buyer = server.guest();
  await buyer.put('shop/cart/', { orderInfo: { comment: 'Prost \ud83c' } });
  expect((await buyer.get('shop/cart/')).orderInfo.comment).toBe('Prost \ufffd');
});

test('a start that may not see every order leaves room for their numbers', async () => {
  const numberOfNext = async () => (await (await readyBuyer()).order()).body.number;
  expect(await numberOfNext()).toBe('B-1001');
  const hiding = vi
    .spyOn(Object.getPrototypeOf(server.platform.store.records), 'mayHideWrites', 'get')
    .mockReturnValue(true);
  await server.restart();
  hiding.mockRestore();
  expect([await numberOfNext(), await numberOfNext()]).toEqual(['B-1202', 'B-1203']);
});
