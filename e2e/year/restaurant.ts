import { expect } from '@playwright/test';
import { ADMIN } from '../../server/testing/fixtures';
import {
  button,
  card,
  expectSaveState,
  expectSync,
  field,
  goOffline,
  goOnline,
  goTo,
  heading,
  invoiceTotals,
  issue,
  lineField,
  preview,
  submitLogin,
  syncIndicator,
} from '../support/back-office';
import { expectStock, issueNext, link } from './steps';
import type { World } from './world';

const KARL = { handle: 'karl@example.com', password: ADMIN.password };

export async function takeOrderWithDeposit(world: World): Promise<void> {
  const { page } = world.office;
  await goTo(page, 'Aufträge');
  await link(page, 'Neuer Auftrag').click();
  await page.getByPlaceholder('Kunde suchen oder anlegen').fill('rebe');
  await page.getByRole('option', { name: 'Zur Rebe' }).click();
  for (const [position, wine, bottles] of [
    [1, 'Grüner Veltliner', '120'],
    [2, 'Zweigelt', '60'],
  ] as const) {
    await button(page, 'Position hinzufügen').click();
    await lineField(page, position, 'title').fill(wine);
    await page.getByRole('option', { name: wine }).click();
    await lineField(page, position, 'amount').fill(bottles);
  }
  // 120 × 10.00 and 60 × 8.00, with 13%.
  await expect(invoiceTotals(page)).toContainText(/1.680,00.*218,40.*1.898,40/);
  await issue(page);
  await issueNext(page, 'Anzahlung verrechnen', 'Anzahlungsrechnung RE-2037-0004', '30');
  await button(page, 'Per E-Mail senden').click();
  await button(page.getByRole('dialog'), 'Senden').click();
  expect((await world.mail('rebe@example.com', 'RE-2037-0004')).text).toContain('569,52');
  await link(page, 'Auftrag AB-2037-0001').click();
  await issueNext(page, 'Lieferschein erstellen', 'Lieferschein LS-2037-0001', '60');
  await expectStock(page, { 'Grüner Veltliner': '536', Zweigelt: '180' });
}

export async function planBottling({ office: { page } }: World): Promise<void> {
  await goTo(page, 'Benutzer');
  await link(page, 'Benutzer anlegen').click();
  await field(page, 'Name').fill('Karl Keller');
  await field(page, 'E-Mail').fill(KARL.handle);
  await field(page, 'Passwort').fill(KARL.password);
  await page.getByRole('checkbox', { name: 'Büro' }).uncheck();
  await page.getByRole('checkbox', { name: 'Keller' }).check();
  await button(page, 'Benutzer anlegen').click();
  await expect(link(page, 'Karl Keller')).toBeVisible();

  await goTo(page, 'Kalender');
  await button(page, 'Neuer Termin').click();
  await field(page, 'Was ist zu tun').fill('Zweigelt abfüllen');
  await field(page, 'Beginn').fill('11.3.');
  await button(page, 'Menge hinzufügen').click();
  await field(page, 'Produkt').fill('Zweig');
  await page.getByRole('option', { name: 'Zweigelt' }).click();
  await field(page, 'Menge').fill('1200');
  await page.getByRole('switch', { name: /^Abfüllung/ }).check();
  await button(page, 'Schritt hinzufügen').click();
  await field(page, 'Schritt').fill('Füllen');
  await expectSaveState(page, 'saved');
  await page.keyboard.press('Escape');

  await goTo(page, 'Geräte');
  await button(page, 'Eigenen Nummernkreis geben').click();
  await expect(page.getByText('Nummernkreis: G1')).toBeVisible();
}

export async function workOffline(world: World): Promise<void> {
  const phone = await world.open({ viewport: { width: 390, height: 844 } });
  const devices = [world.office, phone];
  await phone.page.goto('/admincenter');
  await submitLogin(phone.page, KARL);
  for (const device of devices) {
    await expectSync(device.page, 'synced');
    await goOffline(device);
  }

  const job = card(phone.page, 'Zweigelt abfüllen');
  await button(job, 'Menge melden').click();
  await field(phone.page, 'Menge').fill('1188');
  await field(phone.page, 'Losnummer').fill('L 37/1');
  await button(phone.page, 'Speichern').click();
  await job.getByRole('checkbox', { name: 'Füllen' }).click();
  await expect(phone.page.getByText('2 Meldungen warten')).toBeVisible();
  const indicator = syncIndicator(phone.page).locator('.mantine-Button-label');
  await expect(indicator).toContainText('2 nicht gesendet');
  expect(await indicator.evaluate((label) => label.scrollWidth - label.clientWidth)).toBe(0);

  const { page } = world.office;
  await goTo(page, 'Aufträge');
  await link(page, 'Gasthaus Zur Rebe').click();
  await button(page, 'Rechnung erstellen').click();
  await button(page.getByRole('dialog'), 'Rechnung erstellen').click();
  await expect(heading(page)).toHaveText('Rechnungsentwurf');
  await button(page, 'Löschen').click();
  await expect(page.getByText('„Rechnungsentwurf · Gasthaus Zur Rebe“ ist gelöscht.')).toBeVisible();

  await goTo(page, 'Aufträge');
  await link(page, 'Gasthaus Zur Rebe').click();
  await issueNext(page, 'Lieferschein erstellen', 'Lieferschein LS-2037-G1-0001');
  await link(page, 'Auftrag AB-2037-0001').click();
  await issueNext(page, 'Rechnung erstellen', 'Rechnung RE-2037-G1-0001');
  await expect(preview(page)).toContainText(/09.03.2037\s–\s11.03.2037.*-569,52.*Restbetrag\s€\s1.328,88/s);

  for (const device of devices) {
    await goOnline(device);
    await expectSync(device.page, 'synced');
  }
  await world.close(phone);
  await expectStock(page, { 'Grüner Veltliner': '476', Zweigelt: '1.368' });
}
