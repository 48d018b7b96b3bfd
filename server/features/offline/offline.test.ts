import { draft } from '@presshaus/shared/features/accounting/draft';
import { newId } from '@presshaus/shared/kernel/ids';
import { registry } from '@presshaus/shared/registry';
import { MAX_OPERATIONS, MAX_RECORDS } from '@presshaus/sync/protocol/limits';
import { formatOf, SYNC_PATH } from '@presshaus/sync/protocol/messages';
import { resource } from '@presshaus/shared/features/production/resource';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Office } from './testing/office';

let office, device, client, id;
beforeAll(async () => {
  office = await Office.open();
  ({ device, client } = await office.staff('Anna'));
  id = await office.sharedDraft(device);
});
afterAll(() => office.close());

const post = (route, body, sender = client) => sender.send('POST', `${SYNC_PATH}/${route}`, body);
const operation = (fields = {}) => {
  const { data } = device.row(draft, id);
  const common = { id: newId(), counter: 1, at: office.clock(), type: draft.type, record: id, v: 1 };
  return { ...common, kind: 'save', base: data, value: { ...data, note: 'x' }, ...fields };
};
const exchange = (fields = {}) => {
  const { device: identity, horizon, cursors } = device.replica.state;
  const { user } = cursors;
  return {
    format: formatOf(registry),
    device: identity,
    horizon,
    cursors: { user },
    operations: [],
    backlog: 0,
    ...fields,
  };
};

test('a malformed request gets a 400', async () => {
  const deep = JSON.parse(`${'{"a":'.repeat(50)}1${'}'.repeat(50)}`);
  const operations = [
    { id: 'x' },
    { kind: 'other' },
    { at: 'today' },
    { record: '_design/x' },
    { v: 0 },
    { value: [] },
    { base: deep },
  ];
  const changes = [
    ...[{ format: 1 }, { device: {} }, { horizon: 3 }, { cursors: { user: { low: -1, high: 0 } } }, { backlog: 0.5 }],
    { operations: Array.from({ length: MAX_OPERATIONS + 1 }, () => operation()) },
    ...operations.map((fields) => ({ operations: [operation(fields)] })),
  ];
  expect((await post('exchange', exchange())).status).toBe(200);
  for (const fields of changes) expect((await post('exchange', exchange(fields))).status).toBe(400);
  for (const route of ['exchange', 'return', 'lock']) {
    for (const body of [undefined, '{', 'null', [], {}]) expect((await post(route, body)).status).toBe(400);
  }
});

test('no odd value anywhere in a request causes a 500, or makes an operation fail', async () => {
  const odd = [null, -1, 2 ** 53 - 1, '', '__proto__', 'a\ud83c', [], { constructor: { uuid: 1 } }];
  const spoiled = (value, depth) =>
    Object.keys(value).flatMap((key) => {
      const isLeaf = depth === 0 || typeof value[key] !== 'object' || value[key] === null;
      return [...odd, ...(isLeaf ? [] : spoiled(value[key], depth - 1))].map((bad) => ({ ...value, [key]: bad }));
    });
  const kinds = [
    {},
    { kind: 'command', name: 'document.issue', input: {}, base: {} },
    { kind: 'handover', type: 'issued_document' },
  ];
  const fresh = (op) => (typeof op.id === 'string' && op.id.length > 30 ? { ...op, id: newId() } : op);
  const lost = { ...device.replica.view.envelope(id), epoch: 'lost' };
  const requests = [
    ...spoiled(exchange(), 1).map((body) => ['exchange', body]),
    ...kinds
      .flatMap((kind) => spoiled(operation(kind), 0))
      .map((op) => ['exchange', exchange({ operations: [fresh(op)] })]),
    ...spoiled(lost, 0).map((record) => ['return', { device: device.replica.state.device, records: [record] }]),
    ...spoiled({ type: draft.type, record: id, tab: newId(), action: 'hold' }, 0).map((body) => ['lock', body]),
  ];
  for (const [route, body] of requests) {
    const answer = await post(route, body);
    expect(answer.status, JSON.stringify(body)).toBeLessThan(500);
    expect(
      Object.values(answer.body.results ?? {}).map(({ outcome }) => outcome),
      JSON.stringify(body),
    ).not.toContain('failed');
  }
});

test('guests and customers get neither records nor the stream', async () => {
  const customer = await office.server.user('user');
  const identity = { ...device.replica.state.device, id: newId(), user: customer.id };
  for (const [sender, status] of [
    [office.server.guest(), 401],
    [customer, 403],
  ]) {
    expect((await post('exchange', exchange({ device: identity }), sender)).status).toBe(status);
    expect((await sender.send('GET', `${SYNC_PATH}/stream`)).status).toBe(status);
  }
});

test('a first sync comes in pages with drafts first, and a later pull reads only what changed', async () => {
  const { records } = office.server.platform;
  await Promise.all(
    Array.from({ length: MAX_RECORDS + 200 }, () => records.step().create(resource, { title: 'Tank' })),
  );
  await device.replica.forgetRecords();
  expect((await device.exchange.round()).again).toBe(true);
  expect([device.replica.view.rows(draft).length > 0, device.replica.isComplete(resource)]).toEqual([true, false]);
  await device.sync();
  expect(device.replica.view.rows(resource)).toHaveLength(MAX_RECORDS + 200);

  const changed = await records.step().create(resource, { title: 'Presse' });
  const load = vi.spyOn(records.journal, 'load');
  await device.sync();
  expect(load.mock.calls).toEqual([[[changed.id]]]);
});
