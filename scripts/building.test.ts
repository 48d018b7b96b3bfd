import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';

// It compares with what is in `dist/`: `npm run build` comes first.

test('the storefront is built alike under `npm run dev`, whose NODE_ENV it inherits', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'presshaus-build-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const build = ['node_modules/vite/bin/vite.js', 'build', 'storefront', '--outDir', folder];
  await promisify(execFile)(process.execPath, build, { env: { ...process.env, NODE_ENV: 'development' } });
  // The names hold a hash of the content.
  expect(readdirSync(join(folder, 'assets'))).toEqual(readdirSync('dist/storefront/assets'));
});
