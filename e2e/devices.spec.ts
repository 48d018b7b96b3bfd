import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import {
  addDraft,
  addStaff,
  askToIssue,
  button,
  card,
  chooseInUserMenu,
  expectSaveState,
  expectSync,
  field,
  goOffline,
  goOnline,
  goTo,
  heading,
  invoiceField,
  invoicePath,
  ISSUED_HEADING,
  openBackOffice,
  openInvoice,
  pressAndConfirm,
  preview,
  storedText,
  submitLogin,
  syncIndicator,
} from './support/back-office';
import { expect, test } from './support/test';

const deviceOf = (page: Page, name: string) => page.getByRole('region', { name });

async function writeNote(page: Page, recipient: string, note: string) {
  await openInvoice(page, recipient);
  await invoiceField(page, 'note').fill(note);
  await expectSaveState(page, 'unsent');
}

async function setProfile(admin: Page, name: string, profile: 'Büro' | 'Keller') {
  await goTo(admin, 'Benutzer');
  await admin.getByRole('link', { name }).click();
  for (const each of ['Büro', 'Keller']) await admin.getByRole('checkbox', { name: each }).setChecked(each === profile);
  await button(admin, 'Rechte ändern').click();
  await goTo(admin, 'Benutzer');
  await expect(admin.getByRole('row', { name })).toContainText(profile);
}

test('a device with its own series issues offline, and two tabs never take the same number', async ({
  page,
  cable,
  server,
}) => {
  const ids = [await addDraft(server, 'Adler'), await addDraft(server, 'Hirsch')];
  await openBackOffice(page, 'settings/devices');
  await button(page, 'Eigenen Nummernkreis geben').click();
  await expect(button(page, 'Nummernkreis schließen')).toBeVisible();
  await goOffline({ page, cable });

  const tabs = [page, await page.context().newPage()];
  const confirms = [];
  for (const [index, tab] of tabs.entries()) {
    await tab.goto(`/admincenter/${invoicePath(ids[index])}`);
    await expectSync(tab, 'offline');
    confirms.push(await askToIssue(tab));
    await expect(tab.getByRole('dialog')).toContainText('vergibt die Nummer selbst');
  }
  await Promise.all(confirms.map((confirm) => confirm.dispatchEvent('click')));
  const numbers = [];
  for (const tab of tabs) {
    await expect(heading(tab)).toHaveText(ISSUED_HEADING);
    numbers.push((await heading(tab).textContent())!.replace('Rechnung ', ''));
    await expect(preview(tab)).toContainText(numbers.at(-1)!);
    await expect(preview(tab)).not.toContainText('Entwurf');
  }
  expect(numbers.map((number) => Number(/\d+$/.exec(number))).sort()).toEqual([1, 2]);

  await goOnline({ page, cable });
  await expectSync(page, 'synced');
  const { items } = await server.admin.get('invoice/');
  expect(items.map(({ number }) => number).sort()).toEqual(numbers.sort());
  await expect(page.getByText('Zu prüfen')).toHaveCount(0);
});

test('a revoked device hands its work in for review, and is cleared', async ({ page, server, openBrowser }) => {
  const [adler, hirsch] = [await addDraft(server, 'Adler'), await addDraft(server, 'Hirsch')];
  const anna = await openBrowser();
  await openBackOffice(anna.page, '', await addStaff(server, 'Anna'));
  await goOffline(anna);
  await writeNote(anna.page, 'Adler', 'Soll bleiben');
  await writeNote(anna.page, 'Hirsch', 'Soll weg');

  await openBackOffice(page, 'settings/devices');
  const device = deviceOf(page, 'Anna');
  await expect(device).toContainText(/Chrome.*Benutzer: Anna.*Letzter Abgleich: [\d.]{10}.*beim letzten Kontakt: 0/s);
  await button(device, 'Gerät umbenennen').click();
  await field(page, 'Name').fill('Laptop im Hofladen');
  await page.keyboard.press('Enter');
  await expect(device.getByRole('heading')).toHaveText('Laptop im Hofladen');
  await pressAndConfirm(page, 'Gerät sperren', device);
  await expect(device.getByText('Gesperrt', { exact: true })).toBeVisible();

  expect(await storedText(anna.page)).toContain('Adler');
  anna.cable.plug();
  await anna.page.reload();
  await expect(anna.page.getByText('hat dieses Gerät gesperrt')).toBeVisible();
  expect(await storedText(anna.page)).not.toMatch(/Adler|Hirsch|Soll /);

  await expect(card(device, 'Adler')).toContainText('Soll bleiben');
  await expectAccessible(page);
  expect(await server.admin.get(`invoice/${adler}`)).toMatchObject({ note: '' });
  await button(card(device, 'Adler'), 'Übernehmen').click();
  await pressAndConfirm(page, 'Verwerfen', card(device, 'Hirsch'));
  await expect(device.getByRole('article')).toHaveCount(0);
  expect(await server.admin.get(`invoice/${adler}`)).toMatchObject({ note: 'Soll bleiben' });
  expect(await server.admin.get(`invoice/${hirsch}`)).toMatchObject({ note: '' });
});

test('lost rights take data off the device, and the refused edit keeps its text and blocks nothing', async ({
  page,
  server,
  openBrowser,
}) => {
  const id = await addDraft(server, 'Adler');
  await addDraft(server, 'Hirsch');
  const anna = await openBrowser();
  await openBackOffice(anna.page, '', await addStaff(server, 'Anna'));
  await goOffline(anna);
  await writeNote(anna.page, 'Adler', 'Mühsam getippt');
  await goTo(anna.page, 'Ressourcen');
  await anna.page.getByRole('link', { name: 'Neue Ressource' }).click();
  await field(anna.page, 'Bezeichnung').fill('Tank 9');
  await expectSaveState(anna.page, 'unsent');
  expect(await storedText(anna.page)).toContain('Hirsch');

  await openBackOffice(page);
  await setProfile(page, 'Anna', 'Keller');
  await goOnline(anna);
  await expectSaveState(anna.page, 'saved');
  await expect(anna.page.getByRole('navigation')).not.toContainText('Rechnungen');
  expect(await storedText(anna.page)).not.toContain('Hirsch');
  await expectSync(anna.page, 'attention');
  await syncIndicator(anna.page).click();
  const refusal = card(anna.page, 'Abgelehnt');
  await expect(refusal).toContainText(/Mühsam getippt.*fehlt Ihnen die Berechtigung/s);
  await expectAccessible(anna.page);
  await goTo(page, 'Geräte');
  await expect(deviceOf(page, 'Anna')).toContainText('beim letzten Kontakt: 1');

  await setProfile(page, 'Anna', 'Büro');
  await expect.poll(() => storedText(anna.page)).toContain('Hirsch');
  await button(refusal, 'Noch einmal senden').click();
  await expectSync(anna.page, 'synced');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: 'Mühsam getippt' });
});

test('an expired session asks for a login, and keeps unsent work', async ({ page, server }) => {
  const id = await addDraft(server);
  await openBackOffice(page);
  await page.request.post('/api/v0/auth/logout');
  await writeNote(page, 'Zur Rebe', 'Nach Ablauf getippt');
  await page.reload();
  await expect(page.getByText('Ihre Anmeldung ist abgelaufen')).toBeVisible();
  await button(page, 'Anmelden').click();
  await submitLogin(page);
  await expectSaveState(page, 'saved');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: 'Nach Ablauf getippt' });
});

test('a logout warns of unsent work, which the next user neither sees nor sends', async ({ page, cable, server }) => {
  const id = await addDraft(server);
  const [anna, bert] = [await addStaff(server, 'Anna'), await addStaff(server, 'Bert')];
  await openBackOffice(page, '', anna);
  await goOffline({ page, cable });
  await writeNote(page, 'Zur Rebe', 'Annas Notiz');
  await chooseInUserMenu(page, 'Abmelden');
  await expect(page.getByRole('dialog')).toContainText('Eine Änderung ist noch nicht auf dem Server');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Als Datei sichern').click()]);
  const file = await download.path();
  expect(await readFile(file, 'utf8')).toContain('Annas Notiz');
  await button(page, 'Trotzdem abmelden').click();
  await expect(heading(page)).toHaveText('Presshaus');

  cable.plug();
  await submitLogin(page, bert);
  await expectSync(page, 'synced');
  await openInvoice(page, 'Zur Rebe');
  await expect(invoiceField(page, 'note')).toHaveValue('');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: '' });

  await chooseInUserMenu(page, 'Abmelden');
  await expect(heading(page)).toHaveText('Presshaus');
  await submitLogin(page, anna);
  await expectSync(page, 'synced');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: 'Annas Notiz' });

  await server.admin.put(`invoice/${id}`, { note: 'Später geändert' });
  await goTo(page, 'Abgleich');
  await page.locator('input[type=file]').setInputFiles(file);
  await expect(page.getByText('Eingelesene Änderungen: 1')).toBeVisible();
  await expectSync(page, 'synced');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: 'Später geändert' });
});
