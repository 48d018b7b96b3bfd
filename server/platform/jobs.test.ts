import { rmSync } from 'node:fs';
import { addMinutes } from '@presshaus/shared/kernel/dates';
import { notFound } from '@presshaus/shared/kernel/errors';
import { pino } from 'pino';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { testSettings } from '../testing/test-server';
import { Jobs } from './jobs';
import { PrivateData } from './store/private-data';
import { openStore } from './store/store';

let settings, store, now;
const storedJob = async (id) => (await store.private.get(`job:${id}`))?.data;
const wait = (minutes) => (now = addMinutes(now, minutes));

beforeEach(async () => {
  now = '2027-01-01T00:00:00.000Z';
  settings = testSettings();
  store = await openStore(settings);
});

afterEach(async () => {
  await store.close();
  rmSync(settings.dataDir, { recursive: true });
});

/** One run of the server, which knows only what is stored. */
function serverRun(work = async () => {}) {
  const jobs = new Jobs(new PrivateData(store.private), () => now, pino({ level: 'silent' }));
  const run = vi.fn(work);
  onTestFinished(() => void jobs.stop());
  const start = () => jobs.start().then(() => jobs.drain());
  return { jobs, run, start, queue: jobs.define({ name: 'mail', run }) };
}

test('an urgent job goes before older ones', async () => {
  const { jobs, run, start, queue } = serverRun();
  await queue('a', 'a');
  wait(1);
  await jobs.define({ name: 'link', urgent: true, run })('b', 'b');
  await start();
  expect(run.mock.calls.flat()).toEqual(['b', 'a']);
});

test('queued jobs survive a restart, and run oldest first', async () => {
  const before = serverRun();
  for (const id of ['c', 'a', 'b']) {
    await before.queue(id, id);
    wait(1);
  }
  const after = serverRun();
  await after.start();
  expect(after.run.mock.calls.flat()).toEqual(['c', 'a', 'b']);
  expect(await storedJob('a')).toBeUndefined();
});

test('a job that waits is not queued a second time', async () => {
  const { run, start, queue } = serverRun();
  await Promise.all([queue('a', 'first'), queue('a', 'second')]);
  await start();
  expect(run.mock.calls).toEqual([['first']]);
});

test('a failure is tried again after a pause, also across a restart, and blocks no other job', async () => {
  const before = serverRun(async (input) => {
    if (input === 'a') throw new Error('mail server is down');
  });
  await before.queue('a', 'a');
  await before.queue('b', 'b');
  await before.start();
  await before.jobs.stop();
  expect(await storedJob('a')).toMatchObject({ state: 'waiting', error: 'Error: mail server is down' });
  expect(await storedJob('b')).toBeUndefined();

  const after = serverRun();
  await after.start();
  expect(after.run).not.toHaveBeenCalled();
  wait(1);
  await after.jobs.drain();
  expect(after.run.mock.calls).toEqual([['a']]);
});

test.each([
  ['a refusal at once', notFound(), 1],
  ['any other failure after eight attempts', new Error('down'), 8],
])('a job fails for good: %s', async (_name, error, attempts) => {
  const { jobs, run, start, queue } = serverRun(() => Promise.reject(error));
  await queue('a', {});
  await start();
  for (let day = 0; day < 10; day++) {
    wait(24 * 60);
    await jobs.drain();
  }
  expect(run).toHaveBeenCalledTimes(attempts);
  expect(await storedJob('a')).toMatchObject({ state: 'failed', attempts });
});

test('a job that a crash interrupted is run again', async () => {
  const crashed = serverRun(() => new Promise(() => {}));
  await crashed.jobs.start();
  await crashed.queue('a', {});
  await expect.poll(() => crashed.run).toHaveBeenCalled();

  const after = serverRun();
  await after.start();
  expect(after.run).toHaveBeenCalledTimes(1);
  expect(await storedJob('a')).toBeUndefined();
});

test('a failed job is forgotten after 90 days, and a waiting one never', async () => {
  const { jobs, start, queue } = serverRun(async (input) => {
    if (input === 'refused') throw notFound();
  });
  const ids = ['done', 'refused', 'waiting'];
  const states = async () => (await Promise.all(ids.map((id) => storedJob(id)))).map((job) => job?.state);
  await queue('done', 'done');
  await queue('refused', 'refused');
  await start();
  await jobs.stop();
  await queue('waiting', 'waiting');

  wait(89 * 24 * 60);
  await jobs.removeSpent();
  expect(await states()).toEqual([undefined, 'failed', 'waiting']);
  wait(2 * 24 * 60);
  await jobs.removeSpent();
  expect(await states()).toEqual([undefined, undefined, 'waiting']);
});
