import { expect, type Page } from '@playwright/test';
import type { MailServer } from '../../server/testing/mail-server';
import { button, field } from './back-office';

/** The set-up's last two steps, up to the button that ends it. */
export async function fillBankAndMailbox(page: Page, smtp: MailServer): Promise<void> {
  await field(page, 'IBAN').fill('at61 1904 3002 3457 3201');
  await page.getByRole('switch', { name: /Vorauskasse/ }).check();
  await button(page, 'Weiter').click();
  await button(page, 'Postfach hinzufügen').click();
  await field(page, 'Mailserver (SMTP)').fill('127.0.0.1');
  await field(page, 'Port').fill(new URL(smtp.url).port);
  await field(page, 'Benutzername').fill('winery');
  await page.getByLabel('Passwort').fill('p@ss');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Auf dem Server gespeichert.')).toBeVisible();
}
