import { readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { BUYER } from '../server/testing/fixtures';
import { expectAccessible } from './support/accessibility';
import { button, field, openBackOffice } from './support/back-office';
import { expect, test } from './support/test';

test.use({ serverOptions: { env: { PRESSHAUS_SERVICE_WORKER: 'off' } } });

test('an order is taken by phone, and paid, picked and shipped with another', async ({ page, server }) => {
  const wine = await server.admin.post('shop_product/', { title: 'Zweigelt', price: 1130, available: 20 });
  await server.admin.post('customer/', { address: { ...BUYER, last_name: 'Anruf' }, email: 'anruf@example.com' });
  await server.admin.post('/api/v1/shop_order/take', {
    items: [{ item: wine._id, amount: 2 }],
    orderInfo: { shippingAddress: BUYER, selectedPayment: 'advancepayment' },
  });
  const pick = async (label: string, name: string) => {
    await page.getByLabel(label, { exact: true }).and(page.locator('input')).fill(name);
    await page.getByRole('option', { name }).click();
  };

  await openBackOffice(page, 'shop/orders');
  await page.getByRole('link', { name: 'Telefonische Bestellung' }).click();
  await pick('Bestehender Kunde', 'Anruf');
  await pick('Produkt', 'Zweigelt');
  await field(page, 'Menge').fill('21');
  await expect(page.getByText('nur noch 18 verfügbar')).toBeVisible();
  await field(page, 'Menge').fill('6');
  await expect(page.getByRole('group', { name: 'Summen' })).toContainText('77,70');
  await expectAccessible(page);
  await button(page, 'Bestellung aufnehmen').click();

  for (const number of ['B-1001', 'B-1002']) await page.getByRole('checkbox', { name: number }).check();
  const dialog = page.getByRole('dialog');
  await button(page, 'Als bezahlt markieren (2)').click();
  await expect(dialog).toContainText('110,20');
  await button(dialog, 'Als bezahlt markieren').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Pickliste').click()]);
  const { text } = await extractText(new Uint8Array(await readFile(await download.path())), { mergePages: true });
  expect(text).toMatch(/8 ×\s+Zweigelt.*B-1001.*B-1002/s);

  await button(page, 'Als versendet markieren (2)').click();
  await dialog.getByLabel('Sendungsnummer für B-1001').fill('111');
  await page.keyboard.press('Enter');
  await page.keyboard.type('222\n');
  await page.getByRole('link', { name: 'Berta Anruf' }).click();
  await expect(page.getByRole('link', { name: '222' })).toHaveAttribute('href', /post\.at.*222$/);
  await expectAccessible(page);
  const { items } = await server.admin.get('shop_order/');
  expect(items).toMatchObject(Array(2).fill({ state: 'shipped', payment_state: 'paid' }));

  await button(page, 'Schlagwörter ändern').click();
  await page.keyboard.type('Firmenpräsent');
  await button(dialog, 'Schlagwörter ändern').click();
  await expect(page.getByText('Schlagwörter geändert')).toBeVisible();
  await page.goBack();
  await page.getByLabel('Schlagwörter').selectOption('Firmenpräsent');
  await expect(page.getByRole('checkbox', { name: 'B-1001' })).toBeHidden();
  await expect(page.getByRole('checkbox', { name: 'B-1002' })).toBeVisible();
});
