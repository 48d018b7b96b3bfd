import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { documentFlag } from '@presshaus/shared/features/accounting/document-flag';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { user } from '@presshaus/shared/features/identity/user';
import { productionOrder } from '@presshaus/shared/features/production/production-order';
import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { editConflict } from '@presshaus/shared/offline/conflict';
import { quarantinedWork } from '@presshaus/shared/offline/quarantine';
import { removeRecord } from '@presshaus/sync/replica/outbox';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { openStore } from '../../platform/store/store';
import { orderSummariesOf } from '../production/order-summaries';
import { INVOICE, Office } from './testing/office';

let office, anna, bernd, id, backup;
beforeEach(async () => {
  office = await Office.open();
  [anna, bernd] = [(await office.staff('Anna')).device, (await office.staff('Bernd')).device];
  id = await office.sharedDraft(anna, bernd);
  await takeBackup();
});
afterEach(() => office.close());

async function dump(database) {
  const docs = new Map();
  for await (const doc of database.scan()) docs.set(doc._id, doc);
  return docs;
}

function withStoppedServer(work) {
  return office.server.restart(async (settings) => {
    const store = await openStore(settings);
    await work(store);
    await store.close();
  });
}

const takeBackup = () =>
  withStoppedServer(async (store) => (backup = [await dump(store.records), await dump(store.private)]));

const restore = () =>
  withStoppedServer(async (store) => {
    for (const [index, database] of [store.records, store.private].entries()) {
      const [then, now] = [backup[index], await dump(database)];
      const later = [...now.values()].filter(({ _id }) => !then.has(_id));
      await database.putMany(later.map(({ _id, _rev }) => ({ _id, _rev, _deleted: true })));
      await database.putMany([...then.values()].map((doc) => ({ ...doc, _rev: now.get(doc._id)?._rev })));
    }
  });

const editOn = async (device, fields) => {
  await device.edit(draft, id, () => fields);
  await device.sync();
};
const editOnServer = (fields) => office.editOnServer(id, fields);
const numbers = () => office.all(issuedDocument).map(({ number }) => number);
const kept = () => office.all(editConflict).map((conflict) => conflict.kept.value);

test('lost invoices of both kinds of series come back as they were, and counting goes on', async () => {
  await office.grantSeries(anna);
  await office.issue(anna);
  await office.run(issueDocument, id);
  await anna.sync();
  const hashes = office.all(issuedDocument).map(({ hash }) => hash);
  await restore();
  expect(numbers()).toEqual([]);
  await office.issue(anna);
  await office.sync(anna, bernd);

  expect(office.all(issuedDocument).map(({ hash }) => hash)).toEqual(expect.arrayContaining(hashes));
  await office.run(issueDocument, await office.sharedDraft(bernd));
  expect(numbers().sort()).toEqual(['RE-2026-0001', 'RE-2026-0002', 'RE-2026-G1-0001', 'RE-2026-G1-0002']);
  expect([...office.all(draft), ...office.all(documentFlag), ...kept()]).toEqual([]);
});

test.each(['cellar', 'office'])('a lost order’s summary comes back, with the %s returning first', async (first) => {
  const karl = (await office.staff('Karl', { profiles: ['cellar'] })).device;
  await takeBackup();
  const { admin } = office.server;
  const settled = () => orderSummariesOf(office.server.platform).settled();
  const order = await admin.post('invoice/', { ...INVOICE, type: 'order', subject: 'Hochzeit' });
  const times = { start: '2026-12-21T07:00:00Z', end: '2026-12-21T11:00:00Z' };
  await admin.post('production_plan/', { title: 'Füllen', ...times, order: order._id });
  await settled();
  await karl.sync();
  await admin.put(`invoice/${order._id}`, { subject: 'Taufe' });
  await settled();
  await anna.sync();
  await restore();
  expect(office.all(productionOrder)).toEqual([]);

  for (const device of first === 'cellar' ? [karl, anna, karl] : [anna, karl, anna]) {
    await device.sync();
    await settled();
  }
  await office.sync(anna, karl);
  const onCellar = karl.replica.view.rows(productionOrder).map(({ data }) => data);
  expect([office.all(productionOrder), onCellar]).toMatchObject([[{ subject: 'Taufe' }], [{ subject: 'Taufe' }]]);
  expect([office.all(productionPlan).length, kept()]).toEqual([1, []]);
});

test.each(['older', 'newer'])('lost edits and deletions come back, with the %s copy returned first', async (first) => {
  const other = await office.sharedDraft(anna);
  await editOn(anna, { note: 'older' });
  await bernd.sync();
  await removeRecord(anna.replica, draft, anna.row(draft, other));
  await editOn(anna, { note: 'newer' });
  await bernd.edit(draft, id, () => ({ reference: 'unsent' }));
  await restore();
  await (first === 'older' ? office.sync(bernd, anna) : office.sync(anna, bernd));

  for (const drafts of [
    office.all(draft),
    ...[anna, bernd].map((each) => each.replica.view.rows(draft).map(({ data }) => data)),
  ]) {
    expect(drafts).toMatchObject([{ note: 'newer', reference: 'unsent' }]);
  }
  expect(kept()).not.toContain('newer');
});

test('of changes made on both sides, each stands or is in the inbox', async () => {
  await editOn(anna, { note: 'lost', reference: 'lost too' });
  await restore();
  await editOnServer({ note: 'after the restore' });
  await anna.sync();
  expect(anna.row(draft, id).data).toMatchObject({ note: 'after the restore', reference: 'lost too' });
  expect(kept()).toEqual(['lost']);
});

test('a conflict over a value that came back names its author', async () => {
  await editOn(bernd, { note: 'of Bernd' });
  await anna.edit(draft, id, () => ({ note: 'of Anna' }));
  await restore();
  await office.sync(bernd, anna);
  expect(office.all(editConflict)).toMatchObject([{ standing: { mark: { name: 'Bernd' } } }]);
});

test('a draft that was edited after the restore is not lost to its returning invoice', async () => {
  await office.run(issueDocument, id);
  await anna.sync();
  await restore();
  await editOnServer({ note: 'after the restore' });
  await anna.sync();
  expect([...numbers(), ...office.all(draft)]).toEqual(['RE-2026-0001']);
  expect(kept()).toMatchObject([{ note: 'after the restore' }]);
});

test('an old copy of a draft that was issued since causes no conflict', async () => {
  await editOn(bernd, { note: 'on the invoice' });
  await office.run(issueDocument, id);
  await anna.sync();
  await restore();
  await office.sync(anna, bernd);
  expect([...numbers(), ...office.all(draft), ...kept()]).toEqual(['RE-2026-0001']);
});

test('if a lost number was given again, both invoices are kept and flagged', async () => {
  await office.run(issueDocument, id);
  await anna.sync();
  await restore();
  await office.run(issueDocument, (await office.server.admin.post('invoice/', INVOICE))._id);
  await anna.sync();
  expect(numbers()).toEqual(['RE-2026-0001', 'RE-2026-0001']);
  expect(office.all(documentFlag).map(({ reason }) => reason)).toEqual(['number_reused', 'number_reused']);
});

test('a record that the server never wrote goes to the quarantine', async () => {
  await editOn(anna, { note: 'lost' });
  await restore();
  const real = anna.replica.view.envelope(id);
  const promotion = { handle: 'anna@example.com', name: 'Anna', roles: ['admin'], profiles: [] };
  const records = [
    { ...real, data: { ...real.data, note: 'forged' } },
    { ...real, id: anna.replica.actor.id, type: user.type, channel: user.type, data: promotion },
  ];
  await anna.transport.giveBack({ device: anna.replica.state.device, records });
  expect([office.all(draft)[0].note, office.all(quarantinedWork).length]).toEqual(['', 2]);
  expect((await anna.sync()).actor.roles).toEqual(['member']);
});
