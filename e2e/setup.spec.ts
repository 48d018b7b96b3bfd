import { generate } from 'otplib';
import { ADMIN } from '../server/testing/fixtures';
import { MailServer } from '../server/testing/mail-server';
import { expectAccessible } from './support/accessibility';
import {
  button,
  chooseInUserMenu,
  expectSaveState,
  expectSync,
  field,
  goTo,
  heading,
  submitLogin,
} from './support/back-office';
import { acceptAndOrder, fillDetails, reachSummary } from './support/checkout';
import { expect, test } from './support/test';
import { fillBankAndMailbox } from './support/wizard';

test.use({
  serverOptions: {
    env: { PRESSHAUS_ADMIN_EMAIL: undefined, PRESSHAUS_ADMIN_PASSWORD: undefined, PRESSHAUS_SERVICE_WORKER: 'off' },
  },
});

test('from an empty database through the wizard to a first sale, and a login with a second factor', async ({
  page,
  server,
  openBrowser,
}) => {
  const smtp = await MailServer.start();
  const link = new URL(/Set it up: +(\S+)/.exec(server.output)?.[1] ?? '');
  const again = { ...ADMIN, name: 'Zweite', token: link.hash.slice(1) };
  expect((await server.guest().send('POST', 'setup', { ...again, token: 'guessed' })).status).toBe(403);

  await page.goto(link.pathname + link.hash);
  await field(page, 'Name').fill('Anna Probe');
  await submitLogin(page, { ...ADMIN, password: 'passwort123' });
  await expect(page.getByText('Dieses Passwort ist leicht zu erraten')).toBeVisible();
  await submitLogin(page);
  await expect(heading(page)).toHaveText('Einrichtung');
  expect((await server.guest().send('POST', 'setup', { ...again, handle: 'zweite@example.com' })).status).toBe(403);

  await button(page, 'Weiter').click();
  await expect(field(page, 'Ort')).toHaveAccessibleDescription(/Bitte füllen/);
  const business = {
    'Name des Betriebs': 'Weingut Neuland',
    'Straße und Hausnummer': 'Hohlweg 3',
    PLZ: '3481',
    Ort: 'Fels',
    'E-Mail': 'wein@example.com',
  };
  for (const [name, value] of Object.entries(business)) await field(page, name).fill(value);
  await expectAccessible(page);
  await button(page, 'Weiter').click();
  await page.getByRole('radio', { name: 'Pauschalierter Landwirt' }).check();
  await button(page, 'Weiter').click();
  await fillBankAndMailbox(page, smtp);
  await button(page, 'Test-E-Mail senden').click();
  await expect(page.getByText('Gesendet', { exact: true })).toBeVisible();
  await button(page, 'Fertig').click();

  await expect(page.getByRole('heading', { name: 'Bevor es losgeht: noch 4 offen' })).toBeVisible();
  await page.getByRole('link', { name: 'Das erste Produkt anlegen' }).click();
  await page.keyboard.type('Grüner Veltliner');
  await page.getByLabel('Im Shop anbieten').check();
  await field(page, 'Preis inkl. USt.').fill('9,90');
  await page.keyboard.press('Tab');
  await field(page, 'Zugang oder Abgang').fill('60');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Bestand: 60')).toBeVisible();
  await goTo(page, 'Übersicht');
  await page.getByRole('link', { name: 'Den Shop öffnen' }).click();
  await page.getByRole('switch', { name: 'Der Shop nimmt Bestellungen an' }).check();
  await expectSaveState(page, 'saved');
  await expectSync(page, 'synced');

  const { page: shop } = await openBrowser();
  await shop.goto('/shop');
  await shop.getByRole('link', { name: 'Grüner Veltliner' }).click();
  await button(shop, 'In den Warenkorb').click();
  await shop.getByRole('link', { name: 'Warenkorb 1' }).click();
  await shop.getByRole('link', { name: 'Zur Kassa' }).click();
  await fillDetails(shop);
  await reachSummary(shop);
  await acceptAndOrder(shop);
  await expect(shop.getByRole('main')).toContainText(/AT61 1904 3002 3457 3201/);
  await expect.poll(() => smtp.received.map(({ subject }) => subject).join()).toContain('B-1001');
  await page.getByRole('link', { name: 'Benachrichtigungen, 1 neu' }).click();
  await page.getByRole('link', { name: /B-1001/ }).click();
  await expect(page.getByRole('main')).toContainText('16,80');

  await chooseInUserMenu(page, 'Mein Konto');
  await button(page, 'Zweiten Faktor einrichten').click();
  await page.getByLabel('Passwort').fill(ADMIN.password);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: /QR-Code/ })).toBeVisible();
  const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
  await field(page, 'Bestätigungscode').fill(await generate({ secret }));
  await page.keyboard.press('Enter');
  await button(page, 'Ich habe sie notiert').click();
  await expect(page.getByText('Der zweite Faktor ist eingeschaltet.')).toBeVisible();

  await chooseInUserMenu(page, 'Abmelden');
  await expect(heading(page)).toHaveText('Presshaus');
  await submitLogin(page);
  await field(page, 'Bestätigungscode').fill('12345');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Bestätigungscode')).toHaveAccessibleDescription(/falsch/);
  // The code of this half minute has been used.
  await field(page, 'Bestätigungscode').fill(await generate({ secret, epoch: Math.floor(Date.now() / 1000) + 30 }));
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Willkommen Anna Probe !');
  await smtp.stop();
});
