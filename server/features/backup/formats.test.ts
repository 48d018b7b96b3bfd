import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chainFaults } from '@presshaus/shared/features/accounting/chain-check';
import { contentOf, issuedDocument } from '@presshaus/shared/features/accounting/issued-document';
import { shopOrder } from '@presshaus/shared/features/sales/shop-order';
import { registry } from '@presshaus/shared/registry';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../app';
import { withDatabases } from '../../platform/store/databases';
import { FORMAT } from '../../platform/store/format';
import { ApiClient } from '../../testing/api-client';
import { ADMIN } from '../../testing/fixtures';
import { testSettings } from '../../testing/test-server';
import { FIXTURE, FIXTURES } from './testing/fixture';
import { restoreFile } from './testing/restoring';

const clock = () => FIXTURE.now;
const formats = Array.from({ length: FORMAT }, (_, index) => `format-${index + 1}`);

function emptySettings(changes) {
  const settings = testSettings({ adminPassword: undefined, ...changes });
  onTestFinished(() => rmSync(settings.dataDir, { recursive: true }));
  return settings;
}

async function expectWhole(format, settings) {
  const { file, ids } = JSON.parse(readFileSync(join(FIXTURES, format, 'contents.json'), 'utf8'));
  const server = await startServer(settings, { clock });
  try {
    const { records } = server.platform;
    for (const [type, expected] of Object.entries(ids)) {
      const entity = registry.entity(type);
      const rows = await records.getMany(entity, expected);
      expect(rows.map(({ id }) => id).sort(), type).toEqual(expected.toSorted());
      // Reading fills in no defaults, so a new field takes a migration even if it has one.
      for (const { data } of rows) expect(data, type).toEqual(entity.schema.parse(data));
    }
    const chain = (await records.find(issuedDocument, 'chain', 'MAIN:invoice')).map(({ data }) => data);
    expect(chain.map((each) => `${contentOf(each).number} ${contentOf(each).totals.total}`).sort()).toEqual(
      [1, 2, 3].map((serial) => `RE-2026-000${serial} 6780`),
    );
    expect(chainFaults(chain)).toEqual([]);
    expect((await records.get(shopOrder, ids.shop_order[0])).data).toMatchObject({
      number: 'B-1001',
      items: [{ amount: 1 }],
    });

    const admin = new ApiClient(() => server.url);
    await admin.post('auth/login', ADMIN);
    expect(await admin.get(`download/${file}`)).toBe(FIXTURE.file);
  } finally {
    await server.stop();
  }
}

test.each(formats)('the data folder of %s opens whole', async (format) => {
  const settings = emptySettings({ couchUrl: undefined });
  cpSync(join(FIXTURES, format, 'data'), settings.dataDir, { recursive: true });
  await expectWhole(format, settings);
});

test.each(formats)('the archive of %s is restored whole', async (format) => {
  const settings = emptySettings();
  await restoreFile(settings, join(FIXTURES, format, 'backup.tar.gz.enc'), { passphrase: FIXTURE.passphrase, clock });
  await expectWhole(format, settings);
});

test('a newer data folder is refused untouched, and so is a newer database', async () => {
  const settings = emptySettings();
  const mark = join(settings.dataDir, 'format.json');
  writeFileSync(mark, JSON.stringify({ format: FORMAT + 1 }));
  await expect(startServer(settings)).rejects.toThrow(/^The data folder .* newer version .* update Presshaus/);
  expect(readdirSync(settings.dataDir)).toEqual(['format.json']);

  rmSync(mark);
  const newer = { _id: 'format:main', type: 'format', v: 1, data: { format: FORMAT + 1 } };
  await withDatabases(settings, (store) => store.private.putMany([newer]));
  await expect(startServer(settings)).rejects.toThrow(/^The database was written by a newer version/);
});
