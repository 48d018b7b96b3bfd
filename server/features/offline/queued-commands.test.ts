import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { commandRun } from '@presshaus/shared/offline/command-run';
import { device, renameDevice } from '@presshaus/shared/offline/device';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import { sendCommand, waitingCommands } from '@presshaus/sync/replica/outbox';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { INVOICE, Office } from './testing/office';

let office, anna, line, id;
beforeEach(async () => {
  office = await Office.open();
  ({ device: anna, line } = await office.staff('Anna'));
  id = await anna.create(draft, INVOICE);
  await sendCommand(anna.replica, issueDocument, anna.row(draft, id), {});
});
afterEach(() => office.close());

const outcomes = () => office.all(commandRun).map(({ outcome }) => outcome);
const expectIssuedOnce = () => {
  expect(office.all(issuedDocument)).toMatchObject([{ number: 'RE-2026-0001', total: 6780 }]);
  expect([...outcomes(), ...anna.replica.outbox]).toEqual(['done']);
};

test('a command waits behind its edit, runs once however often it is sent, and shows its outcome', async () => {
  expect(waitingCommands(anna.replica, id)).toEqual([issueDocument.name]);
  line.state = 'losing answers';
  for (let attempt = 0; attempt < 2; attempt++) await expect(anna.sync()).rejects.toThrow();
  line.state = 'up';
  await anna.sync();
  expectIssuedOnce();
  expect(anna.replica.view.where(commandRun, 'subject', id)).toMatchObject([{ data: { outcome: 'done' } }]);
});

const writes = [
  ['command:', 0],
  ['issued:', 0],
  ['command:', 1],
  ['receipt:', 1],
];
const faults = writes.flatMap((write) =>
  [false, true].flatMap((lands) => [false, true].map((restart) => [...write, lands, restart])),
);

test.each(faults)('the store dies at %s %i (lands: %s, restart: %s)', async (prefix, skip, lands, restart) => {
  await office.syncUntil(anna, prefix, { skip, lands });
  if (restart) await office.server.restart();
  await anna.sync();
  expectIssuedOnce();
});

test('it is rejected if the record has changed', async () => {
  await office.syncUntil(anna, 'command:');
  const bernd = (await office.staff('Bernd')).device;
  await bernd.edit(draft, id, () => ({ shipping: 990 }));
  await office.sync(bernd, anna);
  expect(anna.replica.outbox).toMatchObject([
    { refusal: { outcome: 'rejected', reason: errorLabels.changedMeanwhile } },
  ]);
  expect([...outcomes(), ...office.all(issuedDocument)]).toEqual(['rejected']);
});

test('one that ran is done, even if its user has lost the right before the repeat', async () => {
  await office.syncUntil(anna, 'command:', { skip: 1 });
  await office.setProfiles(anna, ['cellar']);
  await anna.sync();
  expectIssuedOnce();
});

test('one that is not repeatable ends as uncertain, and does not run again', async () => {
  let runs = 0;
  office.server.platform.commands.handle(issueDocument, { run: async () => runs++ });
  await office.syncUntil(anna, 'command:', { skip: 1 });
  await anna.sync();
  expect([runs, ...outcomes(), anna.replica.outbox[0].refusal.outcome]).toEqual([1, 'uncertain', 'uncertain']);
});

test('one that breaks is failed, and blocks nothing', async () => {
  office.server.platform.commands.handle(issueDocument, { run: () => Promise.reject(new Error('A bug')) });
  await anna.edit(draft, id, () => ({ note: 'behind it' }));
  await anna.sync();
  expect([...outcomes(), office.all(draft)[0].note]).toEqual(['failed', 'behind it']);
});

test.each([
  ['a crash', 'Chef', 'done'],
  ['an outage', 'Third name', 'uncertain'],
])('a renaming that %s interrupted does not run again over a later one', async (fault, name, outcome) => {
  const chef = (await office.staff('Chef', { role: 'admin' })).device;
  const deviceId = chef.replica.state.device.id;
  await sendCommand(chef.replica, renameDevice, chef.row(device, deviceId), { name: 'Tablet' });
  await office.syncUntil(chef, 'command:', { skip: 1 });
  if (fault === 'a crash') await office.server.restart();
  await office.run(renameDevice, deviceId, { name });
  await chef.sync();
  expect([chef.row(device, deviceId).data.name, ...outcomes()]).toEqual([name, outcome]);
});

test.each([
  [{}, []],
  [{ shipping: 990 }, ['rejected']],
])('if someone else issued the draft after changing %j, the refusals are %j', async (changes, expected) => {
  const shared = await anna.create(draft, INVOICE);
  await anna.sync();
  await sendCommand(anna.replica, issueDocument, anna.row(draft, shared), {});
  await office.server.admin.put(`invoice/${shared}`, changes);
  await office.server.admin.post('invoice/issue', { _id: shared });
  await anna.sync();
  expect(anna.replica.outbox.map(({ refusal }) => refusal.outcome)).toEqual(expected);
  expect(office.all(issuedDocument)).toHaveLength(2);
});
