import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { CLI } from '../../../e2e/support/server-process';
import { TestServer } from '../../testing/test-server';

test('the command line imports into the data of a stopped server, and only that', { timeout: 60_000 }, async () => {
  const server = await TestServer.start({ couchUrl: undefined });
  onTestFinished(() => server.stop());
  const { dataDir } = server.settings;
  const file = join(dataDir, 'list.csv');
  writeFileSync(file, 'E-Mail;Vorname\nAnna@example.com;Anna\n;Berta\n');
  const failed = join(dataDir, 'failed.csv');
  const args = [
    CLI,
    'import',
    'subscribers',
    file,
    '--data',
    dataDir,
    '--basis',
    'Paper list',
    '--json',
    '--failed',
    failed,
  ];
  const run = () => promisify(execFile)(process.execPath, args, { env: {} });

  await expect(run()).rejects.toMatchObject({ code: 1, stderr: expect.stringContaining(dataDir) });
  await server.restart(async () => {
    expect(JSON.parse((await run()).stdout)).toMatchObject({
      problems: [{ row: 3, message: 'The email address is missing.' }],
      results: [{ row: 2, outcome: 'added' }],
    });
  });
  expect(readFileSync(failed, 'utf8')).toBe(
    '\uFEFFE-Mail;Vorname;Why it failed\r\n;Berta;The email address is missing.\r\n',
  );
  const { items } = await server.admin.get('newsletter_subscriber/');
  expect(items).toMatchObject([{ email: 'anna@example.com', first_name: 'Anna', basis: 'Paper list' }]);
});
