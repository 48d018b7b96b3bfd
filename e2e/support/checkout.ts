import { expect, type Page } from '@playwright/test';

export const BUYER = {
  'E-Mail': 'berta@example.com',
  Vorname: 'Berta',
  Nachname: 'Probe',
  'Straße und Hausnummer': 'Marktgasse 7',
  PLZ: '3500',
  Ort: 'Krems',
};

export async function fillDetails(page: Page, changes: Partial<typeof BUYER> = {}): Promise<void> {
  for (const [name, value] of Object.entries({ ...BUYER, ...changes }))
    await page.getByRole('textbox', { name, exact: true }).fill(value);
}

export const goOn = (page: Page, step: 'Lieferung' | 'Zahlung' | 'Übersicht'): Promise<void> =>
  page.getByRole('button', { name: `Weiter zur ${step}` }).click();

/** From the filled-in details to the summary, with shipping. */
export async function reachSummary(page: Page, method = 'Vorauskasse'): Promise<void> {
  await goOn(page, 'Lieferung');
  await goOn(page, 'Zahlung');
  await page.getByRole('radio', { name: method }).check();
  await goOn(page, 'Übersicht');
  await expect(page).toHaveURL(/\/summary$/);
}

export async function acceptAndOrder(page: Page): Promise<void> {
  await page.getByLabel('Ich akzeptiere die AGB').check();
  await page.getByLabel('Ich bin mindestens 18').check();
  await page.getByRole('button', { name: 'zahlungspflichtig bestellen' }).click();
}
