import { expect, test } from 'vitest';
import { ADMIN, BUYER } from '../../../testing/fixtures';
import { isLoggedIn, postForm, Winery } from '../../identity/testing/winery';

const winery = new Winery();
const { password } = ADMIN;
const signUp = (client, handle, more) =>
  postForm(client, '/signup', {
    first_name: 'Berta',
    last_name: 'Probe',
    handle,
    password,
    password2: password,
    ...more,
  });
const viewAt = async (client, path) => (await client.call('GET', path, undefined, { accept: 'application/json' })).view;
const addWine = () => winery.server.admin.post('shop_product/', { title: 'Riesling', price: 1000, available: 100 });

async function order(client, item, email) {
  const orderInfo = {
    email,
    shippingAddress: BUYER,
    selectedPayment: 'advancepayment',
    accept_terms: true,
    accept_age: true,
  };
  const { totals } = await client.put('shop/cart/', { items: [{ item, amount: 2 }], orderInfo });
  return client.post('shop_order/', { expected_total: totals.total }, { 'idempotency-key': crypto.randomUUID() });
}

test('there is no account until the link is confirmed, and then it has the cart and the guest’s orders', async () => {
  const [guest, wine, handle] = [winery.server.guest(), await addWine(), 'berta@example.com'];
  const earlier = await order(guest, wine._id, handle);
  await order(winery.server.guest(), wine._id, 'andere@example.com');
  await guest.put('shop/cart/', { items: [{ item: wine._id, amount: 3 }] });
  expect((await signUp(guest, ' Berta@Example.com')).body).not.toContain('token=');
  expect((await winery.logIn(handle)).status).toBe(401);

  const token = await winery.tokenFor(handle);
  await guest.get(`/verify?token=${token}`);
  expect(await isLoggedIn(guest)).toBe(false);
  await postForm(guest, '/verify', { token });
  expect((await guest.get('auth/getLoggedInState')).user).toMatchObject({ handle, roles: ['user'] });
  expect((await guest.get('shop/cart/')).items).toMatchObject([{ amount: 3 }]);
  expect((await postForm(guest, '/verify', { token })).status).toBe(400);
  const { body } = await guest.send('GET', `/verify?token=${token}`, undefined, { accept: 'application/json' });
  expect(body.view.form.failure.en).toBe('This link has expired, or has been used.');

  const invoice = await winery.server.admin.post('/api/v1/invoice/convert', { _id: earlier._id, to: 'invoice' });
  await winery.server.admin.post('invoice/issue', invoice);
  const { orders } = await viewAt(guest, '/account/orders');
  expect(orders).toMatchObject([{ number: earlier.number, total: 2990, goods: ['2 × Riesling'] }]);
  expect((await guest.send('GET', orders[0].documents[0].href)).headers.get('content-type')).toBe('application/pdf');
  await postForm(guest, orders[0].again, {});
  expect((await guest.get('shop/cart/')).items).toMatchObject([{ amount: 5 }]);
});

test('each mistake in a signup stands at its field, and no password comes back', async () => {
  const guest = winery.server.guest();
  const { status, body } = await signUp(guest, 'keine-adresse', { last_name: '', password2: 'anders' });
  expect(status).toBe(400);
  for (const field of ['handle', 'last_name', 'password2']) expect(body).toContain(`id="${field}-problem"`);
  expect([body.includes('value="Berta"'), body.includes(password)]).toEqual([true, false]);
  expect((await signUp(guest, ADMIN.handle)).body).toContain(
    'Ihre angegebene Email Adresse ist im System bereits vorhanden!',
  );
  expect((await signUp(guest, 'nobody@example.com')).body).toContain(
    'Ihre angegebene Email Adresse wurde nicht gefunden!',
  );
});

test('a signup gives no roles, and in another browser its link needs its password', async () => {
  const handle = 'opfer@example.com';
  const signup = {
    ...BUYER,
    handle,
    password,
    roles: ['admin'],
    alternate_shipping_address: { ...BUYER, city: 'Tulln' },
  };
  await winery.server.guest().post('auth/signup', signup);
  const [owner, token] = [winery.server.guest(), await winery.tokenFor(handle)];
  expect((await owner.send('POST', 'auth/verify', { token })).status).toBe(400);
  expect((await owner.send('POST', 'auth/verify', { token, password: 'geraten' })).status).toBe(400);
  expect((await owner.post('auth/verify', { token, password })).roles).toEqual(['user']);
  expect((await viewAt(owner, '/account/addresses')).addresses).toMatchObject([
    { city: 'Krems', uses: ['invoice'] },
    { city: 'Tulln', uses: ['shipping'] },
  ]);
});

test('the first address is the default, a default cannot be removed, and another’s is out of reach', async () => {
  const [buyer, other] = [await winery.server.user('user'), await winery.server.user('user')];
  expect((await postForm(buyer, '/account/addresses/add', { ...BUYER, zip: ' ' })).body).toContain('id="zip-problem"');
  await postForm(buyer, '/account/addresses/add', BUYER);
  await postForm(buyer, '/account/addresses/add', { ...BUYER, city: 'Tulln', invoice: 'on' });
  const [first, second] = (await viewAt(buyer, '/account/addresses')).addresses.map(
    ({ uuid }) => `/account/addresses/${uuid}`,
  );
  expect((await postForm(buyer, first, { remove: 'on' })).body).toContain('Standard-Lieferadresse kann nicht entfernt');
  expect((await postForm(buyer, second, { remove: 'on' })).body).toContain(
    'Standard-Rechnungsadresse kann nicht entfernt',
  );
  expect((await postForm(other, first, BUYER)).status).toBe(404);
  await postForm(buyer, second, { ...BUYER, city: 'Wien', shipping: 'on' });
  await postForm(buyer, first, { remove: 'on' });
  expect((await viewAt(buyer, '/account/addresses')).addresses).toMatchObject([
    { city: 'Wien', uses: ['shipping', 'invoice'] },
  ]);
});

test('a guest is sent to the login, and back', async () => {
  const { headers } = await winery.server.guest().send('GET', '/account/orders');
  expect(headers.get('location')).toBe('/Login?next=%2Faccount%2Forders');
});

test('the office gives a customer a discount, a group and free shipping, which the customer cannot', async () => {
  const [buyer, office, wine] = [
    await winery.server.user('user'),
    await winery.server.user('member', ['office']),
    await addWine(),
  ];
  const group = {
    uuid: 'gastro',
    title: 'Gastro',
    type: 'percent',
    roles: ['member'],
    global: true,
    items: [{ from: 0, discount: 20 }],
  };
  await winery.server.admin.put('config/', { shop: { discount_groups: [group] } });
  await buyer.get('/account');
  const path = `shop_account/account:${buyer.id}`;
  const totalsWith = async (terms) => {
    await office.put(path, terms);
    return (await buyer.put('shop/cart/', { items: [{ item: wine._id, amount: 10 }] })).totals;
  };
  expect(await totalsWith({ percent: 5 })).toMatchObject({ discount: 500, shipping: 990 });
  expect(await totalsWith({ discount_groups: ['gastro'], free_shipping_from: 0 })).toMatchObject({
    discount: 2000,
    shipping: 0,
  });
  expect((await buyer.send('PUT', path, { percent: 99 })).status).toBe(403);
  expect((await office.send('PUT', path, { user: office.id })).status).toBe(409);
});

test('a new email address holds once it is confirmed, which elsewhere takes the password', async () => {
  const buyer = await winery.server.user('user');
  const handle = 'umgezogen@example.com';
  await postForm(buyer, '/account/security', { task: 'handle', handle, password });
  expect((await winery.logIn(handle)).status).toBe(401);
  const [elsewhere, token] = [winery.server.guest(), await winery.tokenFor(handle)];
  expect((await viewAt(buyer, `/verify?token=${token}`)).needsPassword).toBe(false);
  for (const proof of [{}, { password: 'geraten' }])
    expect((await elsewhere.send('POST', 'auth/verify', { token, ...proof })).status).toBe(400);
  expect((await elsewhere.post('auth/verify', { token, password })).handle).toBe(handle);
  expect([(await winery.logIn(handle)).status, (await winery.logIn(buyer.handle)).status]).toEqual([200, 401]);
  await expect.poll(async () => (await winery.server.admin.get(`shop_account/account:${buyer.id}`)).email).toBe(handle);
});

test('a link that is spent, or the second of two, leads to the login and says why', async () => {
  const [guest, handle] = [winery.server.guest(), 'doppelt@example.com'];
  await signUp(guest, handle);
  await signUp(guest, handle);
  const tokens = [await winery.tokenFor(handle), await winery.tokenFor(handle)];
  await postForm(guest, '/verify', { token: tokens[0] });
  const open = async (token) => (await winery.server.guest().send('GET', `/verify?token=${token}`)).body;
  expect(await open(tokens[0])).toMatch(/abgelaufen.*name="handle"/);
  expect(await open(tokens[1])).toMatch(/bereits vorhanden.*name="handle"/);
});

const detailsOf = (where) => ({
  email: 'berta@example.com',
  ...Object.fromEntries(Object.entries(where).map(([part, value]) => [`shippingAddress.${part}`, value])),
});

test('the checkout knows a customer’s name, and after their first order their address', async () => {
  const [buyer, wine] = [await winery.server.user('user'), await addWine()];
  await postForm(buyer, '/account', { first_name: 'Berta', last_name: 'Probe' });
  const shown = async () => {
    await buyer.put('shop/cart/', { items: [{ item: wine._id, amount: 1 }] });
    return (await viewAt(buyer, '/checkout/details')).form.values;
  };
  expect(await shown()).toMatchObject({ 'shippingAddress.last_name': 'Probe', 'shippingAddress.city': '' });
  await order(buyer, wine._id, buyer.handle);
  await order(buyer, wine._id, buyer.handle);
  expect(await shown()).toMatchObject({ ...detailsOf(BUYER), email: buyer.handle, alternate: '' });
  expect((await viewAt(buyer, '/account/addresses')).addresses).toHaveLength(1);
});

test('an old cart adds its goods at login, but no details to steps that the guest has sent', async () => {
  const [buyer, guest] = [await winery.server.user('user'), winery.server.guest()];
  const [old, fresh] = [await addWine(), await addWine()];
  const gift = { alternate: true, invoiceAddress: { ...BUYER, city: 'Tulln' }, pickup: true, gift_message: 'Prost!' };
  await buyer.put('shop/cart/', { items: [{ item: old._id, amount: 1 }], orderInfo: gift });
  await guest.put('shop/cart/', { items: [{ item: fresh._id, amount: 1 }] });
  await postForm(guest, '/checkout/details', detailsOf(BUYER));
  await postForm(guest, '/checkout/delivery', { delivery: 'ship' });
  await winery.logIn(buyer.handle, {}, guest);
  expect(await guest.get('shop/cart/')).toMatchObject({
    items: [{ item: fresh._id }, { item: old._id }],
    orderInfo: { shippingAddress: BUYER, alternate: false, pickup: false, gift_message: '' },
  });
});

test('an order without an email uses up nobody else’s coupon', async () => {
  const [{ admin }, wine] = [winery.server, await addWine()];
  await admin.post('shop_coupon/', {
    id: 'EINMAL',
    type: 'flat',
    value: 100,
    appliesToAll: true,
    max_uses_per_customer: 1,
  });
  const items = [{ item: wine._id, amount: 1 }];
  const orderInfo = { shippingAddress: BUYER, selectedPayment: 'advancepayment', coupon: 'EINMAL' };
  await admin.post('/api/v1/shop_order/take', { items, orderInfo, expected_total: 1890 });
  const { totals } = await winery.server.guest().put('shop/cart/', { items, orderInfo: { coupon: 'EINMAL' } });
  expect(totals.total).toBe(1890);
});
