import { registry } from '@presshaus/shared/registry';
import sharp from 'sharp';
import { beforeAll, expect, test } from 'vitest';
import { answerTo } from '../../testing/captcha';
import { ADMIN, BUYER } from '../../testing/fixtures';
import { Winery } from '../identity/testing/winery';
import { Contract } from './testing/contract';

const winery = new Winery(() => ({ demo: true }));
const { password } = ADMIN;
const OTHER_PASSWORD = 'Rebschere-im-Februar-7';
let contract, admin, guest;
/** The answers that rows have kept, by name. */
const kept = {};

beforeAll(async () => {
  [admin, guest] = [winery.server.admin, winery.server.guest()];
  contract = new Contract(await guest.get('/api/openapi.json'));
});

/** `$name` stands for the `_id` of a kept answer. */
const filled = (text) => text.replace(/\$(\w+)/g, (_all, name) => kept[name]._id);

/** A row is the call, its body, and then a name to keep the answer under, a status, or a part of the answer. */
async function walk(client, rows) {
  for (const [call, given, ...wishes] of rows) {
    const [method, path] = filled(call).split(' ');
    const body = given && JSON.parse(filled(JSON.stringify(typeof given === 'function' ? await given() : given)));
    const url = path.startsWith('/') ? path : `/api/v0/${path}`;
    const answer = await client.send(method, url, body, { 'idempotency-key': JSON.stringify(body ?? '').slice(0, 99) });
    const status = wishes.find((wish) => typeof wish === 'number');
    const said = `${call}: ${JSON.stringify(answer.body).slice(0, 200)}`;
    expect.soft(status ? [status] : [200, 201], said).toContain(answer.status);
    expect.soft(contract.faultsOf(method, url, body, answer), call).toEqual([]);
    for (const wish of wishes) {
      if (typeof wish === 'string') kept[wish] = answer.body;
      if (typeof wish === 'object') expect.soft(answer.body, call).toMatchObject(wish);
    }
  }
}

const _ = undefined;
const some = expect.toSatisfy((list) => list.length > 0);
const listed = { items: some };

/** Everything that a collection takes. */
const lifeOf = (path, fields, change) => [
  [`POST ${path}`, fields, 'record', 201],
  [`GET ${path}`, _, listed],
  [`PUT ${path}`, { _id: '$record', ...change }, change],
  [`GET ${path}$record`, _, change],
  [`DELETE ${path}`, { _id: '$record' }, { deleted: true }],
  [`GET ${path}$record`, _, 404],
];

test('auth', async () => {
  const [handle, tabSession] = ['neu@example.com', '0198c6a0-0000-7000-8000-000000000001'];
  const signup = { handle, password, password2: password, first_name: 'Nora', last_name: 'Neu' };
  const link = async () => ({ token: await winery.tokenFor(handle) });
  const code = async (seconds) => ({ code: await winery.codeOf(kept.factor.secret, seconds), password });
  await walk(winery.server.guest(), [
    ['GET auth/getLoggedInState', _, { user: { _id: 'guest' } }],
    ['GET invoice/getPageDataLogin', _, { logged_in: false }],
    ['POST auth/checkPasswordStrength', { password }, { accepted: true }],
    ['POST auth/signup', signup],
    ['POST auth/verify', link, 'nora', { handle }],
    ['POST shop/signup', { ...signup, handle: 'zweite@example.com' }],
    ['PUT auth/', { name: 'Nora N.' }, { name: 'Nora N.' }],
    ['PUT auth/', { _id: '$nora', name: 'Nora', roles: ['admin'] }, { name: 'Nora', roles: ['user'] }],
    ['POST auth/enable2FA', { password }, 'factor'],
    ['POST auth/verify2FA', () => code(0)],
    ['POST auth/disable2FA', () => code(30)],
    ['POST auth/enable2FA', () => (winery.wait(2), { password }), 'factor'],
    ['POST auth/verify2FA', () => code(0)],
    ['GET auth/logout'],
    ['POST auth/login', { handle, password }, { two_factor_required: true }],
    ['POST shop/request2FAReset', { handle, password }],
    ['POST auth/reset2FA', link],
    ['POST auth/requestPasswordReset', { handle }],
    ['POST auth/resetPassword', async () => ({ ...(await link()), password: OTHER_PASSWORD })],
    ['POST auth/login', { handle, password: OTHER_PASSWORD }, { handle }],
    ['POST auth/changePassword', { oldPassword: OTHER_PASSWORD, password }],
    ['POST shop/requestPasswordReset', { handle }],
  ]);
  await walk(admin, [
    ['GET auth/getAvailableGroups', _, { roles: some }],
    ...lifeOf('auth/', { handle: 'kurz@example.com', password, roles: ['member'] }, { name: 'Kurt Kurz' }),
    ['POST auth/setPassword', { _id: '$nora', password: OTHER_PASSWORD }],
    ['POST batch/auth/', ['$nora', 'nobody'], { items: [{ handle }] }],
    ['POST search/auth', { search: 'neu@' }, { items: [{ handle }] }],
    ['POST auth/getData', { role: 'user', fuzzy: 'nora' }, { numItems: 1 }],
    ['POST /api/v1/auth/getDataUserBrowser', { role: 'admin', fuzzy: 'nora' }, { numItems: 0 }],
    ['POST batch/auth/', { ids: ['$nora'], remove: true }, { removed: some, refused: [] }],
    ['GET auth/$nora', _, 404],
    ['POST entry/', { title: { de: 'Lese' }, date: '2027-03-01' }, 'entry'],
    ['POST registertab', { tabSession, open: [{ col: 'entry', _id: '$entry' }] }, { tabSession }],
    ['GET /api/pageData/system_filelock', _, { filelocks: [{ col: 'entry', localSessionId: tabSession }] }],
    ['POST freeFileLock/', { _id: '$entry' }, { filelocks: [] }],
  ]);
});

test('content, files and messages', async () => {
  const headers = { cookie: admin.cookie };
  for (const [name, width] of Object.entries({ picture: 40, spare: 50 })) {
    const url = `${winery.server.url}/api/v1/file/upload?name=${name}.png`;
    const body = await sharp({ create: { width, height: 30, channels: 3, background: 'green' } })
      .png()
      .toBuffer();
    kept[name] = await (await fetch(url, { method: 'POST', headers, body })).json();
  }
  const application = () => {
    const { captcha, fields } = kept.form;
    const answers = fields
      .filter((field) => field.required)
      .map(({ name, choices }) => [name, choices[0] ?? '0664 123456']);
    const own = { name: 'Berta Probe', email: 'berta@example.com', message: 'Ich helfe gern bei der Lese.' };
    return { ...own, ...Object.fromEntries(answers), token: captcha.token, captcha: answerTo(captcha.question) };
  };
  await walk(guest, [
    ['GET forms/jobs', _, 'form'],
    ['POST forms/jobs', application, 201],
    ['GET download/$picture'],
    [`GET download/$picture/${kept.picture.gridrefs[0]._id}`],
  ]);
  await walk(admin, [
    ...lifeOf('entry/', { title: { de: 'Weinfest' }, date: '2027-03-01' }, { hidden: true }),
    ['GET entry/', _, { files: some }],
    ['GET file/', _, listed],
    ['POST batch/file/', ['$picture'], { files: [{ name: 'picture.png' }] }],
    ['PUT file/', { _id: '$picture', description: 'Probe' }, { description: 'Probe' }],
    ['POST search/file/', { search: 'picture' }, { numItems: 1 }],
    ['POST crop/', { _id: '$picture', crop: { x: 0, y: 0, width: 20, height: 15 } }, { crop: { width: 0.5 } }],
    ['POST rotate/', { _id: '$picture' }, { rotation: 90 }],
    ['POST /api/v1/file/getDataFileBrowser', {}, { files: some, availableExt: some }],
    ['POST /api/v1/file/getDataGalleryBrowser', {}, { galleries: some }],
    ['DELETE file/', { _id: '$picture' }],
    ['POST batch/file/', { ids: ['$spare'], remove: true }, { removed: some }],
    ...lifeOf(
      'message/',
      { form: 'contact', name: 'Berta', email: 'berta@example.com', message: 'Ein Anruf' },
      { read: true },
    ),
    ['GET quota/main'],
    ['GET config/'],
    ['PUT config/', { shop: { info: { city: 'Krems' } } }, { shop: { info: { city: 'Krems' } } }],
    ['POST config_test_mailbox', { to: 'probe@example.com' }, { to: 'probe@example.com' }],
    ['GET analytics/', _, { days: some }],
    ['POST analytics/', {}],
    ['POST batch/analytics', { periods: [{}] }],
    ['GET /api/v1/shop/getPageDataPayoutsBrowser'],
  ]);
  await expect.poll(() => winery.smtp.received.flatMap(({ recipients }) => recipients)).toContain('probe@example.com');
});

test('the bug tracker', () =>
  walk(admin, [
    ['POST system_bugtracker/', { title: 'Der Drucker schweigt' }, 'bug'],
    ['GET system_bugtracker/?fuzzy=schweigt', _, { numItems: 1 }],
    ['POST /api/v1/system_bugtracker/getPageData', {}, { bugs: some }],
    ['GET /api/v1/system_bugtracker/milestones', _, { milestones: some }],
    ['PUT system_bugtracker/', { _id: '$bug', title: 'Er druckt' }, { updated: [{ title: 'Er druckt' }] }],
    ['DELETE system_bugtracker/', { _id: '$bug' }, { removed: some }],
  ]));

test('the shop', async () => {
  kept.gift = (await admin.get('shop_product/?limit=500')).items.find(
    ({ type, children }) => type === 'voucher' && !children[0],
  );
  await walk(admin, [
    ...lifeOf('shop_product/', { title: 'Sturm', price: 500 }, { available: 7 }),
    ...lifeOf('shop_productgroup/', { title: 'Jungwein' }, { order: 9 }),
    ...lifeOf('shop_color/', { title: 'Orange', color_id: '#ff8800' }, { title: 'Bernstein' }),
    ...lifeOf('shop_coupon/', { id: 'KURZ', type: 'percent', value: 5, appliesToAll: true }, { value: 7 }),
    ...lifeOf('shop_voucher/', { value: 1000 }, { note: 'Tombola' }),
    ...lifeOf('shop_voucher_template/', { title: 'Advent' }, { title: 'Winter' }),
    ['POST shop_product/', { title: 'Neuburger', price: 1200, available: 30 }, 'wine'],
    ['POST shop_coupon/', { id: 'PROBE', type: 'percent', value: 5, appliesToAll: true }],
    ['POST shop_voucher/', { value: 2500 }, 'voucher'],
  ]);
  const orderInfo = {
    email: 'berta@example.com',
    shippingAddress: BUYER,
    selectedPayment: 'advancepayment',
    accept_terms: true,
    accept_age: true,
  };
  const withoutStaffFields = { items: [expect.not.objectContaining({ special_offers: [] })] };
  await walk(guest, [
    ['GET shop/specials', _, listed],
    ['GET shop/getpagespecials', _, listed],
    ['GET shop_countries/', _, listed],
    ['POST shop/search', { q: 'Neuburger' }, { numItems: 1 }],
    ['POST batch/shop_product/', ['$wine'], withoutStaffFields],
    ['POST search/shop_product', { search: 'Neuburger' }, withoutStaffFields],
    ['POST batch/shop_product/', { ids: ['$wine'], remove: true }, 401],
    ['POST /api/v1/shop/getPageDataLandingPage', {}, { offers: some }],
    ['POST /api/v1/shop/getPageDataProduct', { _id: '$wine' }, { title: 'Neuburger' }],
    ['PUT shop/cart_favorites/', { items: ['$wine'] }],
    ['GET shop/cart_favorites/', _, listed],
    ['PUT shop/cart_pricerequest/', [{ item: '$wine', amount: 120 }]],
    ['GET shop/cart_pricerequest/', _, listed],
    ['POST shop/shop_pricerequest/', { address: BUYER, email: 'berta@example.com' }, 'request'],
    ['POST shop_coupon/validate', { code: 'probe' }, { value: 5 }],
    ['POST shop/voucher/verify', { code: kept.voucher.code }, { price: 2500 }],
    ['POST shop/voucher/preview', { item: '$gift' }],
    ['PUT shop/cart/', { items: [{ item: '$wine', amount: 6 }], orderInfo }],
    ['GET shop/cart/', _, 'cart', listed],
    ['POST shop_order/', () => ({ expected_total: kept.cart.totals.total }), 'order'],
    ['GET shop/webhook/pollSourceStatus', _, { paid: false }],
    ['POST batch/shop_order', ['$order'], { items: [] }],
  ]);
  const shippingAddress = { ...kept.order.shippingAddress, address: 'Marktgasse 9' };
  await walk(admin, [
    ['GET shop_order/', _, listed],
    ['GET shop_order/$order', _, 'order'],
    ['PUT shop_order/', () => ({ ...kept.order, shippingAddress }), { shippingAddress }],
    ['PUT shop_order/', { _id: '$order', state: 'paid', items: [] }, 409],
    ['PUT shop_order/', { _id: '$order', state: 'shipped', email: 'anders@example.com' }, 409],
    ['GET shop_order/$order', _, { email: orderInfo.email }],
    ['DELETE shop_order/', { _id: '$order' }, 409],
    ['POST shop/markPayed/', { _id: '$order' }, { state: 'paid' }],
    ['POST shop/markShipped/', { _id: '$order' }, { state: 'shipped' }],
    ['PUT shop_order/', { _id: '$order', state: 'cancelled' }, 409],
    ['GET shop_pricerequest/', _, listed],
    ['PUT shop_pricerequest/', { _id: '$request', note: 'Anrufen' }, { note: 'Anrufen' }],
    ['DELETE shop_pricerequest/', { _id: '$request' }],
    ['GET shop/balance/'],
    ['GET shop/payouts'],
    ['GET shop/affiliates', _, listed],
    ['GET shop/charges'],
    ['GET shop/transactions'],
    ['POST /api/v1/shop_calcdashboard', {}, { wines: some }],
    ['GET /api/v1/shop_order_dashboard', _, { latest: some }],
    ['POST /api/v1/shop/getPageDataCouponBrowser', { fuzzy: 'probe' }, { items: [{ id: 'PROBE' }] }],
    ['POST /api/v1/shop/getPageDataOrderBrowse', { limit: 1 }, { related: { shop_product: [{ title: 'Neuburger' }] } }],
    [
      'POST /api/v1/shop/getPageDataOrderEdit',
      { _id: '$order' },
      { item: { state: 'shipped' }, related: { invoice: some } },
    ],
    ['POST /api/v1/shop/getPageDataProductEdit', { _id: '$wine' }, { item: { available: 24 } }],
    ['POST /api/v1/shop/getPageDataProductBrowser', {}, listed, { related: { shop_productgroup: some } }],
    ['POST /api/v1/shop/getPageDataProductGroupsBrowser', {}, listed],
  ]);
  [kept.account] = (await admin.get('shop_account/')).items;
  await walk(admin, [['GET /api/v1/shop/getPageDataCustomerEdit?_id=$account', _, { related: { user: some } }]]);
});

test('the invoice area', async () => {
  const address = { ...BUYER, company: 'Gasthaus Zum Prüfstein', type: 'company' };
  const items = [{ title: 'Veltliner', amount: 12, price: 900, vat_rate: 13 }];
  const factor = { title: 'Eilzuschlag', type: 'percent', tiers: [{ from: 0, value: 10 }] };
  const v1 = '/api/v1/invoice';
  [kept.user] = (await admin.post('auth/getData', { role: 'user' })).items;
  await walk(admin, [['GET invoice/getUniqueCustomerId', _, 'next']]);
  await walk(admin, [
    [`POST ${v1}/masterdata/customer`, { address }, 'inn'],
    ['POST invoice/createFromUserData', { _id: '$user' }],
    [`GET ${v1}/masterdata/customer/$inn`, _, { number: kept.next.number }],
    ...lifeOf('invoice/', { type: 'offer', address, items }, { subject: 'Probe' }),
    ...lifeOf(`${v1}/invoice/`, { address, items }, { subject: 'Probe' }),
    ...lifeOf('invoice/item/', { title: 'Kiste' }, { price: 300 }),
    ...lifeOf(
      'system_templates/',
      { title: 'Gruß', use: 'invoice', subject: 'Danke', text: 'Danke!' },
      { title: 'Dank' },
    ),
    ...lifeOf(`${v1}/label/`, { title: 'Halsschleife' }, { price: 5 }),
    ...lifeOf(`${v1}/vendor/`, { address }, { note: 'Korken' }),
    ...lifeOf(`${v1}/masterdata/factor/`, factor, { title: 'Eile' }),
    ...lifeOf(`${v1}/masterdata/address/`, { customer: '$inn', city: 'Tulln' }, { city: 'Horn' }),
    ...lifeOf(`${v1}/masterdata/contact/`, { customer: '$inn', name: 'Koch' }, { name: 'Köchin' }),
    [`PUT ${v1}/masterdata/address/$inn`, { city: 'Stein' }, { city: 'Stein', company: address.company }],
    [`DELETE ${v1}/masterdata/address/$inn`, _, 409],
    ['POST invoice/', { type: 'order', customer: '$inn', address, items }, 'draft'],
    ['POST invoice/issue', { _id: '$draft' }, 'confirmation'],
    ['POST invoice/createInstallmentReceipt', { _id: '$confirmation', percent: 30 }, 'deposit'],
    ['POST batch/invoice', { ids: ['$deposit', '$confirmation'], remove: true }, 409],
    ['POST batch/invoice', ['$deposit', '$confirmation'], { items: [{ number: null }, { type: 'order' }] }],
    ['POST batch/invoice', { ids: ['$deposit'], remove: true }, { removed: some }],
    [`POST ${v1}/convert`, { _id: '$confirmation', to: 'invoice' }, 'draft'],
    ['POST invoice/issue', { _id: '$draft' }, 'bill', { totals: { net: 10_800 } }],
    ['PUT invoice/', { _id: '$bill', subject: 'Anders' }, 409],
    ['DELETE invoice/', { _id: '$bill' }, 409],
    ['POST batch/customer', { ids: ['$inn'], remove: true }, { removed: [], refused: [{ code: 'conflict' }] }],
    ['POST /api/v1/batch/invoice/masterdata/customer', ['$inn'], { items: [{ address: { city: 'Stein' } }] }],
    ['POST invoice/print', { _id: '$bill' }],
    ['GET invoice/$bill/einvoice'],
    ['POST invoice/sendMail', { _id: '$bill', to: 'wirt@example.com', subject: 'Rechnung', text: 'Anbei.' }],
    ['POST invoice/getData', { customer: '$inn', type: 'invoice', status: 'open' }, { numItems: 1 }],
    ['GET invoice/getDashboardData', _, { unpaid: { open: expect.toSatisfy((open) => open > 12_204) } }],
    [
      `POST ${v1}/calcDashboard`,
      { year: 2027 },
      { customers: expect.arrayContaining([expect.objectContaining({ name: address.company, net: 10_800 })]) },
    ],
    ['GET /api/v1/books/statement/$inn', _, { closing: 12_204 }],
    ['GET /api/pageData/invoice/customer/edit/?_id=$inn', _, { related: { invoice: [{}, {}] } }],
    [
      'GET /api/pageData/invoice/invoice/edit/?_id=$draft',
      _,
      { item: { status: 'open' }, related: { customer: some } },
    ],
    [`POST ${v1}/cancelOrRestore`, { _id: '$bill' }, { type: 'correction' }],
    ['GET invoice_notification/'],
    ['POST invoice_notification/', {}, 409],
    ['POST invoice/getCalendarData', {}, { resources: some }],
    ['POST invoice/getCalendarRange', {}, { plans: some }],
    ['POST invoice/ordersByResource', {}, listed],
    ['POST invoice/printProductionPlan', {}],
    [`POST ${v1}/search/address`, { search: 'prüfstein' }, { items: [{ city: 'Stein' }] }],
    [`POST ${v1}/search/customer`, { search: 'prüfstein' }, { numItems: 1 }],
    ...['contact', 'factor', 'item', 'label', 'vendor'].map((type) => [`POST ${v1}/search/${type}`, {}, listed]),
    ['POST invoice/', { type: 'template', subject: 'Vorlage', items }],
    ['GET /api/v1/pageData/invoice/masterdata/', _, { customer: listed, vendor: listed }],
  ]);
  for (const type of 'customer delivery factor invoice item label offer order template vendor vendor_order'.split(
    ' ',
  )) {
    await walk(admin, [[`GET /api/pageData/invoice/${type}/browse/?limit=2`, _, 'page', listed]]);
    const [{ _id }] = kept.page.items;
    await walk(admin, [[`GET /api/pageData/invoice/${type}/edit/?_id=${_id}`, _, { item: { _id } }]]);
  }
});

test('after a merge, an address belongs to the customer that remains', async () => {
  const addresses = '/api/v1/invoice/masterdata/address';
  const address = { company: 'Zur Doublette', address: 'Alte Gasse 1', zip: '3470' };
  const old = await admin.post('customer/', { address });
  const fresh = await admin.post('customer/', { address: { ...address, address: 'Neue Gasse 2' } });
  await admin.put(`customer/${fresh._id}`, { addresses: [{ ...address, uuid: old._id }] });
  await admin.put(`customer/${old._id}`, { merged_into: fresh._id, archived: true });
  await walk(admin, [
    [`GET ${addresses}?search=doublette`, _, { numItems: 2 }],
    [`PUT ${addresses}/${old._id}`, { zip: '3471' }, { customer: fresh._id, zip: '3471' }],
    [`DELETE ${addresses}/${old._id}`, _, { deleted: true }],
  ]);
});

test('a contact whose id two customers use is changed only where the call says', async () => {
  const fields = { address: { company: 'Zwilling' }, contacts: [{ uuid: 'first', name: 'Einkauf' }] };
  const [, second] = [await admin.post('customer/', fields), await admin.post('customer/', fields)];
  await walk(admin, [
    ['PUT /api/v1/invoice/masterdata/contact/first', { name: 'Küche' }, 409],
    ['PUT /api/v1/invoice/masterdata/contact/first', { name: 'Küche', customer: second._id }, { customer: second._id }],
  ]);
});

test('every other list and report of the demo is as the document says', async () => {
  const notAlone = /\{|logout|socket|openapi|poll|package|datev|masterdata|print|[pP]ageData/;
  const paths = Object.entries(contract.document.paths).filter(([path, { get }]) => get && !notAlone.test(path));
  expect(paths.length).toBeGreaterThan(registry.entities.length);
  await walk(
    admin,
    paths.map(([path]) => [`GET ${path}?limit=5`]),
  );
});
