import { draft } from '@presshaus/shared/features/accounting/draft';
import { newId } from '@presshaus/shared/kernel/ids';
import { SYNC_PATH } from '@presshaus/sync/protocol/messages';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { Office } from './testing/office';

let office, anna, bernd, record;
beforeEach(async () => {
  office = await Office.open();
  anna = { ...(await office.staff('Anna')), tab: newId() };
  bernd = { ...(await office.staff('Bernd')), tab: newId() };
  record = await office.sharedDraft(anna.device, bernd.device);
});
afterEach(() => office.close());

const send = ({ client, tab }, action) =>
  client.send('POST', `${SYNC_PATH}/lock`, { type: draft.type, record, tab, action });
const holder = async (who, action = 'hold') => (await send(who, action)).body.lock?.name;
const seenBy = async ({ device }) => (await device.sync()).locks.map(({ name }) => name);

test('a lock names its holder, can be taken over, and refuses no edit', async () => {
  expect([await holder(anna), await holder(bernd), ...(await seenBy(bernd))]).toEqual(['Anna', 'Anna', 'Anna']);
  await bernd.device.edit(draft, record, () => ({ note: 'anyway' }));
  await bernd.device.sync();
  expect(office.all(draft)).toMatchObject([{ note: 'anyway' }]);
  expect([await holder(bernd, 'take'), await holder(anna)]).toEqual(['Bernd', 'Bernd']);
});

test('a lock expires unless it is renewed', async () => {
  await holder(anna);
  office.pass(1);
  await holder(anna);
  office.pass(1);
  expect(await seenBy(bernd)).toEqual(['Anna']);
  office.pass(1);
  expect([await seenBy(bernd), await holder(bernd)]).toEqual([[], 'Bernd']);
});

test('only its tab or an admin releases it', async () => {
  await holder(anna);
  for (const who of [
    { ...anna, tab: newId() },
    { ...bernd, tab: anna.tab },
  ])
    await send(who, 'release');
  expect(await seenBy(bernd)).toEqual(['Anna']);
  for (const client of [anna.client, office.server.admin]) {
    await holder(anna);
    await send({ client, tab: anna.tab }, 'release');
    expect(await seenBy(bernd)).toEqual([]);
  }
});

test('someone who may not read the record neither sees nor takes its lock', async () => {
  await holder(anna);
  const eva = { ...(await office.staff('Eva', { profiles: ['cellar'] })), tab: newId() };
  expect([await seenBy(eva), (await send(eva, 'take')).status]).toEqual([[], 403]);
});
