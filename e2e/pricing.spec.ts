import { expectAccessible } from './support/accessibility';
import { button, expectSaveState, field, openBackOffice } from './support/back-office';
import { expect, test } from './support/test';

test.use({ serverOptions: { env: { PRESSHAUS_SERVICE_WORKER: 'off' } } });

test('staff set up shipping, a coupon and a voucher, and the tester and the cart agree', async ({
  page,
  server,
  openBrowser,
}) => {
  const wine = await server.admin.post('shop_product/', { title: 'Roter Veltliner', price: 1130, available: 60 });
  const tab = (name: string) => page.getByRole('main').getByRole('link', { name, exact: true }).click();
  const type = async (name: string, value: string) => {
    await field(page, name).fill(value);
    await field(page, name).blur();
  };

  await openBackOffice(page, 'shop/vat/groups');
  await button(page, 'Eigenbau entfernen').click();
  await expect(page.getByRole('alert')).toContainText('Roter Veltliner');
  await tab('Versandgruppen');
  await type('Kostenlos ab', '120');
  await type('Kosten', '6,9');
  await expectSaveState(page, 'saved');
  await expectAccessible(page);

  await page.goto('/admincenter/shop/coupon/add');
  await page.getByRole('textbox', { name: 'Code' }).pressSequentially('herbst');
  await type('Rabatt in %', '10');
  await type('Einlösungen insgesamt', '1');
  await expectSaveState(page, 'saved');
  await page.getByRole('link', { name: 'Zurück' }).click();
  await tab('Gutscheine');
  await tab('Neuer Gutschein');
  await page.getByRole('textbox', { name: 'Wert' }).fill('50');
  const code = await page.getByRole('textbox', { name: 'Code' }).inputValue();
  await type('Für', 'Berta');
  await expectSaveState(page, 'saved');

  await page.getByRole('link', { name: 'Zurück' }).click();
  await tab('Preisrechner');
  for (const [name, option] of Object.entries({ Produkt: 'Roter Veltliner', Rabattcode: 'HERBST', Gutschein: code })) {
    await page.getByRole('combobox', { name, exact: true }).click();
    await page.getByRole('option', { name: option }).click();
  }
  await expect(page.getByRole('group', { name: '5. Versand' })).toContainText('52,20 mehr');
  await expect(page.getByRole('status').filter({ hasText: 'Zu zahlen' })).toContainText('17,92');

  const { page: shop } = await openBrowser();
  await shop.goto('/cart');
  await shop.request.put('/api/v0/shop/cart/', { data: { items: [{ item: wine._id, amount: 6 }] } });
  await shop.reload({ waitUntil: 'networkidle' });
  await expect(shop.getByText(/Noch €\s52,20/)).toBeVisible();
  await field(shop, 'Rabattcode').fill('winter');
  await shop.keyboard.press('Enter');
  await expect(field(shop, 'Rabattcode')).toHaveAccessibleDescription(/kennen wir nicht/);
  await field(shop, 'Rabattcode').fill(code.toLowerCase());
  await shop.keyboard.press('Enter');
  await expect(field(shop, 'Rabattcode')).toHaveValue('');
  await field(shop, 'Rabattcode').fill('Herbst');
  await shop.keyboard.press('Enter');
  await expect(shop.locator('.totals .total').last()).toContainText('17,92');
  await expectAccessible(shop);
  await button(shop, 'Gutschein entfernen').click();
  await expect(shop.locator('.totals .total')).toHaveText([/67,92/]);
});
