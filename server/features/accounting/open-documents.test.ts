import { statusOf } from '@presshaus/shared/features/accounting/document-status';
import { Family } from '@presshaus/shared/features/accounting/family';
import { issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { expect, onTestFinished, test } from 'vitest';
import { staffDevice } from '../../testing/devices';
import { BUYER } from '../../testing/fixtures';
import { TestServer } from '../../testing/test-server';

test('a new device gets an old open order with its delivery on the first page, and not an old finished one', async () => {
  const server = await TestServer.start();
  onTestFinished(() => server.stop());
  // Rendering the PDFs would only slow this down.
  await server.platform.jobs.stop();
  const { admin } = server;
  const issue = async (drafting) => admin.post('invoice/issue', await drafting);
  const fresh = (type) =>
    issue(admin.post('invoice/', { type, address: BUYER, items: [{ title: 'Wein', amount: 6, vat_rate: 13 }] }));
  const convert = ({ _id }, to, items) => issue(admin.post('/api/v1/invoice/convert', { _id, to, items }));
  const [open, finished] = [await fresh('order'), await fresh('order')];
  await convert(open, 'delivery', [{ uuid: open.items[0].uuid, amount: 2 }]);
  await convert(finished, 'invoice');
  await Promise.all(Array.from({ length: 210 }, () => fresh('invoice')));

  const { device } = await staffDevice(server, 'Anna');
  onTestFinished(() => device.replica.close());
  await device.replica.forgetRecords();
  await device.exchange.round();
  expect(statusOf(new Family(device.replica.model), open._id)).toBe('partial');
  expect(device.replica.view.row(issuedDocument, finished._id)).toBeUndefined();
});
