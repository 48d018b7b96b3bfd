import { expect, type Page } from '@playwright/test';
import { button, field, goTo, heading, preview } from '../support/back-office';
import { acceptAndOrder, fillDetails, reachSummary } from '../support/checkout';
import { expectStock, importStatement, link } from './steps';
import type { World } from './world';

async function ship(page: Page, buyer: string, invoice: string): Promise<void> {
  const dialog = page.getByRole('dialog');
  await goTo(page, 'Bestellungen');
  await link(page, buyer).click();
  await button(page, 'Als versendet markieren').click();
  await field(dialog, 'Sendungsnummer').fill('1020304050');
  await button(dialog, 'Als versendet markieren').click();
  await link(page, `Rechnung ${invoice}`).click();
}

export async function sellByCardAndPrepayment(world: World): Promise<void> {
  const visitor = await world.open();
  const { page } = visitor;
  async function order(wine: string, bottles: string, method: string, total: string, buyer = {}): Promise<void> {
    // Stripe leads back to the server's own address, so the cable stays out of it.
    await page.goto(world.server.url);
    await expect(page.getByText('Seit heuer auch im Netz.')).toBeVisible();
    await link(page, wine).click();
    await expect(heading(page)).toHaveText(wine);
    await page.waitForLoadState('networkidle');
    await page.getByLabel('Menge').fill(bottles);
    await button(page, 'In den Warenkorb').click();
    await page.getByRole('link', { name: 'Zum Warenkorb' }).click();
    await link(page, 'Zur Kassa').click();
    await fillDetails(page, buyer);
    await reachSummary(page, method);
    await expect(page.getByRole('main')).toContainText(`${wine} 2036`);
    await expect(page.locator('.totals .total')).toContainText(total);
    await acceptAndOrder(page);
  }
  // 6 × 11.30, and 6.90 for shipping.
  await order('Grüner Veltliner', '6', 'Karte', '74,70');
  await button(page, 'Bezahlen').click();
  await expect(heading(page)).toHaveText('Danke für Ihre Bestellung');
  // 12 × 16.95, and 9.90.
  const carl = { Vorname: 'Carl', Nachname: 'Gedacht', 'E-Mail': 'carl@example.com' };
  await order('Roter Veltliner', '12', 'Vorauskasse', '213,30', carl);
  await expect(page.getByRole('main')).toContainText(/AT61 1904 3002 3457 3201.*B-1002/);
  await world.close(visitor);

  await ship(world.office.page, 'Berta Probe', 'RE-2037-0001');
  await expect(preview(world.office.page)).toContainText(/Grüner Veltliner 2036.*8,59.*Der Betrag ist bezahlt/s);
  await world.mail('berta@example.com', 'Rechnung RE-2037-0001');
}

export async function shipWhatIsPaid(world: World): Promise<void> {
  const { page } = world.office;
  await importStatement(page, { date: '2037-01-15', amount: '213.30', name: 'Carl Gedacht', text: 'B 1002' });
  await world.mail('carl@example.com', 'Zahlung für Bestellung B-1002 erhalten');
  await ship(page, 'Carl Gedacht', 'RE-2037-0002');
  await expect(preview(page)).toContainText(/Lieferdatum 19.01.2037.*24,54.*Der Betrag ist bezahlt/s);
}

export async function takeReturn(world: World): Promise<void> {
  const { page } = world.office;
  const dialog = page.getByRole('dialog');
  await goTo(page, 'Bestellungen');
  await link(page, 'Berta Probe').click();
  await button(page, 'Erstatten').click();
  await field(dialog, 'Menge von Grüner Veltliner 2036').fill('2');
  await expect(dialog.getByRole('status')).toContainText(/Zurück über Stripe.*22,60/);
  await button(dialog, 'Erstatten').click();
  await world.mail('berta@example.com', 'Rechnungskorrektur RE-2037-0003');
  await world.mail('berta@example.com', 'Erstattung zu Bestellung B-1001');
  expect(world.stripe.account.state.charges).toMatchObject([{ amount: 7470, amount_refunded: 2260 }]);
  await expectStock(page, { 'Grüner Veltliner': '596', 'Roter Veltliner': '108' });
}
