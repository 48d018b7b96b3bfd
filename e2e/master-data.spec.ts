import { BUYER } from '../server/testing/fixtures';
import { expectAccessible } from './support/accessibility';
import {
  button,
  expectSaveState,
  expectSync,
  field,
  goOffline,
  goOnline,
  goTo,
  heading,
  openBackOffice,
  pressAndConfirm,
  preview,
  startInvoice,
} from './support/back-office';
import { expect, test } from './support/test';

test('a customer added offline is found to be a duplicate, merged, numbered, and archived while in use', async ({
  page,
  cable,
  server,
}) => {
  const old = await server.admin.post('customer/', {
    address: { ...BUYER, company: 'Gasthaus Müller GmbH' },
    email: 'wirt@example.com',
  });
  const items = [{ title: 'Riesling', price: 1000, vat_rate: 13 }];
  const { number } = await server.admin.post(
    'invoice/issue',
    await server.admin.post('invoice/', { customer: old._id, address: old.address, items }),
  );
  await openBackOffice(page, 'accounting/masterdata/add');
  await goOffline({ page, cable });

  await page.keyboard.type('Mueller Gasthaus', { delay: 60 });
  await expect(page.getByText('Nummer folgt beim Abgleich')).toBeVisible();
  await expect(field(page, 'Firma')).toHaveValue('Mueller Gasthaus');
  await expect(field(page, 'Firma')).toBeFocused();
  await expect(page.getByText('Möglicherweise doppelt: Gasthaus Müller GmbH, Krems')).toBeVisible();
  await expectAccessible(page);
  await pressAndConfirm(page, 'Hierher zusammenführen');
  await expect(field(page, 'E-Mail')).toHaveValue('wirt@example.com');
  await expect(page.getByRole('link', { name: `Rechnung ${number}` })).toBeVisible();

  await goOnline({ page, cable });
  await expect(page.getByText('K10002')).toBeVisible();
  await startInvoice(page);
  await page.keyboard.type('müller');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([/Mueller Gasthaus/, /neuen Kunden/]);
  await page.keyboard.press('Enter');
  await expect(field(page, 'Ort')).toHaveValue('Krems');

  await page.getByRole('link', { name: 'Kunde: Mueller Gasthaus' }).click();
  await button(page, 'Archivieren').click();
  await expect
    .poll(async () => (await server.admin.get('customer/')).items.map(({ archived }) => archived))
    .toEqual([true, true]);
});

test('a label with a surcharge and quantity prices is made and copied', async ({ page, server }) => {
  await openBackOffice(page, 'accounting/factor/edit');
  await page.keyboard.type('Rüstkosten');
  await field(page, 'Höhe in %').fill('45');
  await field(page, 'Höhe in %').blur();
  await page.getByLabel('Art', { exact: true }).selectOption('Fester Betrag je Position');
  await expect(field(page, 'Höhe')).toHaveValue('45,00');
  await expectSaveState(page, 'saved');

  await page.goto('/admincenter/accounting/label/create');
  await field(page, 'Bezeichnung').fill('Halsschleife');
  await field(page, 'Breite in mm').fill('40');
  await page.getByRole('checkbox', { name: 'Rüstkosten' }).check();
  await button(page, 'Staffel hinzufügen').click();
  await field(page.getByRole('group', { name: 'Staffelpreise 1' }), 'Preis').fill('0,25');
  await page.keyboard.press('Tab');
  await expectSaveState(page, 'saved');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Kopieren' }).click();
  await expect(heading(page)).toHaveText('Halsschleife (Kopie)');
  await expectSaveState(page, 'saved');

  const same = { width_mm: 40, prices: [{ from: 100, price: 25 }], factors: [expect.any(String)] };
  expect((await server.admin.get('label/')).items).toMatchObject([
    { ...same, title: 'Halsschleife (Kopie)' },
    { ...same, title: 'Halsschleife' },
  ]);
  expect((await server.admin.get('factor/')).items).toMatchObject([{ type: 'flat', tiers: [{ value: 4500 }] }]);
});

test('a vendor order is written, mailed and received in parts, all offline', async ({ page, cable, server }) => {
  await openBackOffice(page, 'accounting/vendor/add');
  await goOffline({ page, cable });
  await field(page, 'Firma').fill('Glashütte Probe');
  await field(page, 'E-Mail').fill('verkauf@example.com');
  await expectSaveState(page, 'unsent');

  await goTo(page, 'Einkauf');
  await page.getByRole('link', { name: 'Neue Bestellung' }).click();
  await page.getByLabel('Lieferant', { exact: true }).selectOption('Glashütte Probe');
  await button(page, 'Position hinzufügen').click();
  for (const text of ['Flaschen', '1000', 'Stk.', '0,38']) {
    await page.keyboard.insertText(text);
    await page.keyboard.press('Tab');
  }
  await expect(preview(page)).toContainText('380,00');
  await button(page, 'Per E-Mail senden').click();
  await button(page, 'Senden').click();

  await button(page, 'Wareneingang buchen').click();
  await field(page, 'Jetzt erhalten: Flaschen').fill('400');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Teils erhalten')).toBeVisible();
  await pressAndConfirm(page, 'Wareneingang buchen');
  await goOnline({ page, cable });
  await expectSync(page, 'synced');
  await expect(preview(page)).toContainText('Bestellung EK-0001');
  await expectAccessible(page);

  expect((await server.admin.get('vendor_order/')).items).toMatchObject([
    { status: 'complete', ordered: expect.any(String) },
  ]);
  expect((await server.admin.get('mail/')).items).toMatchObject([
    { to: 'verkauf@example.com', attachments: [{ name: 'EK-0001.pdf' }] },
  ]);
});

test('a link to a contact opens their customer, also on a device that has not synced yet', async ({ page, server }) => {
  const contacts = [{ uuid: 'cook', name: 'Köchin' }];
  await server.admin.post('customer/', { address: { company: 'Gasthaus Zur Rebe' }, contacts });
  await openBackOffice(page, 'accounting/masterdata/contact/edit/cook');
  await expect(heading(page)).toHaveText('Gasthaus Zur Rebe');
});
