import { randomUUID } from 'node:crypto';
import { stripeCharge } from '@presshaus/shared/features/sales/payments/stripe-charge';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { BUYER } from '../../../testing/fixtures';
import { locationOf, Shopper } from '../../../testing/shopper';
import { StripeServer } from '../../../testing/stripe-server';
import { TestServer } from '../../../testing/test-server';
import { orderPathOf, orderSignature } from '../order-link';
import { agendaOf } from './agenda';

let server, stripe, account;
let now = '2027-03-01T10:00:00.000Z';

const TOTAL = 2 * 1130 + 990;
const BY_CARD = {
  ...{ email: 'berta@example.com', shippingAddress: BUYER, selectedPayment: 'creditcard' },
  ...{ accept_terms: true, accept_age: true },
};

beforeAll(async () => {
  stripe = await StripeServer.start(() => now);
  account = stripe.account;
  const { STRIPE_SECRET_KEY: stripe_secret_key, STRIPE_WEBHOOK_SECRET: stripe_webhook_secret } = stripe.env;
  server = await TestServer.start(
    { distDir: 'not-built', stripeApiBase: new URL(stripe.url), secrets: { stripe_secret_key, stripe_webhook_secret } },
    { clock: () => now },
  );
  await server.admin.put('config/', {
    shop: { paymentsources: { creditcard: { enabled: true }, eps: { enabled: true } } },
  });
});
afterAll(async () => {
  await server.stop();
  stripe.stop();
});
beforeEach(() => {
  Object.assign(stripe, { outage: undefined, losesAnswers: undefined, broken: undefined, slowUntil: undefined });
  Object.assign(stripe.setup, { enabledTypes: ['card', 'eps'], refundStatus: 'succeeded' });
  stripe.sendEventsTo(() => server.url);
});

/** Lets time pass, and then lets Stripe send its events and the server do what is due. */
async function settle(minutes = 0) {
  now = addMinutes(now, minutes);
  for (let round = 0; round < 2; round++) {
    await stripe.flush();
    await agendaOf(server.platform).round();
  }
}

async function buy(codes = {}) {
  const wine = await server.admin.post('shop_product/', { title: 'Riesling', price: 1130, available: 2 });
  const buyer = new Shopper(server.guest());
  const { totals } = await buyer.client.put('shop/cart/', {
    items: [{ item: wine._id, amount: 2 }],
    orderInfo: { ...BY_CARD, comment: 'Bitte läuten', ...codes },
  });
  const key = { 'idempotency-key': randomUUID() };
  const place = () => buyer.client.post('shop_order/', { expected_total: totals.total }, key);
  const { _id: id, pay_url } = await place();
  const sessions = () => account.state.sessions.filter(({ metadata }) => metadata.presshaus_order === id);
  return {
    ...{ id, pay_url, buyer, wine, place, sessions },
    payPath: `/pay/${id}?key=${orderSignature(server.platform, id)}`,
    pay: (delayed = false) => account.pay(sessions().at(-1).id, delayed),
    order: () => server.admin.get(`/api/v1/shop_order/${id}`),
    stock: async () => (await server.admin.get(`shop_product/${wine._id}`)).available,
    refunds: () => account.state.refunds.filter((each) => each.payment_intent === sessions().at(-1).payment_intent),
  };
}

async function buyAndPay() {
  const sale = await buy();
  sale.pay();
  await settle();
  return sale;
}

const flagsOf = async (sale) => (await sale.order()).flags.map(({ text }) => text.en).join('\n');
const statesOf = (sale) => sale.sessions().map(({ status }) => status);

describe('a payment', () => {
  test('gets one session however often it is asked for, and is booked once with its fee', async () => {
    const sale = await buy();
    const again = [(await sale.place()).pay_url, locationOf(await sale.buyer.post(sale.payPath))];
    expect([sale.pay_url, ...again]).toEqual(Array(3).fill(sale.sessions()[0].url));
    expect(sale.sessions()).toMatchObject([
      { amount_total: TOTAL, currency: 'eur', allowed_payment_method_types: ['card'] },
    ]);

    const back = sale.sessions()[0].success_url.replace(server.url, '');
    expect(locationOf(await sale.buyer.open(back))).toBe(`${orderPathOf(server.platform, sale.id)}&placed=1`);
    expect((await sale.order()).state).toBe('awaiting_payment');

    sale.pay();
    const [event] = account.state.events;
    account.state.events.push({ ...event }, { ...event, id: 'evt_other', type: 'checkout.session.expired' });
    await settle();
    expect(await sale.order()).toMatchObject({ state: 'paid', payments: [{ method: 'creditcard', amount: TOTAL }] });
    expect(server.platform.records.model.find(stripeCharge, 'order', sale.id)).toMatchObject([
      { data: { amount: TOTAL, fee: 74, day: '2027-03-01' } },
    ]);
  });

  test('is asked of only one of two buyers of the last bottle', async () => {
    const wine = await server.admin.post('shop_product/', { title: 'Rarität', price: 1130, available: 1 });
    const [buyers, before] = [[server.guest(), server.guest()], account.state.sessions.length];
    for (const buyer of buyers)
      await buyer.put('shop/cart/', { items: [{ item: wine._id, amount: 1 }], orderInfo: BY_CARD });
    const answers = await Promise.all(
      buyers.map((buyer) => buyer.send('POST', 'shop_order/', { expected_total: 2120 }, { 'idempotency-key': 'k' })),
    );
    expect(answers.flatMap(({ body }) => body.message ?? [])).toEqual(['Rarität: sold out']);
    expect(account.state.sessions).toHaveLength(before + 1);
    expect((await server.admin.get(`shop_product/${wine._id}`)).available).toBe(0);
  });

  test('is found by polling when no event comes, also after a restart', async () => {
    stripe.deliver = undefined;
    const [polled, waited] = [await buy(), await buy()];
    polled.pay();
    const path = 'shop/webhook/pollSourceStatus';
    expect(await polled.buyer.client.get(path)).toMatchObject({ _id: polled.id, paid: true });
    expect((await waited.buyer.client.send('GET', `${path}?id=${polled.id}`)).status).toBe(404);
    expect((await waited.buyer.open(`/pay/${polled.id}?key=wrong`)).status).toBe(404);
    await server.restart(() => waited.pay());
    await settle();
    expect((await waited.order()).state).toBe('paid');
  });

  test('is not taken from an event with a wrong or old signature, or for another amount or currency', async () => {
    const body = JSON.stringify({ id: 'evt_1', type: 'checkout.session.completed', data: { object: { id: 'cs_1' } } });
    const old = (await import('stripe')).default.webhooks.generateTestHeaderString({
      ...{ payload: body, secret: stripe.webhookSecret, timestamp: Math.floor(Date.now() / 1000) - 400 },
    });
    for (const signature of ['', old, await stripe.sign(`${body} `)]) {
      const answer = await server.guest().send('POST', 'shop/webhook/stripe', body, { 'stripe-signature': signature });
      expect(answer.status).toBe(400);
    }
    for (const change of [{ amount_total: TOTAL - 1 }, { currency: 'usd' }]) {
      const sale = await buy();
      Object.assign(sale.sessions()[0], change);
      sale.pay();
      await settle();
      await settle(200);
      expect(await sale.order()).toMatchObject({ state: 'awaiting_payment', payments: [] });
      expect(await flagsOf(sale)).toContain('does not count as paid');
    }
  });

  test.each([
    ['succeeded', 'paid'],
    ['failed', 'cancelled'],
  ])(
    'that is delayed can be neither shipped nor paid again, and once it has %s the order is %s',
    async (outcome, state) => {
      const sale = await buy();
      sale.pay(true);
      // Keeps it from arriving by itself.
      account.state.intents.at(-1).created += 86_400;
      await settle(200);
      await sale.buyer.post(sale.payPath);
      await sale.buyer.post(sale.payPath, { restore: 'on' });
      expect([statesOf(sale), (await sale.order()).state]).toEqual([['complete'], 'awaiting_payment']);
      expect((await server.admin.send('POST', 'shop/markShipped', { _id: sale.id })).status).toBe(409);
      account.finish(sale.sessions()[0].id, outcome);
      await settle();
      expect((await sale.order()).state).toBe(state);
    },
  );

  test('that is disputed, or refunded at Stripe itself, is put before staff', async () => {
    const sale = await buyAndPay();
    account.refund(sale.sessions()[0].payment_intent, 500);
    account.dispute(sale.sessions()[0].payment_intent);
    await settle();
    expect(await flagsOf(sale)).toMatch(/5\.00 was refunded[^]*32\.50 is disputed/);
  });
});

describe('an unpaid order', () => {
  test('lapses with its session, returns stock, coupon and voucher, and gives the cart back', async () => {
    const coupon = await server.admin.post('shop_coupon/', {
      id: 'EINMAL',
      type: 'flat',
      value: 500,
      appliesToAll: true,
      max_uses: 1,
    });
    const voucher = await server.admin.post('shop_voucher/', { value: 1000 });
    const sale = await buy({ coupon: 'EINMAL', voucher: voucher.code });
    const held = async () => [
      await sale.stock(),
      (await server.admin.get(`shop_coupon/${coupon._id}`)).uses,
      (await server.admin.get(`shop_voucher/${voucher._id}`)).balance,
    ];
    await settle(59);
    expect(await held()).toEqual([0, 1, 0]);
    await settle(1);
    expect([await held(), (await sale.order()).state]).toEqual([[2, 0, 1000], 'cancelled']);

    expect((await sale.buyer.open(sale.payPath)).body.view.name).toBe('pay-lapsed');
    await sale.buyer.post(sale.payPath, { restore: 'on' });
    expect(await sale.buyer.client.get('shop/cart/')).toMatchObject({
      orderInfo: { comment: 'Bitte läuten', shippingAddress: BUYER },
      totals: { total: TOTAL - 1500 },
    });
  });

  test('can be paid another way or given up, and never has two open sessions', async () => {
    const sale = await buy();
    expect(locationOf(await sale.buyer.open('/checkout/summary'))).toBe(sale.payPath);
    expect((await sale.buyer.post(sale.payPath, { selectedPayment: 'invoice' })).status).toBe(400);
    await sale.buyer.post(sale.payPath, { selectedPayment: 'eps' });
    await settle();
    expect([statesOf(sale), (await sale.order()).state]).toEqual([['expired', 'open'], 'awaiting_payment']);
    await sale.buyer.post(sale.payPath, { selectedPayment: 'advancepayment' });
    await settle(200);
    expect(await sale.order()).toMatchObject({ state: 'awaiting_payment', selectedPayment: 'advancepayment' });

    const other = await buy();
    expect(locationOf(await other.buyer.post(other.payPath, { restore: 'on' }))).toBe('/cart');
    expect([statesOf(other), await other.stock()]).toEqual([['expired'], 2]);
  });

  test('that staff mark as paid can no longer be paid at Stripe', async () => {
    const sale = await buy();
    await server.admin.post('shop/markPayed', { _id: sale.id });
    await settle();
    expect(statesOf(sale)).toEqual(['expired']);
  });

  test.each([
    [2, 'paid', []],
    [0, 'cancelled', [TOTAL]],
  ])('whose payment is heard of after it lapsed, with %i bottles left, is %s', async (available, state, refunded) => {
    const sale = await buy();
    stripe.outage = 503;
    sale.pay();
    await settle(100);
    expect((await sale.order()).state).toBe('awaiting_payment');
    await settle(20);
    expect((await sale.order()).state).toBe('cancelled');
    await server.admin.put(`shop_product/${sale.wine._id}`, { available });
    stripe.outage = undefined;
    await settle(15);
    expect([(await sale.order()).state, sale.refunds().map(({ amount }) => amount), await sale.stock()]).toEqual([
      state,
      refunded,
      0,
    ]);
  });
});

describe('a Stripe that fails', () => {
  test.each([[{ outage: 503 }], [{ outage: 429 }], [{ broken: /POST/ }], [{ losesAnswers: /POST/ }]])(
    'with %o keeps the order, which then gets exactly one session',
    async (fault) => {
      Object.assign(stripe, fault);
      const sale = await buy();
      expect(sale.pay_url).toBe(server.url + sale.payPath);
      expect(await sale.buyer.post(sale.payPath)).toMatchObject({
        status: 503,
        body: { view: { form: { failure: { en: expect.stringContaining('stays reserved') } } } },
      });
      stripe[Object.keys(fault)[0]] = undefined;
      expect([locationOf(await sale.buyer.post(sale.payPath))]).toEqual(sale.sessions().map(({ url }) => url));
    },
  );

  test('by refusing a method says so to buyer and staff, and an order without a session lapses', async () => {
    stripe.setup.enabledTypes = [];
    const sale = await buy();
    expect((await sale.buyer.post(sale.payPath)).body.view.form.failure.en).toContain('choose another');
    expect(await flagsOf(sale)).toContain('is enabled');
    await settle(60);
    expect([(await sale.order()).state, await sale.stock()]).toEqual(['cancelled', 2]);
  });

  test('by being slow holds up no job', async () => {
    await buy();
    let answer;
    stripe.slowUntil = new Promise((resolve) => (answer = resolve));
    const round = settle(1);
    const ran = [];
    const queue = server.platform.jobs.define({
      name: 'probe',
      run: async (input) => void ran.push(input),
    });
    await queue('probe', 'mail');
    await server.platform.jobs.drain();
    expect(ran).toEqual(['mail']);
    answer();
    await round;
  });
});

describe('a refund', () => {
  const refund = (sale, fields) => server.admin.post('/api/v1/shop_order/refund', { _id: sale.id, ...fields });
  const oneBottle = async (sale) => refund(sale, { lines: [{ uuid: (await sale.order()).items[0].uuid, amount: 1 }] });
  const statusesOf = async (sale) => (await sale.order()).refunds.map(({ status }) => status);

  test('of a part and then of the rest adds up to the payment', async () => {
    const sale = await buyAndPay();
    await oneBottle(sale);
    await settle();
    await refund(sale, { shipping: true });
    await settle();
    expect(sale.refunds().map(({ amount }) => amount)).toEqual([1130, TOTAL - 1130]);
    expect([await statusesOf(sale), await flagsOf(sale)]).toEqual([['succeeded', 'succeeded'], '']);
  });

  test('whose answer was lost is made once, even after its key has run out', async () => {
    const sale = await buyAndPay();
    Object.assign(stripe, { losesAnswers: /POST/, deliver: undefined });
    await oneBottle(sale);
    await settle();
    stripe.outage = 503;
    await settle(25 * 60);
    expect([await statusesOf(sale), await flagsOf(sale)]).toEqual([['due'], expect.stringContaining('uncertain')]);
    Object.assign(stripe, { losesAnswers: undefined, outage: undefined });
    await server.restart();
    await settle();
    expect([sale.refunds().length, await statusesOf(sale)]).toEqual([1, ['succeeded']]);
  });

  test('is followed from pending to succeeded by polling, and to failed by event', async () => {
    const sale = await buyAndPay();
    stripe.setup.refundStatus = 'pending';
    await oneBottle(sale);
    await settle();
    expect(await statusesOf(sale)).toEqual(['pending']);
    sale.refunds()[0].status = 'succeeded';
    await settle(15);
    expect(await statusesOf(sale)).toEqual(['succeeded']);
    account.finishRefund(sale.refunds()[0].id, 'failed');
    await settle();
    expect(await statusesOf(sale)).toEqual(['failed']);
  });

  test('that Stripe refuses fails with its reason', async () => {
    const sale = await buyAndPay();
    account.dispute(sale.sessions()[0].payment_intent);
    await oneBottle(sale);
    await settle();
    expect((await sale.order()).refunds).toMatchObject([
      { status: 'failed', reason: 'The charge has been charged back.' },
    ]);
  });
});

test('the office reads the account by date range, over all of Stripe’s pages', async () => {
  await settle(5 * 24 * 60);
  const [{ created }] = account.state.charges;
  const early = Array.from({ length: 130 }, (_, index) => ({
    ...account.state.charges[0],
    id: `ch_${index}`,
    created: created - 86_400,
  }));
  account.state.charges.unshift(...early);
  expect((await server.admin.get('shop/charges?first=2027-02-28&last=2027-02-28')).numItems).toBe(130);

  const { balance, payouts, transactions } = await server.admin.get('/api/v1/shop/getPageDataPayoutsBrowser');
  expect(payouts.length).toBeGreaterThan(0);
  expect(transactions.reduce((all, { net }) => all + net, 0)).toBe(
    balance.available[0].amount + balance.pending[0].amount,
  );
  const statusOf = async (client, path) => (await client.send('GET', `shop/${path}`)).status;
  expect(await statusOf(server.admin, 'payouts?first=2027-03-02&last=2027-03-01')).toBe(400);
  expect([await statusOf(server.guest(), 'balance'), await statusOf(await server.user('user'), 'charges')]).toEqual([
    401, 403,
  ]);
  stripe.outage = 503;
  expect(await statusOf(server.admin, 'transactions')).toBe(503);
});

test('the imitation serves only a demo without keys, under our own address, and outlives a restart', async () => {
  const demo = await TestServer.start({ distDir: 'not-built' });
  await demo.restart((settings) => (settings.demo = true));
  await demo.admin.put('config/', { shop: { paymentsources: { creditcard: { enabled: true } } } });
  const wine = await demo.admin.post('shop_product/', { title: 'Riesling', price: 1130, available: 2 });
  const buyer = new Shopper(demo.guest());
  const cart = { items: [{ item: wine._id, amount: 2 }], orderInfo: BY_CARD };
  const withoutDemo = [
    (await buyer.client.put('shop/cart/', cart)).payment_methods,
    (await demo.admin.send('GET', 'shop/balance')).status,
  ];

  await demo.admin.put('config/', { demo: true });
  const { _id, pay_url } = await buyer.client.post(
    'shop_order/',
    { expected_total: TOTAL },
    { 'idempotency-key': 'k' },
  );
  const path = pay_url.replace(demo.url, '');
  await demo.restart();
  const declined = (await buyer.post(path, { choice: 'decline' })).body;
  await buyer.open(locationOf(await buyer.post(path, { choice: 'pay' })));
  const { state } = await demo.admin.get(`/api/v1/shop_order/${_id}`);
  await demo.stop();
  expect([withoutDemo, path, declined, state]).toEqual([
    [['advancepayment'], 409],
    expect.stringMatching(/^\/pay\/demo\?/),
    expect.stringMatching(/nicht Stripe[^]*abgelehnt/),
    'paid',
  ]);
});

test('a customer’s list offers to pay an open order, not to order it again', async () => {
  const buyer = await server.user('user');
  const { _id: item } = await server.admin.post('shop_product/', { title: 'Riesling', price: 1130, available: 2 });
  await buyer.put('shop/cart/', { items: [{ item, amount: 2 }], orderInfo: BY_CARD });
  const { _id: id } = await buyer.post('shop_order/', { expected_total: TOTAL }, { 'idempotency-key': randomUUID() });
  const { view } = await buyer.call('GET', '/account/orders', undefined, { accept: 'application/json' });
  expect(view.orders).toMatchObject([{ pay: `/pay/${id}?key=${orderSignature(server.platform, id)}`, again: null }]);
});
