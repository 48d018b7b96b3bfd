import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { chainFaults } from '@presshaus/shared/features/accounting/chain-check';
import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { documentFlag } from '@presshaus/shared/features/accounting/document-flag';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { numberOf } from '@presshaus/shared/features/accounting/master-data/running-number';
import { confirmedGaps } from '@presshaus/shared/features/backup/restore';
import { mail } from '@presshaus/shared/features/messages/mail';
import { sending } from '@presshaus/shared/features/newsletter/sending';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { voucher } from '@presshaus/shared/features/sales/voucher';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { newId } from '@presshaus/shared/kernel/ids';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { staffDevice } from '../../../testing/devices';
import { ADMIN, BUYER } from '../../../testing/fixtures';
import { MailServer } from '../../../testing/mail-server';
import { TestServer } from '../../../testing/test-server';
import { isLoggedIn } from '../../identity/testing/winery';
import { INVOICE } from '../../offline/testing/office';
import { orderDocumentsOf } from '../../sales/orders/order-documents';
import { orderMessagesOf } from '../../sales/orders/order-messages';
import { backupsOf } from '../backups';
import { buy, restoreFile } from '../testing/restoring';

let server, smtp, anna, now, archive;
const clock = () => (now = new Date(Date.parse(now) + 1).toISOString());
const model = () => server.platform.records.model;
const all = (entity) =>
  model()
    .all(entity)
    .map(({ data }) => data);
const numbers = () =>
  all(issuedDocument)
    .map(({ number }) => number)
    .sort();

beforeEach(async () => {
  now = '2026-12-20T10:00:00.000Z';
  smtp = await MailServer.start();
  server = await TestServer.start({ smtpUrl: new URL(smtp.url) }, { clock });
  anna = await staffDevice(server, 'Anna', { clock });
});
afterEach(async () => {
  await anna.device.replica.close();
  await server.stop();
  await smtp.stop();
});

const backUp = async () => (archive = (await backupsOf(server.platform).make(SERVER)).path);

/** With `diskLost`, the data that is replaced can say nothing. */
async function restore({ diskLost = true } = {}) {
  await server.restart(async (settings) => {
    if (diskLost) {
      for (const name of ['records', 'records-private'])
        rmSync(join(settings.dataDir, name), { recursive: true, force: true });
      if (settings.couchUrl) settings.couchUrl.pathname += '-new';
    }
    await restoreFile(settings, archive, { clock });
  });
  expect(await isLoggedIn(server.admin)).toBe(false);
  await server.admin.post('auth/login', ADMIN);
}

async function annaReports() {
  await anna.client.post('auth/login', { ...ADMIN, handle: anna.client.handle });
  await anna.device.sync();
}

async function issue() {
  const { _id } = await server.admin.post('invoice/', INVOICE);
  await server.platform.commands.run(issueDocument, { actor: SERVER, subjectId: _id, input: {} });
}

const counts = async () => (await server.admin.get('last_numbers')).items;

async function confirm(own = {}) {
  const serials = { ...Object.fromEntries((await counts()).map(({ key, serial }) => [key, serial])), ...own };
  return server.admin.post('last_numbers', { serials });
}

async function faults() {
  const rows = await server.platform.records.find(issuedDocument, 'chain', 'MAIN:invoice');
  return chainFaults(
    rows.map(({ data }) => data),
    confirmedGaps(model()),
  );
}

async function settled() {
  await orderDocumentsOf(server.platform).settled();
  await orderMessagesOf(server.platform).settled();
  await server.platform.jobs.drain();
}

test('issuing waits for the confirmation, and goes on after what the devices have returned', async () => {
  await issue();
  await backUp();
  await issue();
  await anna.device.sync();
  await restore();
  await expect(issue()).rejects.toThrow(/once an admin has confirmed the last numbers/);
  expect((await counts())[0]).toMatchObject({ key: 'MAIN:invoice:2026', number: 'RE-2026-0001' });

  await annaReports();
  await server.restart();
  await expect(confirm({ 'MAIN:invoice:2026': 1 })).rejects.toThrow(/RE-2026-0002 has been given already/);
  await expect(confirm({ 'MAIN:invoice:2026': 20_260_002 })).rejects.toThrow(/only the running number/);
  await expect(server.admin.post('last_numbers', { serials: {} })).rejects.toThrow(/400/);
  expect(await confirm()).toEqual({ gaps: [] });
  await expect(confirm()).rejects.toThrow(/confirmed already/);
  await issue();
  expect(numbers()).toEqual(['RE-2026-0001', 'RE-2026-0002', 'RE-2026-0003']);
  expect(await faults()).toEqual([]);
});

test('higher numbers leave confirmed gaps, also over New Year, which a late device still fills', async () => {
  await issue();
  await backUp();
  await issue();
  await issue();
  await anna.device.sync();
  now = '2027-01-05T10:00:00.000Z';
  await restore();
  await confirm({ 'MAIN:invoice:2026': 3, 'MAIN:invoice:2027': 2 });
  await issue();
  expect(numbers()).toEqual(['RE-2026-0001', 'RE-2027-0003']);
  const gap = (number) => ({ kind: 'confirmed_gap', number });
  expect(await faults()).toEqual([gap('RE-2026-0003'), gap('RE-2027-0002')]);

  await annaReports();
  await issue();
  expect(numbers()).toEqual(['RE-2026-0001', 'RE-2026-0002', 'RE-2026-0003', 'RE-2027-0003', 'RE-2027-0004']);
  expect(await faults()).toEqual([gap('RE-2027-0002')]);
  expect(all(documentFlag)).toEqual([]);
});

test('a backup made in January asks for the old year too, into which invoices may still be dated', async () => {
  await issue();
  now = '2027-01-02T10:00:00.000Z';
  await backUp();
  await restore();
  await confirm({ 'MAIN:invoice:2026': 2 });
  await server.admin.post('invoice/issue', await server.admin.post('invoice/', { ...INVOICE, date: '2026-12-31' }));
  expect(numbers()).toEqual(['RE-2026-0001', 'RE-2026-0003']);
});

test('a number that only the replaced data knows is not given again', async () => {
  await backUp();
  await issue();
  await restore({ diskLost: false });
  expect((await counts())[0]).toMatchObject({ number: 'RE-2026-0001', missing: 1 });
  await expect(confirm({ 'MAIN:invoice:2026': 0 })).rejects.toThrow(/has been given already/);
  await confirm();
  await issue();
  expect(numbers()).toEqual(['RE-2026-0002']);
  expect(await faults()).toEqual([{ kind: 'confirmed_gap', number: 'RE-2026-0001' }]);
});

test('the shop sells on with new numbers, its invoices follow, and nothing is sent a second time', async () => {
  const { admin } = server;
  await admin.put('order_settings/order_settings', { invoice_at: 'ordered' });
  const wine = (await admin.post('shop_product/', { title: 'Riesling', price: 1000, available: 99 }))._id;
  const addCustomer = async () => (await admin.post('customer/', { address: BUYER }))._id;
  smtp.mood = 'busy';
  await buy(server.guest(), wine);
  await settled();
  const newsletter = { template: newId(), subject: 'Lese', audience: {}, start_at: addMinutes(now, 30) };
  const { id: letter } = await server.platform.records.step().create(sending, newsletter);
  await backUp();

  smtp.mood = 'taking';
  const returned = await buy(server.guest(), wine);
  const customer = await addCustomer();
  await settled();
  await anna.device.sync();
  const [lost, customerNumber] = [await buy(server.guest(), wine), numberOf(model(), customer)];
  await settled();
  now = addMinutes(now, 45);
  await restore();
  smtp.received.length = 0;

  await annaReports();
  const fresh = await buy(server.guest(), wine);
  const newcomer = await addCustomer();
  await settled();
  expect([returned.number, lost.number, fresh.number]).toEqual(['B-1002', 'B-1003', 'B-1507']);
  expect(numberOf(model(), customer)).toBe(customerNumber);
  await expect.poll(() => numberOf(model(), newcomer)).toBe('K10507');
  expect(numbers()).toEqual(['RE-2026-0001', 'RE-2026-0002']);
  expect(model().get(shopOrder, fresh._id).data.flagged).toBe(false);

  await confirm({ 'MAIN:invoice:2026': 3 });
  await settled();
  expect(numbers().at(-1)).toBe('RE-2026-0004');
  await expect
    .poll(() => smtp.received.map(({ subject }) => /B-\d+|RE-[\d-]+/.exec(subject)?.[0]).sort())
    .toEqual(['B-1507', 'RE-2026-0004']);
  expect(all(mail).filter(({ state }) => state === 'uncertain')).toHaveLength(2);
  expect(model().get(sending, letter).data.state).toBe('paused');

  const held = model().find(mail, 'state', 'uncertain')[0].id;
  await server.platform.commands.run(server.platform.registry.command('mail.retry'), {
    actor: SERVER,
    subjectId: held,
    input: {},
  });
  await expect.poll(() => model().get(mail, held).data.state).toBe('sent');
});

test('a voucher that the server made anew gives way to the one that the buyer holds', async () => {
  await backUp();
  const make = () => server.platform.records.step().create(voucher, { value: 5000 }, 'voucher:of-an-order');
  const { code } = (await make()).data;
  await anna.device.sync();
  await restore();
  await make();
  await annaReports();
  expect(all(voucher).map((each) => each.code)).toEqual([code]);
});
