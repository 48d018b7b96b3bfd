import { readFileSync } from 'node:fs';
import {
  addDraft,
  addStaff,
  button,
  expectSync,
  goOffline,
  goOnline,
  invoicePath,
  issue,
  openBackOffice,
  pressAndConfirm,
  syncIndicator,
} from './support/back-office';
import { expect, test } from './support/test';

async function contentOf(page, name) {
  const downloading = page.waitForEvent('download');
  await button(page, name).click();
  return readFileSync(await (await downloading).path(), 'utf8');
}

test('a file attached offline waits on the device, reaches another one, and stays with the issued invoice', async ({
  page,
  cable,
  server,
  openBrowser,
}) => {
  const path = invoicePath(await addDraft(server));
  await openBackOffice(page, path);
  await goOffline({ page, cable });
  const attach = (name, content) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  await attach('leer.txt', '');
  await expect(page.getByText('„leer.txt“ ist leer.')).toBeVisible();
  await expect(page.locator('input[type=file]')).toHaveValue('');
  await attach('Bestellfax.txt', 'Bitte 6 Flaschen Grüner');
  await expect(page.getByText('Noch nicht hochgeladen')).toBeVisible();

  await page.reload();
  await expect(syncIndicator(page)).toContainText('2 nicht gesendet');
  expect(await contentOf(page, 'Bestellfax.txt')).toBe('Bitte 6 Flaschen Grüner');
  await goOnline({ page, cable });
  await expectSync(page, 'synced');
  await issue(page);

  const other = await openBrowser();
  await openBackOffice(other.page, path);
  await goOffline(other);
  await button(other.page, 'Bestellfax.txt').click();
  await expect(other.page.getByText('nur online verfügbar')).toBeVisible();
  await goOnline(other);
  expect(await contentOf(other.page, 'Bestellfax.txt')).toBe('Bitte 6 Flaschen Grüner');
  await goOffline(other);
  expect(await contentOf(other.page, 'Bestellfax.txt')).toBe('Bitte 6 Flaschen Grüner');
});

test('a revoked device hands in the file that it had not uploaded', async ({ page, server, openBrowser }) => {
  const path = invoicePath(await addDraft(server));
  const anna = await openBrowser();
  await openBackOffice(anna.page, path, await addStaff(server, 'Anna'));
  await goOffline(anna);
  const buffer = Buffer.from('Unterschrieben');
  await anna.page.locator('input[type=file]').setInputFiles({ name: 'Schein.txt', mimeType: 'text/plain', buffer });
  await expect(anna.page.getByText('Noch nicht hochgeladen')).toBeVisible();

  await openBackOffice(page, 'settings/devices');
  await pressAndConfirm(page, 'Gerät sperren', page.getByRole('region', { name: 'Anna' }));
  await expect(page.getByText('Gesperrt', { exact: true })).toBeVisible();
  anna.cable.plug();
  await anna.page.reload();
  await expect(anna.page.getByText('hat dieses Gerät gesperrt')).toBeVisible();

  await button(page, 'Übernehmen').click();
  await expect(page.getByRole('article')).toHaveCount(0);
  await page.goto(`/admincenter/${path}`);
  expect(await contentOf(page, 'Schein.txt')).toBe('Unterschrieben');
});
