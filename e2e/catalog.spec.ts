import { readFile } from 'node:fs/promises';
import { winePaths } from '../shared/features/catalog/wine-paths';
import { expectAccessible } from './support/accessibility';
import {
  button,
  expectSync,
  field,
  goOffline,
  goOnline,
  heading,
  openBackOffice,
  preview,
} from './support/back-office';
import { expect, test } from './support/test';

async function enter(within, name: string, value: string) {
  await field(within, name).fill(value);
  await field(within, name).press('Tab');
}

test('a wine with two vintages is made offline, syncs, and goes into a mixed carton', async ({
  page,
  cable,
  server,
}) => {
  const link = (name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const stockUp = async () => {
    await field(page, 'Zugang oder Abgang').fill('24');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Bestand: 24')).toBeVisible();
  };
  await openBackOffice(page, 'shop/products');
  await goOffline({ page, cable });

  await test.step('the first vintage, with its e-label', async () => {
    await link('Neues Produkt').click();
    await page.keyboard.type('Rivaner');
    await page.getByLabel('Im Shop anbieten').check();
    await enter(page, 'Preis inkl. USt.', '9,90');
    await enter(page, 'Jahrgang', '2024');
    await expect(page.getByText('sie fehlen noch: Kategorie, Herkunft, Alkohol')).toBeVisible();
    await enter(page, 'Zutaten', 'Trauben, Sulfite');
    await stockUp();
    const saving = page.waitForEvent('download');
    await button(page, 'QR-Code als SVG').click();
    expect(await readFile(await (await saving).path(), 'utf8')).toMatch(/^<svg .*<path fill="#000" d="M4 4h1v1h-1z/);
  });
  const firstId = page.url().split('/').at(-1)!;

  await test.step('the second, and a new name for both', async () => {
    await button(page, 'Variante hinzufügen').click();
    await enter(dialog, 'Jahrgang', '2024');
    await button(dialog, 'Variante hinzufügen').click();
    await expect(dialog).toContainText('Diese Variante gibt es schon');
    await enter(dialog, 'Jahrgang', '2025');
    await enter(dialog, 'Preis inkl. USt.', '11');
    await button(dialog, 'Variante hinzufügen').click();
    await expect(link('Rivaner 2025')).toBeVisible();
    await field(page, 'Bezeichnung').fill('Müller-Thurgau');
    await expect(page.getByRole('group', { name: 'Müller-Thurgau 2024' })).toContainText('24 auf Lager');
    await expectAccessible(page);
    await link('Müller-Thurgau 2025').click();
    await expect(heading(page)).toHaveText('Müller-Thurgau 2025');
    await stockUp();
    await link('Zurück').click();
    await expect(heading(page)).toHaveText('Müller-Thurgau');
    await link('Zurück').click();
  });

  await test.step('a bulk edit is undone, and the price list is made on the device', async () => {
    const row = page.getByRole('row', { name: 'Müller-Thurgau 2025' });
    await page.getByLabel('Müller-Thurgau auswählen').check();
    await button(page, '1 Produkt bearbeiten').click();
    await field(dialog, 'Prozent').fill('10');
    await button(dialog, 'Übernehmen').click();
    await expect(row).toContainText('12,10');
    await button(page, 'Rückgängig').click();
    await expect(row).toContainText('11,00');
    await page.getByLabel('Müller-Thurgau auswählen').uncheck();
    await button(page, 'Preisliste').click();
    await expect(preview(page)).toContainText(/Müller-Thurgau 2024[^]*13,20[^]*9,90/);
    await page.keyboard.press('Escape');
  });

  await test.step('a carton with a greeting', async () => {
    await link('Mischkartons').click();
    await link('Neuer Mischkarton').click();
    await page.keyboard.type('Sechserkarton');
    await page.getByLabel('Im Shop anbieten').check();
    await button(page, 'Feld hinzufügen').click();
    await expect(page.getByText('Derzeit zur Wahl: 2')).toBeVisible();
    await expect(page.locator('[data-save-state]')).toHaveAttribute('data-save-state', 'unsent');
  });

  await goOnline({ page, cable });
  await expectSync(page, 'synced');
  const [carton] = (await server.admin.get('shop_product/?fuzzy=Sechserkarton')).items;
  await page.goto(`/shop/${carton.slug}`);
  await page.getByRole('spinbutton', { name: 'Müller-Thurgau 2024' }).fill('4');
  await page.getByRole('spinbutton', { name: 'Müller-Thurgau 2025' }).fill('2');
  await page.getByLabel('Grußtext').fill('Alles Gute!');
  await button(page, 'In den Warenkorb').click();
  await link('Zum Warenkorb').click();
  await expect(heading(page)).toHaveText('Warenkorb');
  for (const words of ['Sechserkarton', 'Müller-Thurgau 2024', 'Müller-Thurgau 2025', 'Alles Gute!', '61,60'])
    await expect(page.getByRole('main')).toContainText(words);

  // The code that was saved before the wine had variants still leads to its vintage.
  await page.goto(winePaths.eLabel(firstId));
  await expect(heading(page)).toHaveText('Müller-Thurgau 2024');
  await expect(page.getByRole('main')).toContainText('Trauben, Sulfite');
  await expectAccessible(page);
});
