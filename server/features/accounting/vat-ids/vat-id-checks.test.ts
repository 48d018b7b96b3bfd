import { checkVatId } from '@presshaus/shared/features/accounting/vat-ids/vat-id-check';
import { CONFIG_ID } from '@presshaus/shared/features/settings/config';
import { SERVER } from '@presshaus/shared/kernel/actor';
import { newId } from '@presshaus/shared/kernel/ids';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestServer } from '../../../testing/test-server';
import { ViesFake } from '../../../testing/vies-fake';

const UID = 'DE136695976';
let server, vies;

beforeAll(async () => {
  vies = await ViesFake.start();
  server = await TestServer.start({ viesUrl: vies.url });
});
afterAll(async () => {
  vies.stop();
  await server.stop();
});

const ask = (uid, id = newId()) =>
  server.platform.commands.run(checkVatId, { id, actor: SERVER, subjectId: CONFIG_ID, input: { uid } });
const checks = async () => (await server.admin.get('vat_id_check/')).items;

test('each answer of VIES is kept once, until its customer is erased', async () => {
  const id = newId();
  vies.companies.set(UID, 'Probe GmbH');
  await ask('de 136 695 976', id);
  await ask(UID, id);
  vies.companies.clear();
  await ask(UID);
  expect(await checks()).toMatchObject([
    { uid: UID, result: 'invalid' },
    { uid: UID, result: 'valid', detail: 'Probe GmbH', reference: 'WAPI1' },
  ]);

  const { _id } = await server.admin.post('customer/', { address: { company: 'Probe GmbH', uid: UID } });
  await server.admin.post('privacy/erase', { customer: _id });
  expect(await checks()).toEqual([]);
});

test('a failure of VIES is no answer, and an id from outside the EU is not sent', async () => {
  vies.fault = 'MS_UNAVAILABLE';
  await expect(ask(UID)).rejects.toThrow('MS_UNAVAILABLE');
  const asked = vies.questions.length;
  await expect(ask('GB980780684')).rejects.toThrow('only VAT ids of the EU');
  expect([await checks(), vies.questions.length]).toEqual([[], asked]);
});
