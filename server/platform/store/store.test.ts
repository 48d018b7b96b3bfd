import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { testSettings } from '../../testing/test-server';
import { definePrivate, PrivateData } from './private-data';
import { openStore } from './store';

const stores = process.env.TEST_COUCHDB ? ['embedded', 'CouchDB'] : ['embedded'];

async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

describe.each(stores)('the %s store', (kind) => {
  let settings, store, database;
  const idsFrom = async (prefix) => (await collect(database.scan(prefix))).map(({ _id }) => _id);
  const put = async (doc) => (await database.putMany([doc]))[0];

  beforeEach(async () => {
    settings = testSettings(kind === 'embedded' ? { couchUrl: undefined } : {});
    store = await openStore(settings);
    database = store.records;
  });

  afterEach(async () => {
    await store.close();
    rmSync(settings.dataDir, { recursive: true });
  });

  test('returns what was stored, also after it was closed', async () => {
    const doc = { _id: 'a:b/ü ?#%+', text: 'Grüner 🍇 "\u0000"', cents: -990, litres: 0.75, nested: [{ none: null }] };
    const { rev } = await put(doc);
    await store.close();
    store = await openStore(settings);
    expect(await store.records.get(doc._id)).toEqual({ ...doc, _rev: rev });
    expect(await store.records.get('missing')).toBeUndefined();
    expect(await store.private.get(doc._id)).toBeUndefined();
  });

  test('refuses a taken id and a stale revision, and answers in the order asked', async () => {
    const [{ rev }] = await database.putMany([{ _id: 'stale' }, { _id: 'taken' }]);
    await put({ _id: 'stale', _rev: rev, n: 1 });
    const docs = [{ _id: 'z' }, { _id: 'taken', n: 2 }, { _id: 'a' }, { _id: 'stale', _rev: rev, n: 2 }];
    const stored = { rev: expect.stringMatching(/^1-/) };
    expect(await database.putMany(docs)).toEqual([stored, 'conflict', stored, 'conflict']);
    expect(await database.getMany(['z', 'missing', 'stale', 'a'])).toMatchObject([
      { _id: 'z' },
      { n: 1 },
      { _id: 'a' },
    ]);
  });

  test('lets exactly one of many take an id', async () => {
    const results = await Promise.all(Array.from({ length: 20 }, (_, n) => put({ _id: 'invoice:1', n })));
    expect(results.filter((result) => result !== 'conflict')).toHaveLength(1);
    expect((await database.get('invoice:1')).n).toBe(results.findIndex((result) => result !== 'conflict'));
  });

  test('forgets a deleted document, and frees its id', async () => {
    await put({ _id: 'a', _rev: (await put({ _id: 'a' })).rev, _deleted: true });
    expect([await database.get('a'), await idsFrom()]).toEqual([undefined, []]);
    await put({ _id: 'a', n: 2 });
    expect(await database.get('a')).toMatchObject({ n: 2 });
  });

  test('refuses a revision from before a removal, also while that is under way', async () => {
    const [a, b] = await database.putMany([{ _id: 'a' }, { _id: 'b' }]);
    await put({ _id: 'a', _rev: a.rev, _deleted: true });
    const late = [{ _id: 'a', _rev: a.rev, n: 1 }, { _id: 'c' }];
    expect(await database.putMany(late)).toEqual(['conflict', { rev: expect.any(String) }]);
    expect(await database.get('a')).toBeUndefined();

    const race = await Promise.all([put({ _id: 'b', _rev: b.rev, _deleted: true }), put({ _id: 'b', _rev: b.rev })]);
    expect(race.filter((result) => result === 'conflict')).toHaveLength(1);
    expect(await put({ _id: 'a', _rev: (await put({ _id: 'a' })).rev, n: 2 })).toEqual({ rev: expect.any(String) });
  });

  test('scans and follows more than a page, without design documents', async () => {
    const ids = Array.from({ length: 2001 }, () => `job:${randomUUID()}`).sort();
    const all = ['job', ...ids, 'jobs:1'];
    await put({ _id: 'earlier' });
    const start = await database.feedPosition();
    await database.putMany([...all, '_design/view'].map((_id) => ({ _id })));
    expect(await idsFrom('job:')).toEqual(ids);
    expect(await idsFrom()).toEqual(['earlier', ...all]);

    const seen = new Set();
    let page = await database.changesSince(start);
    for (; page.changed.length > 0; page = await database.changesSince(page.position)) {
      for (const { id } of page.changed) seen.add(id);
    }
    expect(seen).toEqual(new Set(all));
    const { rev } = await put({ _id: 'later' });
    expect((await database.changesSince(page.position)).changed).toEqual([{ id: 'later', rev }]);
  });

  describe('with private data', () => {
    const counter = definePrivate({ type: 'counter', schema: z.object({ n: z.int() }) });

    test('loses none of many changes at once', async () => {
      const data = new PrivateData(store.private);
      const count = (id) => data.update(counter, id, (stored) => ({ n: (stored?.n ?? 0) + 1 }));
      await Promise.all(Array.from({ length: 30 }, (_, index) => count(index % 3 ? 'a' : 'b')));
      await data.removeWhere(counter, ({ n }) => n === 10);
      expect(await collect(data.scan(counter))).toEqual([{ id: 'a', data: { n: 20 } }]);
    });

    test('keeps a busy entry in memory, and forgets it when its write fails or it is removed', async () => {
      const [data, busy] = [new PrivateData(store.private), { ...counter, isBusy: true }];
      await data.put(busy, 'a', { n: 1 });
      const reads = vi.spyOn(store.private, 'getMany');
      expect(await data.get(busy, 'a')).toEqual({ n: 1 });
      expect(reads).not.toHaveBeenCalled();

      const putMany = store.private.putMany.bind(store.private);
      vi.spyOn(store.private, 'putMany').mockImplementationOnce(async (docs) => {
        await putMany(docs);
        throw new Error('The answer was lost');
      });
      await expect(data.put(busy, 'a', { n: 2 })).rejects.toThrow('lost');
      expect(await data.get(busy, 'a')).toEqual({ n: 2 });
      await data.drop(busy.type, 'a');
      expect(await data.get(busy, 'a')).toBeUndefined();
    });

    test('validates and migrates it', async () => {
      const data = new PrivateData(store.private);
      const newer = { ...counter, migrations: [({ n }) => ({ n: n * 100 })] };
      await data.put(counter, 'a', { n: 2 });
      await expect(data.put(counter, 'a', { n: 0.5 })).rejects.toThrow('n: must be a whole number');
      await data.update(newer, 'a', ({ n }) => ({ n: n + 1 }));
      expect(await data.get(newer, 'a')).toEqual({ n: 201 });
      await expect(data.get(counter, 'a')).rejects.toThrow('newer version');
    });
  });
});
