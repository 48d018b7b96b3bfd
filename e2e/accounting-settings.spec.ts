import { readFileSync } from 'node:fs';
import { extractText } from 'unpdf';
import { expectAccessible } from './support/accessibility';
import {
  addDraft,
  addStaff,
  button,
  expectSaveState,
  field,
  goOffline,
  goTo,
  invoicePath,
  openBackOffice,
  preview,
} from './support/back-office';
import { expect, test } from './support/test';

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="1000"><circle cx="500" cy="500" r="480" fill="#254"/>
  <text x="1100" y="650" font-size="420" font-family="serif" fill="#254">Testlage</text></svg>`;

const tab = (page, name) => page.getByRole('main').getByRole('link', { name, exact: true }).click();
const issueOne = async (server) => server.admin.post('invoice/issue', { _id: await addDraft(server) });
const choose = (page, name, mimeType, content) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType, buffer: Buffer.from(content) });

test('tax regime, terms and numbers are set, and the next invoice follows them', async ({ page, server }) => {
  await openBackOffice(page);
  await goTo(page, 'Belege');
  await page.getByLabel('Besteuerung').selectOption({ label: 'Kleinunternehmer' });
  await field(page, 'Zahlungsziel in Tagen').fill('21');

  const invoices = page.getByRole('group', { name: 'Rechnungen und Korrekturen' });
  await field(invoices, 'Muster').fill('AN-{YYYY}-');
  await expect(invoices).toContainText('Jede Belegart braucht ihr eigenes Muster');
  await field(invoices, 'Muster').fill('WG/');
  await expect(invoices).toContainText('muss {YYYY} oder {YY} in der Nummer stehen');
  await expectSaveState(page, 'invalid');
  await invoices.getByRole('switch', { name: 'Jedes Jahr neu zählen' }).uncheck();
  await field(invoices, 'Stellen').fill('5');
  await field(invoices, 'Startnummer').fill('412');
  await page.keyboard.press('Tab');
  await expect(invoices).toContainText('Nächste Nummer: WG/00412');
  await expectSaveState(page, 'saved');

  expect(await issueOne(server)).toMatchObject({ number: 'WG/00412', terms: { days: 21 }, totals: { total: 6000 } });
  await expect(invoices).toContainText('Nächste Nummer: WG/00413');
  await field(invoices, 'Startnummer').fill('7');
  await page.keyboard.press('Tab');
  await expect(invoices).toContainText('Die Startnummer gilt nicht');
  await expectAccessible(page);
});

test('logo and footer reach the sample and the server’s PDF, and a broken image is refused', async ({
  page,
  server,
}) => {
  await openBackOffice(page, 'accounting/settings/pdf');
  await choose(page, 'logo.png', 'image/png', 'no picture');
  await expect(page.getByText('lässt sich nicht als Bild lesen')).toBeVisible();
  await choose(page, 'logo.svg', 'image/svg+xml', SVG);
  await expect(page.getByRole('img', { name: 'Logo', exact: true })).toHaveJSProperty('naturalWidth', 827);
  await page.getByLabel('Farbe', { exact: true }).fill('#225544');
  await field(page, 'Fußzeile').fill('Gerichtsstand Tulln');
  await expect(preview(page)).toContainText('Gerichtsstand Tulln');
  await expectSaveState(page, 'saved');
  await expectAccessible(page);

  const { _id, letterhead } = await issueOne(server);
  const pdf = await server.admin.post('invoice/print', { _id });
  expect([letterhead.color, Buffer.from(pdf).includes('/Subtype /Image')]).toEqual(['#225544', true]);
});

test('offline, an office user checks the chains, prints a sample and hides the preview', async ({
  page,
  cable,
  server,
}) => {
  await issueOne(server);
  const { number } = await issueOne(server);
  const draftId = await addDraft(server);
  await openBackOffice(page, 'accounting/settings/global', await addStaff(server, 'Olga'));
  await goOffline({ page, cable });
  await expect(page.getByLabel('Besteuerung')).toBeDisabled();

  await tab(page, 'Prüfung');
  await button(page, 'Jetzt prüfen').click();
  const cells = ['Rechnungen und Korrekturen', 'Hauptkreis', '2', number, 'Lückenlos und unverändert'];
  await expect(page.getByRole('cell')).toHaveText(cells);
  await expectAccessible(page);

  await tab(page, 'Testdruck');
  await page.getByLabel('Belegart').selectOption({ label: 'Rechnungskorrektur' });
  await page.getByLabel('Sprache').selectOption({ label: 'Englisch' });
  await expect(preview(page)).toContainText('Invoice correction');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /PDF/ }).click();
  const { text } = await extractText(new Uint8Array(readFileSync(await (await download).path())), { mergePages: true });
  expect(text).toContain('of invoice SAMPLE-0001');
  await expectAccessible(page);

  await tab(page, 'Editor');
  await page.getByRole('switch', { name: 'PDF-Vorschau neben dem Editor zeigen' }).uncheck();
  await expectAccessible(page);
  await page.goto(`/admincenter/${invoicePath(draftId)}`);
  await expect(button(page, 'Ausstellen')).toBeVisible();
  await expect(page.getByRole('region', { name: 'PDF-Vorschau' })).toHaveCount(0);
});
