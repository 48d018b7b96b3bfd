import { readFileSync } from 'node:fs';
import { addDays, dayOf, systemClock } from '@presshaus/shared/kernel/dates';
import { firstOfMonth } from '@presshaus/shared/kernel/spans';
import { BUYER } from '../server/testing/fixtures';
import { COLOR_RULES, expectAccessible } from './support/accessibility';
import { button, expectSync, field, goOffline, goOnline, goTo, openBackOffice } from './support/back-office';
import { expect, test } from './support/test';

test('two invoices are paid offline with Skonto, and the month is closed and handed over', async ({
  page,
  cable,
  server,
}) => {
  const date = addDays(firstOfMonth(dayOf(systemClock())), -3);
  const address = { ...BUYER, company: 'Müller; Söhne' };
  const { _id: customer } = await server.admin.post('customer/', { address });
  for (const amount of [10, 20]) {
    const items = [{ title: 'Riesling', amount, price: 1000, vat_rate: 13 }];
    const terms = { days: 30, skonto_percent: 2, skonto_days: 10 };
    await server.admin.post(
      'invoice/issue',
      await server.admin.post('invoice/', { customer, address, date, items, terms }),
    );
  }

  await openBackOffice(page, 'books');
  await goOffline({ page, cable });
  await page.getByRole('checkbox', { name: 'Alle auswählen' }).check();
  await button(page, 'Zahlung buchen').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Betrag').fill('332,22');
  await field(dialog, 'Datum').fill(date);
  await field(dialog, 'Datum').press('Tab');
  await expect(dialog.getByRole('combobox', { name: /^Rest von/ }).locator('option:checked')).toHaveText([
    /2,26 sind Skonto/,
    /4,52 sind Skonto/,
  ]);
  await expectAccessible(page);
  await button(dialog, 'Buchen').click();
  await expect(page.getByText('Alles ist bezahlt.')).toBeVisible();

  await goTo(page, 'Monatsabschluss');
  await expect(page.getByRole('group', { name: 'Umsatzsteuer Inland' })).toContainText('38,22');
  const [bmd] = await Promise.all([page.waitForEvent('download'), button(page, 'BMD').click()]);
  expect(readFileSync(await bmd.path(), 'latin1')).toContain(';UB;2;13;1;-4,52;0,52;"Skonto Müller; Söhne"\r\n');

  await goOnline({ page, cable });
  await expectSync(page, 'synced');
  await page.emulateMedia({ colorScheme: 'dark' });
  await button(page, 'Zeitraum abschließen').click();
  const confirm = button(page.getByRole('dialog'), 'Zeitraum abschließen');
  await expect(confirm).toBeVisible();
  await expectAccessible(page, COLOR_RULES);
  await confirm.click();
  await expect(page.getByText(/^Abgeschlossen am/)).toBeVisible();
  const [zip] = await Promise.all([page.waitForEvent('download'), button(page, 'Alles als ZIP').click()]);
  expect(readFileSync(await zip.path(), 'latin1').match(/documents\/RE-\d+-000\d\.pdf/g)).toHaveLength(4);

  await page.setViewportSize({ width: 340, height: 720 });
  const vat = page.getByRole('cell', { name: /38,22$/ }).first();
  await expect.poll(() => vat.evaluate((cell) => cell.getBoundingClientRect().right)).toBeLessThan(340 - 16);
  await expectAccessible(page);
});
