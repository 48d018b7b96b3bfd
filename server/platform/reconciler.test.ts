import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { expect, onTestFinished, test } from 'vitest';
import { BUYER } from '../testing/fixtures';
import { TestServer } from '../testing/test-server';
import { Reconciler } from './reconciler';

test('a server that stops lets a reconciler finish before it closes the store', async () => {
  const server = await TestServer.start();
  const { records, store, stopping } = server.platform;
  const happened = [];
  const reconciler = new Reconciler(server.platform, 'slow', async (id) => {
    await new Promise((resolve) => stopping.subscribe(resolve));
    // Far more work than closing the listener is.
    for (let round = 0; round < 50; round++)
      await records.step().update(customer, id, (data) => ({ ...data, note: String(round) }));
    happened.push('followed');
  });
  reconciler.follow(customer, ({ id }) => [id]);
  reconciler.isRunning = true;
  const close = store.close;
  store.close = () => (happened.push('closed'), close());

  await server.admin.post('customer/', { address: BUYER });
  await server.stop();
  expect(happened).toEqual(['followed', 'closed']);
});

test('a start also waits for what a later reconciler gives an earlier one to do', async () => {
  const server = await TestServer.start();
  onTestFinished(() => server.stop());
  const { records, openSteps } = server.platform;
  const { _id } = await server.admin.post('customer/', { address: BUYER, note: 'booked' });
  const noteOf = () => records.model.get(customer, _id).data.note;
  const turning = (from, to) =>
    new Reconciler(server.platform, to, async (id) => {
      if (noteOf() === from) await records.step().update(customer, id, (data) => ({ ...data, note: to }));
    }).follow(customer, ({ id }) => [id]);
  turning('paid', 'invoiced');
  turning('booked', 'paid');

  for (const finish of openSteps.slice(-2)) await finish();
  expect(noteOf()).toBe('invoiced');
});
