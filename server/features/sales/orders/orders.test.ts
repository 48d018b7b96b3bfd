import { randomUUID } from 'node:crypto';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { amountDue } from '@presshaus/shared/features/accounting/voucher-payments';
import { stockMovement } from '@presshaus/shared/features/catalog/stock-movement';
import { staffNotification } from '@presshaus/shared/features/messages/notification';
import { refundOrder } from '@presshaus/shared/features/sales/orders/commands';
import { ORDER_SETTINGS_ID, orderSettings } from '@presshaus/shared/features/sales/orders/order-settings';
import { withdrawal } from '@presshaus/shared/features/sales/orders/withdrawal';
import { changeOrderState, isPaid, shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { GUEST, SERVER } from '@presshaus/shared/kernel/actor';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { sendCommand } from '@presshaus/sync/replica/outbox';
import { extractText } from 'unpdf';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { staffDevice } from '../../../testing/devices';
import { BUYER, SHOP } from '../../../testing/fixtures';
import { MailServer } from '../../../testing/mail-server';
import { TestServer } from '../../../testing/test-server';
import { FaultyStore } from '../../offline/testing/faulty-store';
import { orderPathOf } from '../order-link';
import { placeOrder } from '../place-order';
import { documentsOfOrder } from './customer-documents';
import { orderDocumentsOf } from './order-documents';
import { orderMessagesOf } from './order-messages';
import { changePaymentMethod, lapseOrder, noteRefund, recordPayment } from './order-payments';
import { chaseUnpaid } from './unpaid-orders';

const store = new FaultyStore();
const DAY = 24 * 60;
let server, smtp, admin, wine, email;
let now = '2027-03-01T09:00:00.000Z';

beforeAll(async () => {
  smtp = await MailServer.start();
  server = await TestServer.start({ smtpUrl: new URL(smtp.url) }, { openStore: store.openStore, clock: () => now });
  ({ admin } = server);
  const enabled = { enabled: true };
  await admin.put('config/', { shop: { paymentsources: { invoice: enabled, pickup: enabled } } });
});
afterAll(async () => {
  await server.stop();
  await smtp.stop();
});
beforeEach(async () => {
  now = addMinutes(now, 1);
  email = `${randomUUID()}@example.com`;
  wine = await addProduct();
  await configure({ invoice_at: 'never', mail_invoice: false });
});

const model = () => server.platform.records.model;
const addProduct = async (fields = {}) =>
  (await admin.post('shop_product/', { title: 'Zweigelt', price: 1130, available: 10, ...fields }))._id;
const configure = (changes) =>
  server.platform.records.step().update(orderSettings, ORDER_SETTINGS_ID, (data) => ({ ...data, ...changes }));
const load = async (id) => (await server.platform.records.get(shopOrder, id)).data;
const stock = async (id = wine) => (await admin.get(`shop_product/${id}`)).available;
const moves = (id) =>
  model()
    .find(stockMovement, 'product', id)
    .map(({ data }) => data.amount)
    .sort((a, b) => a - b);
const post = (path, _id, fields = {}) => admin.post(`/api/v1/shop_order/${path}`, { _id, ...fields });
const refusal = async (path, _id, fields = {}) =>
  (await admin.send('POST', path.includes('/') ? path : `/api/v1/shop_order/${path}`, { _id, ...fields })).status;
const documents = (id) =>
  documentsOfOrder(server.platform, id).map((each) => model().get(issuedDocument, each.id).data);
const totalsOf = (id) => documents(id).map(({ total }) => total);
const content = async (id, index = 0) =>
  contentOf((await server.platform.records.get(issuedDocument, documentsOfOrder(server.platform, id)[index].id)).data);
const notices = (id) =>
  model()
    .all(staffNotification)
    .filter(({ data }) => data.about.id === id)
    .map(({ data }) => data.text.en);
const pay = (id, amount, key = 'first') =>
  recordPayment(server.platform, id, { id: key, method: 'advancepayment', amount, reference: key });

async function buy(info = {}, items = [{ item: wine, amount: 3 }], actor = GUEST) {
  const orderInfo = { email, shippingAddress: BUYER, selectedPayment: 'advancepayment', ...info };
  return (await placeOrder(server.platform, { items, orderInfo, actor })).id;
}

async function ship(_id, fields = {}) {
  await admin.post('shop/markPayed', { _id });
  return admin.post('shop/markShipped', { _id, ...fields });
}

async function giveBack(id, amount, fields = {}) {
  return post('refund', id, { lines: [{ uuid: (await load(id)).items[0].uuid, amount }], ...fields });
}

async function settle() {
  await orderDocumentsOf(server.platform).settled();
  await orderMessagesOf(server.platform).settled();
  await server.platform.jobs.drain();
  await server.platform.jobs.drain();
}

async function mails() {
  await settle();
  return smtp.received.filter(({ recipients }) => recipients.includes(email));
}
const subjects = async () => (await mails()).map(({ subject }) => subject.replace(/B-\d+/, 'B'));

const passDays = (days) => (now = addMinutes(now, days * DAY));

describe('payments', () => {
  test('a part stays open, a repetition adds nothing, and what is too much is due back', async () => {
    const id = await buy();
    await pay(id, 1000);
    expect((await pay(id, 1000)).data).toMatchObject({
      state: 'awaiting_payment',
      payment_state: 'partly_paid',
      paid_at: null,
    });
    expect(await refusal('shop/markShipped', id)).toBe(409);
    const { data } = await pay(id, 4380, 'second');
    expect(data).toMatchObject({
      state: 'paid',
      payment_state: 'refund_due',
      refunds: [{ payment: 'second', amount: 1000, status: 'due' }],
    });
    await settle();
    expect(notices(id).join()).toMatch(/10.00 too much/);
    const done = await noteRefund(server.platform, id, data.refunds[0].id, { status: 'succeeded', reference: 'back' });
    expect(done.data.payment_state).toBe('paid');
    expect((await lapseOrder(server.platform, id)).data.state).toBe('paid');
  });

  test('a late payment revives a lapsed order with its goods, codes and a new invoice', async () => {
    await configure({ invoice_at: 'ordered' });
    const voucher = await admin.post('shop_voucher/', { value: 1000 });
    const balance = async () => (await admin.get(`shop_voucher/${voucher._id}`)).balance;
    const id = await buy({ voucher: voucher.code });
    await settle();
    await lapseOrder(server.platform, id);
    await settle();
    expect([await stock(), await balance(), totalsOf(id)]).toEqual([10, 1000, [4380, -4380]]);
    expect((await pay(id, 3380)).data).toMatchObject({ state: 'paid', lapsed: false, refunds: [] });
    await server.restart();
    expect([await stock(), await balance(), totalsOf(id), moves(wine)]).toEqual([
      7,
      0,
      [4380, -4380, 4380],
      [-3, -3, 3, 10],
    ]);
  });

  test.each(['stock', 'coupon', 'voucher', 'staff'])(
    'a late payment goes back if %s stands in its way',
    async (cause) => {
      const coupon = `C${randomUUID().slice(0, 8)}`;
      await admin.post('shop_coupon/', {
        id: coupon,
        type: 'flat',
        value: 100,
        appliesToAll: true,
        roles: ['alle'],
        max_uses: 1,
      });
      const { code: voucher } = await admin.post('shop_voucher/', { value: 1000 });
      const id = await buy({ coupon, voucher });
      await (cause === 'staff' ? post('cancel', id) : lapseOrder(server.platform, id));
      await buy({ coupon: { coupon }, voucher: { voucher } }[cause], [
        { item: wine, amount: cause === 'stock' ? 8 : 1 },
      ]);
      const { data } = await pay(id, 3280);
      expect(data).toMatchObject({ state: 'cancelled', payment_state: 'refund_due', flags: [{ settled: false }] });
      expect([data.refunds.at(-1).amount, isPaid(data), await stock()]).toEqual([
        3280,
        false,
        cause === 'stock' ? 2 : 9,
      ]);
    },
  );

  test('two late payments for the last bottles revive one order', async () => {
    const ids = [];
    for (let count = 0; count < 2; count++) {
      ids.push(await buy({}, [{ item: wine, amount: 6 }]));
      await lapseOrder(server.platform, ids.at(-1));
    }
    const rows = await Promise.all(ids.map((id) => pay(id, 7770)));
    expect([rows.map(({ data }) => data.state).sort(), await stock()]).toEqual([['cancelled', 'paid'], 4]);
  });

  test('only an order on invoice or paid at pickup leaves unpaid', async () => {
    const [onInvoice, changed] = [await buy({ selectedPayment: 'invoice' }), await buy({ selectedPayment: 'invoice' })];
    expect(await admin.post('shop/markShipped', { _id: onInvoice })).toMatchObject({
      state: 'shipped',
      payment_state: 'open',
    });
    expect(await admin.post('shop/markPayed', { _id: onInvoice })).toMatchObject({
      state: 'shipped',
      payment_state: 'paid',
    });
    await changePaymentMethod(server.platform, changed, 'creditcard');
    expect(await refusal('shop/markShipped', changed)).toBe(409);
    await expect(changePaymentMethod(server.platform, onInvoice, 'eps')).rejects.toThrow('no longer');
    const picked = await buy({ selectedPayment: 'pickup', pickup: true });
    expect((await admin.post('shop/markReady', { _id: picked })).state).toBe('ready');
    expect(await admin.post('shop/markShipped', { _id: picked, paid: true })).toMatchObject({
      state: 'completed',
      payment_state: 'paid',
    });
  });
});

describe('returns', () => {
  test.each([
    ['inclusive', { type: 'flat', value: 1001 }, 'at'],
    ['inclusive', { type: 'percent', value: 7 }, 'de'],
    ['exclusive', { type: 'flat', value: 333 }, 'at'],
  ])('at %s prices with the coupon %j, each equals its correction and all add up', async (vat_type, terms, country) => {
    await admin.put('config/', { shop: { vat: { vat_type } } });
    await configure({ invoice_at: 'paid' });
    const coupon = `C${randomUUID().slice(0, 8)}`;
    await admin.post('shop_coupon/', { id: coupon, appliesToAll: true, roles: ['alle'], ...terms });
    const voucher = await admin.post('shop_voucher/', { value: 2500 });
    const glass = await addProduct({ title: 'Glas', price: 797, vat_groups: ['standard'] });
    const items = [
      { item: wine, amount: 3 },
      { item: glass, amount: 2 },
    ];
    const id = await buy({ coupon, voucher: voucher.code, shippingAddress: { ...BUYER, country } }, items);
    await admin.put('config/', { shop: { vat: { vat_type: 'inclusive' } } });
    const {
      totals,
      items: [, glasses],
    } = await ship(id);

    await giveBack(id, 1);
    await post('refund', id, { lines: [], shipping: true });
    await post('refund', id, { lines: [{ uuid: glasses.uuid, amount: 1 }], restock: false });
    expect(await refusal('refund', id, { lines: [{ uuid: glasses.uuid, amount: 2 }] })).toBe(409);
    await giveBack(id, 1);
    const { refunds, flags } = await post('refund', id);

    const [invoice, ...corrections] = documents(id);
    expect(corrections.map((each) => [0 - each.total, 0 - amountDue(each)])).toEqual(
      refunds.map((each) => [each.amount + each.voucher, each.amount]),
    );
    expect(refunds.reduce((sum, { amount }) => sum + amount, 0)).toBe(totals.total);
    expect([invoice.total, totalsOf(id).reduce((a, b) => a + b), flags]).toEqual([totals.total + 2500, 0, []]);
    expect([await stock(), await stock(glass), (await admin.get(`shop_voucher/${voucher._id}`)).balance]).toEqual([
      10, 9, 2500,
    ]);
    expect([moves(wine), await refusal('refund', id)]).toEqual([[-3, 1, 1, 1, 10], 409]);
  });

  test('cancelling a paid and invoiced order moves its stock once', async () => {
    await configure({ invoice_at: 'paid' });
    const id = await buy();
    await admin.post('shop/markPayed', { _id: id });
    const order = await post('cancel', id);
    expect(order).toMatchObject({
      state: 'cancelled',
      payment_state: 'refund_due',
      refunds: [{ amount: 4380, status: 'due' }],
    });
    expect([await stock(), moves(wine), totalsOf(id)]).toEqual([10, [-3, 3, 10], [4380, -4380]]);
    expect((await post('settleRefund', id, { refund: order.refunds[0].id })).payment_state).toBe('refunded');
  });

  test('taking a line out of an unpaid order lowers what is open, and a later invoice is corrected by it', async () => {
    await configure({ invoice_at: 'shipped' });
    const id = await buy();
    expect(await giveBack(id, 1)).toMatchObject({ payment_state: 'open', refunds: [{ amount: 0, credit: 1130 }] });
    expect((await ship(id)).payments[0].amount).toBe(3250);
    expect(totalsOf(id)).toEqual([4380, -1130]);
  });

  test('what staff have corrected is not corrected again, and a repeated request refunds once', async () => {
    await configure({ invoice_at: 'paid' });
    const id = await buy();
    const { items } = await ship(id);
    const [{ id: invoice }] = documentsOfOrder(server.platform, id);
    const part = [{ uuid: documents(id)[0].lines[0].uuid, amount: 1 }];
    await admin.post(
      'invoice/issue',
      await admin.post('/api/v1/invoice/convert', { _id: invoice, to: 'correction', items: part }),
    );
    const body = { _id: id, lines: [{ uuid: items[0].uuid, amount: 1 }] };
    for (let count = 0; count < 2; count++)
      await admin.send('POST', '/api/v1/shop_order/refund', body, { 'idempotency-key': 'once' });
    expect([totalsOf(id), (await load(id)).refunds.length, await stock()]).toEqual([[4380, -1130], 1, 8]);
  });

  test.each([
    ['the order', (id) => (key) => key === id],
    ['the stock', () => (key) => key.startsWith('return:')],
    ['the correction', () => (key) => key.startsWith('issued:')],
    ['the mail', () => (key) => key.startsWith('mail:')],
  ])('a crash at the write of %s doubles and loses nothing', async (_name, dying) => {
    await configure({ invoice_at: 'paid', mail_invoice: true });
    for (const lands of [false, true]) {
      [wine, email] = [await addProduct(), `${randomUUID()}@example.com`];
      const id = await buy();
      const { items } = await ship(id);
      await settle();
      const request = {
        id: randomUUID(),
        actor: SERVER,
        subjectId: id,
        input: { lines: [{ uuid: items[0].uuid, amount: 1 }] },
      };
      store.dieAt({ at: dying(id), lands });
      await server.platform.commands
        .run(refundOrder, request)
        .then(settle)
        .catch(() => undefined);
      expect(store.dead).toBe(true);
      await server.restart();
      await server.platform.commands.run(refundOrder, request);
      const corrections = (await subjects()).filter((subject) => subject.includes('korrektur'));
      expect([totalsOf(id), moves(wine), (await load(id)).refunds.length, corrections.length]).toEqual([
        [4380, -1130],
        [-3, 1, 10],
        1,
        1,
      ]);
    }
  });
});

describe('the automatic invoice', () => {
  test('comes at its step, says whether it is paid, and leaves earlier orders alone', async () => {
    const earlier = await buy();
    await ship(earlier);
    await configure({ invoice_at: 'shipped', mail_invoice: true });
    const [prepaid, later] = [await buy({ language: 'en' }), await buy({ selectedPayment: 'invoice' })];
    await admin.post('shop/markPayed', { _id: prepaid });
    expect(totalsOf(prepaid)).toEqual([]);
    for (const _id of [prepaid, later]) await admin.post('shop/markShipped', { _id });
    await server.restart();
    expect([earlier, prepaid, later].map(totalsOf)).toEqual([[], [4380], [4380]]);
    expect(await content(prepaid)).toMatchObject({ paid: 4380, terms: null, language: 'en' });
    expect([(await content(later)).paid, (await content(later)).terms.days]).toEqual([undefined, 14]);
    const attached = (await mails()).flatMap(({ attachments }) =>
      attachments.filter(({ contentType }) => contentType === 'application/pdf'),
    );
    expect(attached).toHaveLength(2);
  });

  test('bills only what staff have not, and is not made again once they cancel it', async () => {
    await configure({ invoice_at: 'shipped' });
    const id = await buy();
    const items = [{ uuid: (await load(id)).items[0].uuid, amount: 1 }];
    await admin.post('invoice/issue', await admin.post('/api/v1/invoice/convert', { _id: id, to: 'invoice', items }));
    await ship(id);
    await admin.post('/api/v1/invoice/cancelOrRestore', { _id: documentsOfOrder(server.platform, id)[1].id });
    await server.restart();
    expect(totalsOf(id)).toEqual([2120, 2260, -2260]);
  });

  test('waits for the seller’s details, and tells staff', async () => {
    await configure({ invoice_at: 'ordered' });
    await admin.put('config/', { shop: { info: { uid: '' } } });
    const id = await buy();
    await settle();
    expect([totalsOf(id), notices(id).join()]).toEqual([[], expect.stringContaining('could not be issued')]);
    await admin.put('config/', { shop: { info: SHOP.info } });
    await settle();
    expect(totalsOf(id)).toEqual([4380]);
  });

  test('goes to accounting’s customer, whom a guest cannot change', async () => {
    await configure({ invoice_at: 'ordered' });
    const known = await admin.post('customer/', { address: { ...BUYER, city: 'Tulln' }, email });
    const before = model().get(customer, known._id).data;
    const [guests, ...strangers] = [await buy(), await buy({ email: `x${email}` }), await buy({ email: `x${email}` })];
    await settle();
    const [first, second] = await Promise.all(strangers.map(async (id) => (await content(id)).customer));
    expect([(await content(guests)).customer, model().get(customer, known._id).data]).toEqual([known._id, before]);
    expect([first, model().get(customer, first).data.email]).toEqual([second, `x${email}`]);
  });

  test('of vouchers alone has no VAT, and the order is complete once paid', async () => {
    await configure({ invoice_at: 'shipped' });
    const id = await buy({}, [
      { item: await addProduct({ title: 'Gutschein', type: 'voucher', price: 5000, available: undefined }), amount: 1 },
    ]);
    expect((await admin.post('shop/markPayed', { _id: id })).state).toBe('completed');
    expect(await content(id)).toMatchObject({ totals: { net: 5000, vat: [], total: 5000 }, shipping: 0, paid: 5000 });
  });
});

describe('mails', () => {
  test('confirm with summary, bank details, terms and link, then follow the order', async () => {
    const id = await buy({ gift_message: 'Alles Gute' });
    const [{ text, attachments }] = await mails();
    for (const part of [
      '3 × Zweigelt',
      '43,80',
      '13 % USt.',
      'AT61 1904',
      'Alles Gute',
      'Zahlbar bis',
      orderPathOf(server.platform, id),
    ])
      expect(text).toContain(part);
    expect(attachments.map(({ filename }) => filename)).toEqual([
      'Zahlungscode.png',
      'AGB.txt',
      'Widerrufsbelehrung.txt',
    ]);
    expect(attachments.slice(1).map((each) => each.content.toString())).toEqual([
      expect.stringContaining('Gewährleistung'),
      expect.stringContaining('Muster-Widerrufsformular'),
    ]);

    await ship(id, { carrier: 'dpd', tracking: '0123 456&7' });
    await post('settleRefund', id, { refund: (await giveBack(id, 1)).refunds[0].id });
    await server.restart();
    expect((await subjects()).sort()).toEqual([
      'Bestellung B ist unterwegs',
      'Erstattung zu Bestellung B',
      'Ihre Bestellung B',
      'Zahlung für Bestellung B erhalten',
    ]);
    expect((await mails()).find(({ subject }) => subject.includes('unterwegs')).text).toContain('/parcel/0123456%267');
    expect(notices(id)).toEqual([expect.stringContaining('New order')]);
  });

  test('confirm an online order once it is paid, in its language', async () => {
    // Without a key the checkout offers no card, so this is the copy of another order.
    const [id, other] = [randomUUID(), await load(await buy({ email: `x${email}`, language: 'en' }))];
    const history = [{ ...other.history[0], about: 'creditcard' }];
    await server.platform.records
      .step()
      .create(shopOrder, { ...other, email, history, selectedPayment: 'creditcard' }, id);
    expect([await subjects(), notices(id)]).toEqual([[], []]);
    expect(await server.guest().get(`${orderPathOf(server.platform, id)}&placed=1`)).toMatch(
      /Ihre Bestellung<\/h1>.*action="\/pay\/.*Jetzt bezahlen/s,
    );
    await pay(id, 4380);
    expect([await subjects(), (await mails())[0].text.includes('IBAN')]).toEqual([['Your order B'], false]);
  });

  test('wait for a busy mail server and for a sender, but not for ever', async () => {
    await admin.put('config/', { shop: { info: { email: '' } } });
    await buy({ language: 'en' });
    await settle();
    passDays(8);
    await buy();
    await settle();
    smtp.mood = 'busy';
    await admin.put('config/', { shop: { info: SHOP.info } });
    expect(await subjects()).toEqual([]);
    smtp.mood = 'taking';
    now = addMinutes(now, 5);
    await server.restart();
    expect(await subjects()).toEqual(['Ihre Bestellung B']);
  });

  test('remind of a prepayment, which then lapses, unless a part is paid', async () => {
    const [id, part] = [await buy(), await buy({ email: `x${email}` })];
    await post('payment', part, { amount: 100 });
    const states = [];
    // The reminder is three days late, and so is the end.
    for (const days of [6, 4, 7, 1]) {
      passDays(days);
      await chaseUnpaid(server.platform);
      states.push([(await load(id)).state, (await subjects()).length]);
    }
    expect(states).toEqual([
      ['awaiting_payment', 1],
      ['awaiting_payment', 2],
      ['awaiting_payment', 2],
      ['cancelled', 3],
    ]);
    expect([await stock(), (await load(part)).state, notices(part).join()]).toEqual([
      7,
      'awaiting_payment',
      expect.stringContaining('part payment'),
    ]);
  });
});

describe('the buyer', () => {
  test('opens the order by its signature or as its owner, and sees nothing of staff’s', async () => {
    await configure({ invoice_at: 'ordered' });
    const [owner, other] = [await server.user('user'), await server.user('user')];
    const id = await buy({}, undefined, { ...GUEST, id: owner.id, roles: ['user'] });
    const foreign = await buy();
    await post('note', id, { note: 'Zahlt schleppend' });
    await post('tags', id, { tags: [' schleppend ', 'Messe', 'Messe'] });
    expect((await server.admin.get(`/api/v1/shop_order/${id}`)).tags).toEqual(['schleppend', 'Messe']);
    expect((await owner.get('shop_order/?fuzzy=schleppend')).numItems).toBe(0);
    const path = orderPathOf(server.platform, id);
    expect(await server.guest().get(`${path}&placed=1`)).toMatch(
      /Danke für Ihre Bestellung.*AT61 1904.*data:image\/svg/s,
    );
    const asData = await owner.send('GET', `/order/${id}`, undefined, { accept: 'application/json' });
    const byApi = await owner.send('GET', `shop_order/${id}`);
    expect([asData.status, JSON.stringify([asData.body, byApi.body]).includes('schleppend')]).toEqual([200, false]);

    const [{ href }] = documentsOfOrder(server.platform, id);
    const { text } = await extractText(await server.guest().get(href), { mergePages: true });
    expect(text).toMatch(/Rechnung.*Zweigelt.*43,80.*IBAN/s);
    const wrongDocument = href.replace(/id=[^&]*$/, `id=${documentsOfOrder(server.platform, foreign)[0].id}`);
    for (const wrong of [`/order/${id}`, path.replace(id, foreign), wrongDocument])
      expect((await other.send('GET', wrong)).status).toBe(404);
    expect((await owner.send('POST', '/api/v1/shop_order/cancel', { _id: id })).status).toBe(403);
  });

  test('orders again, and is told what cannot be had', async () => {
    const rare = await addProduct({ title: 'Eiswein', available: 1 });
    const id = await buy({}, [
      { item: rare, amount: 1 },
      { item: wine, amount: 2 },
    ]);
    const buyer = server.guest();
    expect(await buyer.post(orderPathOf(server.platform, id).replace('?', '/again?'), {})).toContain(
      'Eiswein: ausverkauft',
    );
    expect((await buyer.get('shop/cart/')).items).toMatchObject([{ item: wine, amount: 2 }]);
  });

  test('withdraws without a login, and learns nothing of other orders', async () => {
    const id = await buy();
    const { number } = await load(id);
    const declare = async (fields) => {
      const answer = await fetch(`${server.url}/withdrawal`, {
        method: 'POST',
        body: new URLSearchParams({ name: 'Berta Probe', email, ...fields }),
      });
      return [answer.status, await answer.text()];
    };
    expect(await server.guest().get('/shop')).toMatch(/href="\/withdrawal"[^>]*>Vertrag widerrufen/);
    expect((await declare({ number: '' }))[0]).toBe(400);
    const typed = number.toLowerCase().replace('-', ' ');
    const [[, own], , [, unknown]] = [
      await declare({ number: typed }),
      await declare({ number: typed }),
      await declare({ number: 'b 77777' }),
    ];
    expect(own.replaceAll(typed, 'b 77777')).toBe(unknown);
    await declare({ number, email: `x${email}` });

    const receipts = (await mails()).filter(({ subject }) => subject.includes('Widerruf'));
    expect(receipts.map(({ text }) => /am \d\d\.\d\d\.2027,? \d\d:\d\d Uhr/.test(text))).toEqual([true, true]);
    await settle();
    const unmatched = model()
      .all(withdrawal)
      .filter(({ data }) => data.order === null);
    expect([(await load(id)).flags.length, unmatched.map((row) => notices(row.id).length)]).toEqual([1, [1, 1]]);
  });
});

describe('staff', () => {
  test('take an order by phone while the shop is closed, once, at the price they named', async () => {
    await admin.put('config/', { shop: { enabled: false } });
    const order = {
      items: [{ item: wine, amount: 2 }],
      orderInfo: { shippingAddress: BUYER, selectedPayment: 'invoice' },
      expected_total: 3250,
    };
    const take = (changes, key = randomUUID()) =>
      admin.send('POST', '/api/v1/shop_order/take', { ...order, ...changes }, { 'idempotency-key': key });
    const [first, again] = [await take({}, 'call'), await take({}, 'call')];
    const refused = [
      await take({ expected_total: 1 }),
      await take({ orderInfo: { shippingAddress: BUYER, selectedPayment: 'eps' } }),
    ];
    await admin.put('config/', { shop: { enabled: true } });
    expect(first.body).toMatchObject({ _id: again.body._id, state: 'confirmed', channel: 'phone', email: '' });
    expect([refused.map(({ status }) => status), await stock()]).toEqual([[409, 400], 8]);
  });

  test('correct an address before shipping, but not what price or invoice rest on', async () => {
    await configure({ invoice_at: 'ordered' });
    const id = await buy();
    await settle();
    const moved = { ...BUYER, city: 'Stein' };
    expect((await post('address', id, { shippingAddress: moved })).shippingAddress.city).toBe('Stein');
    for (const wrong of [
      { invoiceAddress: moved },
      { shippingAddress: { ...moved, country: 'de' } },
      { shippingAddress: { ...moved, zip: '' } },
    ])
      expect(await refusal('address', id, wrong)).toBe(400);
    await ship(id);
    expect(await refusal('address', id, { shippingAddress: BUYER })).toBe(409);
  });

  test('mark an order paid and shipped on a device, in one command and one mail', async () => {
    const id = await buy();
    const { device } = await staffDevice(server, 'Anna');
    const input = changeOrderState.input.parse({ state: 'shipped', paid: true, carrier: 'post', tracking: '42' });
    await sendCommand(device.replica, changeOrderState, device.replica.view.row(shopOrder, id), input);
    await device.sync();
    expect(await load(id)).toMatchObject({ state: 'shipped', payment_state: 'paid', shipment: { tracking: '42' } });
    expect([(await load(id)).history.at(-1).by, await subjects()]).toEqual([
      'Anna',
      ['Ihre Bestellung B', 'Bestellung B ist unterwegs'],
    ]);
  });
});
