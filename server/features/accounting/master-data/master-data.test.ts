import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { numberOf } from '@presshaus/shared/features/accounting/master-data/running-number';
import { removeRecord } from '@presshaus/sync/replica/outbox';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { staffDevice } from '../../../testing/devices';
import { TestServer } from '../../../testing/test-server';

const server = await TestServer.start();
const { admin } = server;
afterAll(() => server.stop());

async function newDevice(name) {
  const { device } = await staffDevice(server, name);
  onTestFinished(() => device.replica.close());
  return device;
}

test('customers added on two offline devices get different numbers, which outlast deletion and restart', async () => {
  const devices = [await newDevice('Anna'), await newDevice('Bert')];
  const ids = [];
  for (const device of [...devices, ...devices])
    ids.push(await device.create(customer, { address: { company: `Firma ${ids.length}` } }));
  await Promise.all(devices.map((device) => device.sync()));
  await admin.call('DELETE', `customer/${ids[3]}`);
  await server.restart();
  ids.push((await admin.post('customer/', { address: { last_name: 'Später' } }))._id);
  await server.restart();
  await devices[0].sync();
  expect(ids.map((id) => numberOf(devices[0].replica.model, id)).sort()).toEqual([
    'K10001',
    'K10002',
    'K10003',
    'K10004',
    'K10005',
  ]);
});

test('whatever is in use cannot be deleted, and can once nothing refers to it', async () => {
  const made = async (path, body) => [path, (await admin.post(`${path}/`, body))._id];
  const factor = await made('factor', { title: 'Express' });
  const label = await made('label', { title: 'Rückenetikett', factors: [factor[1]] });
  const buyer = await made('customer', { address: { company: 'Rebe' } });
  const vendor = await made('vendor', { address: { company: 'Glashütte' } });
  const order = await made('vendor_order', { vendor: vendor[1] });
  const draft = await made('invoice', { customer: buyer[1], items: [{ article: label[1], vat_rate: 20 }] });
  const statuses = async (list) => {
    const answers = [];
    for (const [path, id] of list) answers.push((await admin.send('DELETE', `${path}/${id}`)).status);
    return answers;
  };
  expect(await statuses([factor, label, buyer, vendor])).toEqual([409, 409, 409, 409]);
  expect(await statuses([draft, order, label, factor, buyer, vendor])).toEqual([200, 200, 200, 200, 200, 200]);
});

test('a customer deleted offline while the office invoices them stays, and the device is told', async () => {
  const { _id } = await admin.post('customer/', { address: { company: 'Heuriger' } });
  const device = await newDevice('Cilli');
  await removeRecord(device.replica, customer, device.row(customer, _id));
  await admin.post('invoice/', { customer: _id });
  await device.sync();
  expect(device.replica.outbox[0].refusal.reason.en).toContain('can only be archived');
  expect(device.row(customer, _id).data.address.company).toBe('Heuriger');
});

test('a shop user becomes one customer, however often it is asked, and only by an admin', async () => {
  const account = await server.user('user', [], 'Erika Maria Muster');
  const [first, second] = [
    await admin.post('invoice/createFromUserData', { _id: account.id }),
    await admin.post('invoice/createFromUserData', { _id: account.id }),
  ];
  expect(first).toMatchObject({
    _id: second._id,
    email: account.handle,
    number: expect.stringMatching(/^K\d+$/),
    address: { first_name: 'Erika Maria', last_name: 'Muster' },
  });
  expect((await account.send('POST', 'invoice/createFromUserData', { _id: account.id })).status).toBe(403);
});

test('a vendor order’s status follows its receipts', async () => {
  const { _id, items } = await admin.post('vendor_order/', {
    ordered: '2027-01-04',
    items: [{ title: 'Flaschen', amount: 1000 }],
  });
  const statuses = [(await admin.get(`vendor_order/${_id}`)).status];
  for (const amount of [400, 600, -1]) {
    await admin.post('goods_receipt/', { order: _id, items: [{ uuid: items[0].uuid, amount }] });
    statuses.push((await admin.get(`vendor_order/${_id}`)).status);
  }
  expect(statuses).toEqual(['open', 'partial', 'complete', 'partial']);
});
