import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron } from '@playwright/test';
import { addDraft, button, expectSync, field, openInvoice, preview, submitLogin } from './support/back-office';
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

test.skip(!executablePath && !process.env.REQUIRE_ELECTRON, NO_BINARY);

// The list of results shows titles, but not the reason for a skip.
test(`the desktop app logs in, starts without its server and saves a PDF${executablePath ? '' : ` (${NO_BINARY})`}`, async ({
  server,
}) => {
  expect(executablePath, NO_BINARY).toBeDefined();
  await addDraft(server);
  const userData = mkdtempSync(join(tmpdir(), 'presshaus-desktop-'));
  const app = await _electron.launch({
    executablePath,
    args: [APP, `--user-data-dir=${userData}`],
    env: { ...process.env, PRESSHAUS_URL: server.url },
  });
  try {
    const page = await app.firstWindow();
    await expect(page).toHaveURL(/^presshaus:\/\/app\/admincenter/);
    // A build machine's screen can be so small that the navigation hides.
    await page.setViewportSize({ width: 1440, height: 900 });
    await expect(field(page, 'Adresse des Servers')).toHaveValue(server.url);
    await button(page, 'Verbinden').click();
    await submitLogin(page);
    await expectSync(page, 'synced');
    expect(await page.evaluate(() => [window.presshaus.serverUrl, typeof window.require])).toEqual([
      server.url,
      'undefined',
    ]);

    await server.stop();
    await page.reload();
    await openInvoice(page, 'Zur Rebe');
    await expect(preview(page)).toContainText('Gasthaus Zur Rebe');

    const filePath = join(userData, 'saved.pdf');
    await app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, filePath);
    await button(page, 'PDF speichern').click();
    await expect(() => expect(readFileSync(filePath, 'latin1')).toMatch(/^%PDF-/)).toPass();
  } finally {
    await app.close();
    rmSync(userData, { recursive: true, force: true });
  }
});
