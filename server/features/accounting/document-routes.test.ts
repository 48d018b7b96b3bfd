import { changeDocumentState, documentEvent } from '@presshaus/shared/features/accounting/document-event';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { BUYER } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';

const WINE = { title: 'Riesling', amount: 10, price: 1000, vat_rate: 13 };
const CONVERT = '/api/v1/invoice/convert';
const CANCEL = '/api/v1/invoice/cancelOrRestore';

let server;
beforeEach(async () => void (server = await TestServer.start({}, { clock: () => '2026-12-20T10:00:00.000Z' })));
afterEach(() => server.stop());

const newDraft = (fields) => server.admin.post('invoice/', { address: BUYER, items: [WINE], ...fields });
const issue = ({ _id }) => server.admin.post('invoice/issue', { _id });
const issued = async (type) => issue(await newDraft({ type }));
const convert = ({ _id }, to, items) => server.admin.post(CONVERT, { _id, to, items });
const toggle = ({ _id }, action) => server.admin.post(CANCEL, { _id, action });
const statusOf = async (path, body, client = server.admin) => (await client.send('POST', path, body)).status;
const all = (entity) => server.platform.records.model.all(entity);

test('a draft starts with the settings’ terms and kind of prices, and is totalled by the regime', async () => {
  const accounting = { vat_type: 'inclusive', terms: { days: 30 } };
  await server.admin.put('config/', { accounting, shop: { vat: { regime: 'small_business' } } });
  expect(await newDraft()).toMatchObject({ ...accounting, totals: { total: 10_000, vat: [] } });
  expect(await newDraft({ terms: null, vat_type: 'exclusive' })).toMatchObject({ terms: null, vat_type: 'exclusive' });
});

describe('converting', () => {
  test('several deliveries make one invoice, less the deposit', async () => {
    const order = await issued('order');
    await issue(await server.admin.post('invoice/createInstallmentReceipt', { _id: order._id, percent: 30 }));
    const first = await issue(await convert(order, 'delivery', [{ uuid: order.items[0].uuid, amount: 4 }]));
    const second = await issue(await convert(order, 'delivery'));
    const invoice = await convert({ _id: [first._id, second.draft] }, 'invoice');
    expect(invoice).toMatchObject({ totals: { total: 7910 }, deductions: [{ number: 'RE-2026-0001' }] });
    await issue(invoice);
    expect((await server.admin.get(`invoice/${order._id}`)).status).toBe('complete');
  });

  test('a template gives copies, and no other draft converts', async () => {
    const template = await newDraft({ type: 'template' });
    expect(await convert(template, 'offer')).toMatchObject({ type: 'offer', parents: [], totals: { total: 11_300 } });
    expect(await statusOf(CONVERT, { _id: template._id, to: 'correction' })).toBe(409);
    expect(await statusOf(CONVERT, { _id: (await newDraft({ type: 'order' }))._id, to: 'invoice' })).toBe(409);
  });

  test('a deposit needs an order and a share of it', async () => {
    const [order, offer] = [await issued('order'), await issued('offer')];
    const deposit = ({ _id }, percent) => statusOf('invoice/createInstallmentReceipt', { _id, percent });
    expect(await Promise.all([0, 101, '30', 100].map((percent) => deposit(order, percent)))).toEqual([
      400, 400, 400, 201,
    ]);
    expect(await deposit(offer, 30)).toBe(409);
  });
});

describe('cancelling an invoice', () => {
  test('twice at once, or again by name, gives one correction', async () => {
    const invoice = await issued('invoice');
    const [first, second] = await Promise.all([toggle(invoice), toggle(invoice)]);
    expect(first).toMatchObject({ number: 'RE-2026-0002', totals: { total: -11_300 } });
    expect([second, await toggle(invoice, 'cancel')]).toEqual([first, first]);
    expect((await server.admin.get(`invoice/${invoice._id}`)).status).toBe('closed');
    expect(await statusOf(CANCEL, { _id: first._id })).toBe(409);
    expect(all(draft)).toEqual([]);
  });

  test('takes what partial corrections left', async () => {
    const invoice = await issued('invoice');
    await issue(await convert(invoice, 'correction', [{ uuid: invoice.items[0].uuid, amount: 4 }]));
    const rest = await toggle(invoice);
    expect([rest.totals.total, await toggle(invoice, 'cancel')]).toEqual([-6780, rest]);
  });

  test('leaves nothing behind if its one write fails', async () => {
    const invoice = await issued('invoice');
    vi.spyOn(server.platform.records.journal, 'commit').mockRejectedValueOnce(new Error('cut off'));
    expect(await statusOf(CANCEL, { _id: invoice._id })).toBe(500);
    await server.restart();
    expect([all(draft).length, all(issuedDocument).length]).toEqual([0, 1]);
    expect((await toggle(invoice)).number).toBe('RE-2026-0002');
  });

  test('is undone by one new draft', async () => {
    const invoice = await issued('invoice');
    await toggle(invoice);
    const [first, second] = await Promise.all([toggle(invoice), toggle(invoice)]);
    expect(second).toEqual(first);
    expect(first).toMatchObject({ number: null, totals: invoice.totals });
    await issue(first);
    expect(await statusOf(CANCEL, { _id: invoice._id })).toBe(409);
  });

  test('is for the office, not for every member', async () => {
    const { _id } = await issued('invoice');
    expect(await statusOf(CANCEL, { _id }, await server.user('member'))).toBe(403);
    expect(await statusOf(CANCEL, { _id }, await server.user('member', ['office']))).toBe(200);
  });
});

describe('the state of other documents', () => {
  test('goes to and fro, and a repeated command adds no event', async () => {
    const offer = await issued('offer');
    expect(await toggle(offer)).toMatchObject({ _id: offer._id, state: 'cancelled', status: 'closed' });
    await toggle(offer, 'cancel');
    expect(await toggle(offer)).toMatchObject({ state: 'active', status: 'open' });
    expect(all(documentEvent)).toHaveLength(2);
  });

  test('cannot be set on an invoice', async () => {
    const { _id } = await issued('invoice');
    for (const state of ['cancelled', 'closed', 'active']) {
      const request = { actor: SERVER, subjectId: _id, input: { state } };
      await expect(server.platform.commands.run(changeDocumentState, request)).rejects.toThrow('by a correction');
    }
  });

  test('is not cancelled while its delivery is issued at the same moment', async () => {
    const order = await issued('order');
    const { _id } = await convert(order, 'delivery');
    const statuses = await Promise.all([statusOf('invoice/issue', { _id }), statusOf(CANCEL, { _id: order._id })]);
    expect(statuses.sort()).toEqual([200, 409]);
  });
});
