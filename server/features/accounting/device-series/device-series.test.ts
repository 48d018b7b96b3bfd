import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import { documentFlag } from '@presshaus/shared/features/accounting/document-flag';
import { draft } from '@presshaus/shared/features/accounting/draft';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { numberSeries } from '@presshaus/shared/features/accounting/number-series';
import { editConflict } from '@presshaus/shared/offline/conflict';
import { revokeDevice } from '@presshaus/shared/offline/device';
import { quarantinedWork } from '@presshaus/shared/offline/quarantine';
import { ownSeries } from '@presshaus/sync/replica/device-issuing';
import { exportUnsent, importUnsent } from '@presshaus/sync/replica/unsent-file';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Office } from '../../offline/testing/office';

let office, anna, line, id;
beforeEach(async () => {
  office = await Office.open();
  ({ device: anna, line } = await office.staff('Anna'));
  await office.grantSeries(anna);
  id = await office.sharedDraft(anna);
});
afterEach(() => office.close());

const numbers = () => office.all(issuedDocument).map(({ number }) => number);
const flags = () => office.all(documentFlag).map(({ number, reason }) => `${number} ${reason}`);
const editOnServer = (note) => office.editOnServer(id, { note });
const keptNotes = () => office.all(editConflict).map(({ kept }) => kept.value.note);

test.each([
  ['issued:', false],
  ['issued:', true],
  ['receipt:', false],
])('a sync that breaks off at %s (lands: %s) leaves one invoice of 67.80', async (prefix, lands) => {
  await office.issue(anna, id);
  await office.syncUntil(anna, prefix, { lands });
  await office.server.restart();
  line.state = 'losing answers';
  await expect(anna.sync()).rejects.toThrow();
  line.state = 'up';
  await anna.sync();
  expect(office.all(issuedDocument)).toMatchObject([{ number: 'RE-2026-G1-0001', total: 6780 }]);
  expect([...flags(), ...office.all(draft), ...keptNotes(), ...anna.replica.outbox]).toEqual([]);
});

test('two tabs never take the same number, nor issue one draft twice', async () => {
  const tab = office.own(await anna.openTab());
  const attempts = await Promise.allSettled([office.issue(anna, id), office.issue(tab, id)]);
  expect(attempts.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await Promise.all([anna, tab, anna, tab].map((device) => office.issue(device)));
  await anna.sync();
  await office.issue(tab);
  await tab.sync();
  expect([...numbers(), ...flags()]).toEqual([1, 2, 3, 4, 5, 6].map((count) => `RE-2026-G1-000${count}`));
});

test('a wiped device cannot count on in its old series, and is given a new one', async () => {
  await office.issue(anna);
  expect(await anna.replica.wipe()).toBe(false);
  await anna.sync();
  expect(await anna.replica.wipe()).toBe(true);
  await anna.sync();
  await expect(office.issue(anna, id)).rejects.toMatchObject({ code: 'C100' });
  await office.grantSeries(anna);
  await office.issue(anna, id);
  await anna.sync();
  expect([...numbers(), ...flags()]).toEqual(['RE-2026-G1-0001', 'RE-2026-G2-0001']);
});

test('if a clone forks the series, both invoices are kept and flagged, and the series is closed', async () => {
  const clone = office.own(await anna.clone());
  for (const device of [anna, clone]) await office.issue(device);
  await office.sync(anna, clone);
  expect(numbers()).toEqual(['RE-2026-G1-0001', 'RE-2026-G1-0001']);
  expect(flags()).toEqual(['RE-2026-G1-0001 forked', 'RE-2026-G1-0001 forked']);
  expect(office.all(numberSeries)).toMatchObject([{ closed: true }]);
  expect([anna, clone].map(({ replica }) => ownSeries(replica))).toEqual([undefined, undefined]);
});

test('an invoice of someone who has lost the permission is kept and flagged', async () => {
  await office.issue(anna, id);
  await office.setProfiles(anna, ['cellar']);
  await anna.sync();
  expect([...numbers(), ...flags(), ...anna.replica.outbox]).toEqual([
    'RE-2026-G1-0001',
    'RE-2026-G1-0001 no_permission',
  ]);
});

test('a draft that was issued twice has both invoices kept and flagged', async () => {
  await office.issue(anna, id);
  await office.run(issueDocument, id);
  await anna.sync();
  expect(flags().sort()).toEqual(['RE-2026-0001 issued_twice', 'RE-2026-G1-0001 issued_twice']);
});

test('an invoice that the wrong person imports is held for the admin, and its own device can still send it', async () => {
  const invoice = anna.row(issuedDocument, await office.issue(anna, id)).data;
  const eva = (await office.staff('Eva', { profiles: ['cellar'] })).device;
  await importUnsent(eva.replica, exportUnsent(anna.replica));
  await eva.sync();
  expect(office.all(quarantinedWork)).toMatchObject([{ operation: { value: invoice } }]);
  await anna.sync();
  expect([...numbers(), ...anna.replica.outbox]).toEqual([contentOf(invoice).number]);
});

describe("someone else's change to the draft, which the invoice lacks,", () => {
  beforeEach(async () => {
    await office.issue(anna, id);
    await editOnServer('first');
  });

  test('is in the inbox', async () => {
    await anna.sync();
    expect([...flags(), ...keptNotes()]).toEqual(['RE-2026-G1-0001 draft_changed', 'first']);
  });

  test('is in the inbox if the device was revoked, whose invoice is still stored', async () => {
    await office.run(revokeDevice, anna.replica.state.device.id);
    await anna.sync();
    expect([...numbers(), ...keptNotes()]).toEqual(['RE-2026-G1-0001', 'first']);
  });

  test('is in the inbox if it came between two attempts', async () => {
    await office.syncUntil(anna, 'issued:');
    await editOnServer('second');
    await anna.sync();
    expect(keptNotes()).toContain('second');
  });
});
