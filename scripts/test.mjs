import { findBrowser } from './find-browser.mjs';
import { isFile } from './find-program.mjs';
import { buildIfNeeded, installIfNeeded } from './prepare.mjs';
import { fail, npm } from './run.mjs';

/** @returns {Promise<void>} */
async function provideBrowser() {
  const found = findBrowser();
  if (found && !isFile(found)) fail(`CHROMIUM names ${found}, which is no program; correct or unset it.`);
  const { chromium } = await import('@playwright/test');
  if (found || isFile(chromium.executablePath())) return;

  console.log('No Chrome or Chromium was found, so Playwright fetches its own.');
  if ((await npm('exec', '--', 'playwright', 'install', 'chromium')) !== 0) {
    fail(
      'The browser tests need Chrome or Chromium; install one (https://www.google.com/chrome, or `apt install chromium`), or set CHROMIUM to its path.',
    );
  }
}

await installIfNeeded();
await buildIfNeeded();
const unitTests = await npm('run', '--silent', 'test:unit');
await provideBrowser();
const browserTests = await npm('run', '--silent', 'test:e2e');
process.exitCode = unitTests || browserTests;
