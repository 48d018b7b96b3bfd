import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { documentFlag, settleFlag } from '@presshaus/shared/features/accounting/document-flag';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { freeze } from '@presshaus/shared/features/accounting/issuing';
import { letterheadLogo } from '@presshaus/shared/features/accounting/letterhead-logo';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { newId } from '@presshaus/shared/kernel/ids';
import { extractText } from 'unpdf';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { BUYER } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';
import { placeOrder } from '../sales/place-order';
import { finishIssue, finishOpenIssues } from './finish-issue';
import { documentPdf } from './stored-pdf';
import { pngUrl } from './testing/png';

const WINE = { title: 'Riesling', amount: 6, price: 1000, vat_rate: 13 };

let server;
let now;
beforeEach(async () => {
  now = '2026-12-20T10:00:00.000Z';
  server = await TestServer.start({}, { clock: () => now });
});
afterEach(() => server.stop());

const newDraft = (fields = {}, client = server.admin) =>
  client.post('invoice/', { address: BUYER, items: [WINE], ...fields });
const issue = ({ _id }) => server.admin.post('invoice/issue', { _id });
const tryIssue = ({ _id }, client = server.admin) => client.send('POST', 'invoice/issue', { _id });
const print = ({ _id }) => server.admin.post('invoice/print', { _id });
const textOf = async (pdf) => (await extractText(pdf.slice(), { mergePages: true })).text;
const tryConvert = ({ id }, items, client = server.admin) =>
  client.send('POST', '/api/v1/invoice/convert', { _id: id, to: 'invoice', items });
const convert = async (order, items) => (await tryConvert(order, items)).body;

async function newOrder(actor) {
  const wine = await server.admin.post('shop_product/', { title: 'Veltliner', price: 1130, available: 100 });
  const orderInfo = { email: 'berta@example.com', shippingAddress: BUYER, selectedPayment: 'advancepayment' };
  return placeOrder(server.platform, { actor, items: [{ item: wine._id, amount: 10 }], orderInfo });
}

/** The commit point alone, as a crash right after it leaves things. */
async function commitOnly(draftRow) {
  const { id, data } = freeze(server.platform.records.model, draftRow, 'MAIN', now);
  await server.platform.records.step().create(issuedDocument, data, id);
  return id;
}

describe('numbers', () => {
  async function issueNumber(number) {
    await server.admin.put('config/', { accounting: { numbers: { invoice: { start: { year: 2026, number } } } } });
    return issue(await newDraft());
  }

  test('a draft has totals and no number, and is replaced by what it is issued as', async () => {
    const made = await newDraft();
    expect(made).toMatchObject({ number: null, totals: { net: 6000, total: 6780 } });
    const issued = await issue(made);
    expect(issued).toMatchObject({ number: 'RE-2026-0001', date: '2026-12-20', totals: made.totals });
    expect(await server.admin.get('invoice/')).toEqual({ items: [issued], numItems: 1 });
    expect([await issue(made), await issue(issued)]).toEqual([issued, issued]);
  });

  test('discarded and refused drafts leave no gap', async () => {
    await issueNumber(41);
    for (const { _id } of [await newDraft(), await newDraft()]) await server.admin.call('DELETE', `invoice/${_id}`);
    const refused = await tryIssue(await newDraft({ address: { ...BUYER, zip: '' } }));
    expect(refused).toMatchObject({ status: 400, body: { problems: [{ field: 'address.zip' }] } });
    expect((await issue(await newDraft())).number).toBe('RE-2026-0042');
  });

  test('a correction shares the invoices’ series, so the invoice after 57 and its correction is 59', async () => {
    const { _id } = await issueNumber(57);
    expect((await server.admin.post('/api/v1/invoice/cancelOrRestore', { _id })).number).toBe('RE-2026-0058');
    expect((await issue(await newDraft())).number).toBe('RE-2026-0059');
  });

  test('two people who issue at once after 99 get 100 and 101', async () => {
    await issueNumber(99);
    const clerks = [server.admin, await server.user('member', ['office'])];
    const drafts = await Promise.all(clerks.map((clerk) => newDraft({}, clerk)));
    const answers = await Promise.all(clerks.map((clerk, place) => tryIssue(drafts[place], clerk)));
    expect(answers.map(({ body }) => body.number).sort()).toEqual(['RE-2026-0100', 'RE-2026-0101']);
  });

  test('drafts issued at once, each twice, form one unbroken chain', async () => {
    const drafts = await Promise.all(Array.from({ length: 12 }, () => newDraft()));
    const pairs = await Promise.all(drafts.map((made) => Promise.all([issue(made), issue(made)])));
    for (const [first, second] of pairs) expect(second).toEqual(first);
    const chain = pairs.map(([first]) => first).sort((a, b) => a.count - b.count);
    expect(chain.map(({ count, previous }) => [count, previous])).toEqual(
      chain.map((_, index) => [index + 1, chain[index - 1]?.hash ?? null]),
    );
  });

  test('half past midnight on New Year in Vienna begins the new year, and the old one goes on', async () => {
    await issue(await newDraft());
    now = '2026-12-31T23:30:00.000Z';
    expect(await issue(await newDraft())).toMatchObject({ number: 'RE-2027-0001', date: '2027-01-01', count: 2 });
    for (const year of [2026, 2027]) {
      const report = await server.admin.get(`/api/v1/books/report?first=${year}-01-01&last=${year}-12-31`);
      expect(report.postings.map(({ number }) => number)).toEqual([`RE-${year}-0001`]);
    }
    expect((await issue(await newDraft({ date: '2026-12-31' }))).number).toBe('RE-2026-0002');
  });

  test('the count goes on after a restart, without reading earlier documents', async () => {
    const first = await issue(await newDraft());
    await print(first);
    await server.restart();
    const load = vi.spyOn(server.platform.records.journal, 'load');
    expect(await issue(await newDraft())).toMatchObject({ number: 'RE-2026-0002', previous: first.hash });
    expect(load.mock.calls.flat(2)).not.toContain(first._id);
  });

  test('a draft that names itself or the chain as its order is refused, and blocks nothing', async () => {
    const made = await newDraft();
    for (const parent of [made._id, 'MAIN:invoice']) {
      await server.admin.put(`invoice/${made._id}`, { parents: [parent] });
      expect(await tryIssue(made)).toMatchObject({ status: 400, body: { problems: [{ field: 'parents' }] } });
    }
    expect((await issue(await newDraft())).count).toBe(1);
  });
});

describe('after the commit point', () => {
  test('neither the invoice nor its draft can be changed, removed or brought back', async () => {
    const made = await newDraft();
    const issued = await issue(made);
    for (const { _id } of [made, issued]) {
      for (const method of ['PUT', 'DELETE']) {
        const { status, body } = await server.admin.send(method, `invoice/${_id}`, { note: 'x' });
        expect([status, body.message]).toEqual([409, expect.stringContaining('RE-2026-0001')]);
      }
    }
    await expect(server.platform.records.as(SERVER).put(draft, {}, made._id)).rejects.toThrow('issued as RE-2026-0001');
  });

  test('a restart removes the draft and makes the PDF', async () => {
    const made = await newDraft();
    const id = await commitOnly(await server.platform.records.get(draft, made._id));
    await server.restart();
    expect(server.platform.records.model.all(draft)).toEqual([]);
    await server.platform.jobs.drain();
    const { hash } = await server.platform.privateData.get(documentPdf, id);
    expect(new Uint8Array(await server.platform.files.get(hash))).toEqual(await print(made));
    expect((await issue(made))._id).toBe(id);
  });

  test('an invoice whose draft never reached the server is finished too, and then not looked at again', async () => {
    const id = await commitOnly({
      id: newId(),
      data: draft.schema.parse({ address: BUYER, items: [WINE] }),
      created: { at: now, by: 'device', name: '' },
    });
    await server.restart();
    await finishIssue(server.platform, id);
    await server.platform.jobs.drain();
    expect(await server.platform.privateData.get(documentPdf, id)).toBeDefined();

    const get = vi.spyOn(server.platform.privateData, 'get');
    await finishOpenIssues(server.platform);
    expect(get).not.toHaveBeenCalled();
  });

  test('a flag can be settled', async () => {
    const { records, commands } = server.platform;
    const { _id, number } = await issue(await newDraft());
    const flag = await records.step().create(documentFlag, { document: _id, number, reason: 'forked' });
    await commands.run(settleFlag, { actor: SERVER, subjectId: flag.id, input: {} });
    expect(records.model.get(documentFlag, flag.id).data.settled).toBe(true);
  });
});

describe('printing', () => {
  test('a draft prints as a draft', async () => {
    expect(await textOf(await print(await newDraft()))).toContain('Entwurf');
  });

  test('an issued document keeps the logo of its day, and prints although a logo is gone', async () => {
    const { id } = await server.platform.records.step().create(letterheadLogo, { image: pngUrl() });
    await server.admin.put('config/', { accounting: { pdf: { logo: id } } });
    const hasImage = async (document) => Buffer.from(await print(document)).includes('/Subtype /Image');
    const made = await newDraft();
    expect(await hasImage(made)).toBe(true);
    await server.platform.jobs.stop();
    const issued = await issue(made);
    await server.admin.put('config/', { accounting: { pdf: { logo: newId() } } });
    expect([await hasImage(issued), await hasImage(await issue(await newDraft()))]).toEqual([true, false]);
  });

  test('later settings do not alter the PDF, whether it is made late, kept, or made again', async () => {
    await server.platform.jobs.stop();
    const issued = await issue(await newDraft());
    await server.admin.put('config/', { shop: { info: { title: 'Neuer Name' } } });
    const pdf = await print(issued);
    expect(await textOf(pdf)).toMatch(/Weingut Testlage.*RE-2026-0001/s);
    expect(await textOf(pdf)).not.toContain('Neuer Name');

    now = '2026-12-24T10:00:00.000Z';
    expect(await print(issued)).toEqual(pdf);
    await server.restart(({ dataDir }) => rmSync(join(dataDir, 'files'), { recursive: true }));
    expect(await print(issued)).toEqual(pdf);
  });
});

describe('from a shop order', () => {
  test('the invoice has the totals of the order, after which nothing is open', async () => {
    const order = await newOrder();
    const { totals, reference } = await issue(await convert(order));
    expect([totals.total, totals.vat, reference]).toEqual([12_290, order.data.totals.vat, order.data.number]);
    expect((await tryConvert(order)).status).toBe(409);
  });

  test('a part leaves the rest open, and shipping is billed once', async () => {
    const order = await newOrder();
    const part = (amount) => [{ uuid: order.data.items[0].uuid, amount }];
    await issue(await convert(order, part(6)));
    expect([(await tryConvert(order, part(5))).status, (await tryConvert(order, part(-1))).status]).toEqual([409, 400]);
    expect(await convert(order)).toMatchObject({ items: [{ amount: 4 }], shipping: 0 });
  });

  test('of two drafts issued at once, one is refused and kept, even across years', async () => {
    const order = await newOrder();
    const drafts = [await convert(order), await convert(order)];
    await server.admin.put(`invoice/${drafts[0]._id}`, { date: '2025-12-31' });
    const answers = await Promise.all(drafts.map((made) => tryIssue(made)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(server.platform.records.model.all(draft)).toHaveLength(1);
  });
});

describe('permissions', () => {
  test('guests, the customer and cellar staff reach nothing', async () => {
    const [customer, cellar] = [await server.user('user'), await server.user('member', ['cellar'])];
    const order = await newOrder({ id: customer.id, name: '', roles: ['user'], profiles: [] });
    const { _id } = await issue(await newDraft());
    for (const [client, status] of [
      [server.guest(), 401],
      [customer, 403],
      [cellar, 403],
    ]) {
      const answers = await Promise.all([
        client.send('GET', 'invoice/'),
        client.send('GET', `invoice/${_id}`),
        client.send('PUT', `invoice/${_id}`, {}),
        client.send('POST', 'invoice/', {}),
        client.send('POST', 'invoice/print', { _id }),
        client.send('POST', '/api/v1/invoice/cancelOrRestore', { _id }),
        client.send('POST', 'invoice/createInstallmentReceipt', { _id: order.id, percent: 10 }),
        tryIssue({ _id }, client),
        tryConvert(order, undefined, client),
      ]);
      expect(answers.map((answer) => answer.status)).toEqual(answers.map(() => status));
    }
  });

  test('a member issues their own drafts, and the office anyone’s', async () => {
    const [member, office] = [await server.user('member'), await server.user('member', ['office'])];
    const foreign = await newDraft();
    expect((await tryIssue(foreign, member)).status).toBe(403);
    expect((await tryIssue(await newDraft({}, member), member)).status).toBe(200);
    expect((await tryIssue(foreign, office)).status).toBe(200);
  });

  test('an unknown id is a 404, and a missing one a 400', async () => {
    for (const path of [
      'invoice/issue',
      'invoice/print',
      '/api/v1/invoice/convert',
      '/api/v1/invoice/cancelOrRestore',
    ]) {
      expect((await server.admin.send('POST', path, { _id: newId(), to: 'invoice' })).status).toBe(404);
      expect((await server.admin.send('POST', path, { to: 'invoice' })).body.problems[0].field).toBe('_id');
    }
  });
});
