import { expect } from '@playwright/test';
import {
  button,
  expectSaveState,
  field,
  goTo,
  heading,
  invoiceTotals,
  issue,
  pressAndConfirm,
} from '../support/back-office';
import { chooseFile, link, row } from './steps';
import type { World } from './world';

export async function sendNewsletter(world: World): Promise<void> {
  const { page } = world.office;
  await goTo(page, 'Newsletter');
  await link(page, 'Abonnenten').click();
  await link(page, 'Importieren').click();
  await chooseFile(page, 'hoffest.csv', Buffer.from('E-Mail;Vorname\nGreta@example.com;Greta\ncarl@example.com;Carl'));
  await field(page, 'Grundlage der Einwilligung').fill('Liste beim Hoffest');
  await button(page, 'Importieren').click();
  await expect(page.getByText('Neu: 2')).toBeVisible();

  await goTo(page, 'Newsletter');
  await link(page, 'Neue Aussendung').click();
  await link(page, 'Neue Vorlage').click();
  await field(page, 'Betreff').fill('Verkostung im Juni');
  await field(page, 'Text').fill('{{greeting}}, der Keller ist offen.');
  await expect(page.frameLocator('iframe').getByText('der Keller ist offen.')).toBeVisible();
  await button(page, 'Weiter zum Versand').click();
  await expect(page.getByText('2 Empfänger')).toBeVisible();
  await pressAndConfirm(page, 'Newsletter senden');
  await expect(row(page, 'Verkostung im Juni')).toContainText('Versendet');
  expect((await world.mail('greta@example.com', 'Verkostung im Juni')).text).toContain('Guten Tag Greta, der Keller');
}

export async function bookTasting(world: World): Promise<void> {
  const office = world.office.page;
  await goTo(office, 'Buchungen');
  await link(office, 'Angebote').click();
  await link(office, 'Neues Angebot').click();
  await field(office, 'Bezeichnung').fill('Kellerverkostung');
  await field(office, 'Bruttopreis pro Person').fill('24');
  await office.getByRole('switch', { name: 'Online buchbar' }).check();
  await expectSaveState(office, 'saved');

  const guest = await world.open({ viewport: { width: 390, height: 844 } });
  const { page } = guest;
  await page.goto('/');
  await page.getByRole('link', { name: 'Besuch buchen' }).click();
  await link(page, 'Termin wählen').click();
  await link(page, 'Freitag, 12. Juni 2037').click();
  await link(page, /^14:30/).click();
  await page.getByLabel('Personen').fill('5');
  await page.getByLabel('Nachname').fill('Erdacht');
  await page.getByLabel('E-Mail').fill('greta@example.com');
  await button(page, 'Zahlungspflichtig buchen').click();
  await expect(heading(page)).toHaveText('Ihre Buchung ist bestätigt');
  await world.mail('greta@example.com', 'Kellerverkostung');
  await world.close(guest);
}

export async function invoiceTasting({ office: { page } }: World): Promise<void> {
  await goTo(page, 'Buchungen');
  await page.locator('.calendar-grid').getByText('Erdacht (5)').click();
  await button(page, 'Rechnung erstellen').click();
  await expect(invoiceTotals(page)).toContainText(/100,00.*20,00.*120,00/);
  await issue(page);
  await expect(heading(page)).toHaveText('Rechnung RE-2037-0005');
}
