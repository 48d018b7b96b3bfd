import { productionPlan } from '@presshaus/shared/features/production/production-plan';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { editConflict } from '@presshaus/shared/offline/conflict';
import { staffDevice } from '../../../../server/testing/devices';
import { TestServer } from '../../../../server/testing/test-server';
import { EditSession } from './edit-session';

const PLAN = { title: 'Abfüllen', start: '2027-03-01T07:00:00.000Z', end: '2027-03-01T11:00:00.000Z' };

let server, anna, bert, id, session, aside;

beforeAll(async () => {
  server = await TestServer.start();
  ({ device: anna } = await staffDevice(server, 'Anna'));
  ({ device: bert } = await staffDevice(server, 'Bert'));
});
afterAll(() => server.stop());

beforeEach(async () => {
  id = await anna.create(productionPlan, PLAN);
  await anna.sync();
  await bert.sync();
  open(id, stored(), stored());
  return anna.replica.changed.subscribe(session.follow);
});
afterEach(() => {
  session.discard();
  vi.restoreAllMocks();
});

function open(recordId, base, value) {
  aside = undefined;
  session = new EditSession(
    anna.replica,
    productionPlan,
    recordId,
    { base, value, dirty: false },
    (kept) => (aside = kept),
  );
}

const stored = () => anna.replica.view.row(productionPlan, id)?.data;
const type = (changes) => session.change((value) => ({ ...value, ...changes }));

async function bertChanges(changes) {
  await bert.edit(productionPlan, id, () => changes);
  await bert.sync();
  await anna.sync();
}

test('saves by itself, and leaves the text as it was typed', async () => {
  type({ title: 'Rosé ' });
  await expect.poll(() => stored().title).toBe('Rosé');
  await expect.poll(session.get).toMatchObject({ dirty: false, value: { title: 'Rosé ' } });
});

test('what is typed during a save is saved next, as one change', async () => {
  type({ note: 'a' });
  const first = session.flush();
  type({ note: 'ab' });
  expect(await first).toBe(false);
  expect(await session.flush()).toBe(true);
  expect([stored().note, anna.replica.outbox.length, aside]).toEqual(['ab', 1, undefined]);
});

test('a bad field is put aside, with the one tied to it, and holds back no other', async () => {
  type({ start: '2027-03-02T07:00:00.000Z', note: 'Korken' });
  expect(await session.flush()).toBe(false);
  expect(stored()).toMatchObject({ ...PLAN, note: 'Korken' });
  expect(session.get().problems).toMatchObject([{ field: 'end' }]);
  expect(aside.value.start).toBe('2027-03-02T07:00:00.000Z');

  type({ end: '2027-03-02T09:00:00.000Z' });
  expect(await session.flush()).toBe(true);
  expect([stored().start, aside]).toEqual(['2027-03-02T07:00:00.000Z', undefined]);
});

test('a new record exists from its first valid value on', async () => {
  open((id = crypto.randomUUID()), null, { ...PLAN, title: '' });
  type({ note: 'Korken' });
  expect([await session.flush(), stored(), aside.value.note]).toEqual([false, undefined, 'Korken']);
  type({ title: 'Filtrieren' });
  expect([await session.flush(), stored().note]).toEqual([true, 'Korken']);
});

test('takes in another field from elsewhere, and keeps unsaved typing', async () => {
  type({ title: '' });
  await bertChanges({ note: 'Von Bert' });
  expect(session.get().value).toMatchObject({ title: '', note: 'Von Bert' });
});

test('unsaved typing in a field that changed elsewhere becomes a conflict, not an overwrite', async () => {
  await bert.edit(productionPlan, id, () => ({ note: 'Von Bert' }));
  await bert.sync();
  // Holds back the automatic save.
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  type({ note: 'Von Anna' });
  vi.useRealTimers();
  await anna.sync();
  expect(session.get().value.note).toBe('Von Anna');

  await session.flush();
  await anna.sync();
  expect(session.get().value.note).toBe('Von Bert');
  expect(anna.replica.view.where(editConflict, 'subject', id)).toMatchObject([
    { data: { kept: { value: 'Von Anna' } } },
  ]);
});

test('a failed save keeps the text, and is tried again', async () => {
  const full = new DOMException('full', 'QuotaExceededError');
  vi.spyOn(anna.replica, 'exclusive').mockRejectedValueOnce(full);
  type({ note: 'Korken' });
  expect([await session.flush(), session.get().failure, aside.value.note]).toEqual([false, full, 'Korken']);
  await expect.poll(session.get).toMatchObject({ dirty: false, failure: undefined });
  expect([stored().note, aside]).toEqual(['Korken', undefined]);
});

test('typing is put aside at once when the page goes, and dropped on discarding', async () => {
  type({ note: 'Korken' });
  session.secure();
  expect(aside).toMatchObject({ id, base: { note: '' }, value: { note: 'Korken' } });
  session.discard();
  expect([await session.flush(), stored().note, aside]).toEqual([true, '', undefined]);
});
