import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron } from '@playwright/test';
import { ADMIN } from '../server/testing/fixtures';
import { expect, test } from './support/test';

const APP = fileURLToPath(new URL('../dist/desktop', import.meta.url));

/** Importing `electron` would answer this too, but would download the binary if it is missing. */
function installedBinary() {
  const folder = dirname(createRequire(join(APP, '../../desktop/package.json')).resolve('electron/package.json'));
  const note = join(folder, 'path.txt');
  const binary = existsSync(note) ? join(folder, 'dist', readFileSync(note, 'utf8')) : undefined;
  return binary && existsSync(binary) ? binary : undefined;
}

const executablePath = installedBinary();
const NO_BINARY = 'no Electron binary; `npx install-electron` fetches it';

test.skip(!executablePath, NO_BINARY);

// The list of results shows titles, but not the reason for a skip.
test(`the desktop app opens the back office and reaches the server${executablePath ? '' : ` (${NO_BINARY})`}`, async ({
  server,
}) => {
  const userData = mkdtempSync(join(tmpdir(), 'presshaus-desktop-'));
  const app = await _electron.launch({
    executablePath,
    args: [APP, `--user-data-dir=${userData}`],
    env: { ...process.env, PRESSHAUS_URL: server.url },
  });
  try {
    const page = await app.firstWindow();
    await expect(page).toHaveURL(/^presshaus:\/\/app\/admincenter/);
    await expect(page.locator('input[type=password]')).toBeVisible();
    expect(await page.evaluate(() => [window.presshaus.serverUrl, typeof window.require])).toEqual([
      server.url,
      'undefined',
    ]);

    await page.evaluate(async (credentials) => {
      const response = await fetch(`${window.presshaus.serverUrl}/api/v0/auth/login`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ...credentials, token: true }),
      });
      await window.presshaus.storeToken((await response.json()).token);
    }, ADMIN);
    await page.reload();
    await expect(page.locator('[data-sync-state]')).toHaveAttribute('data-sync-state', 'synced');
  } finally {
    await app.close();
    rmSync(userData, { recursive: true, force: true });
  }
});
