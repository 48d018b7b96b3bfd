import { expect } from '@playwright/test';
import { button, expectSaveState, expectSync, field, goTo, heading, submitLogin } from '../support/back-office';
import { fillBankAndMailbox } from '../support/wizard';
import { chooseFile, expectStock, link } from './steps';
import type { World } from './world';

const BUSINESS = {
  'Name des Betriebs': 'Weingut Neuland',
  'UID-Nummer': 'ATU 12345675',
  'Straße und Hausnummer': 'Hohlweg 3',
  PLZ: '3481',
  Ort: 'Fels',
  'E-Mail': 'wein@example.com',
};

const WINES = `Preisliste 2037

Artikelnummer;Wein;Jahrgang;Preis;Bestand;Inhalt;Alkohol;Gruppe
GV36;Grüner Veltliner;2036;11,30;600;0,75;12,5;Weißwein
RV36;Roter Veltliner;2036;16,95;120;0,75;13;Weißwein
ZW35;Zweigelt;2035;9,04;240;0,75;13,5;Rotwein`;

const CUSTOMERS = `Firma;Vorname;Nachname;Straße;PLZ;Ort;E-Mail;UID
Gasthaus Zur Rebe;Rudi;Probe;Kirchplatz 1;3470;Kirchberg;rebe@example.com;ATU13585627
Hotel Kellerblick;;;Am Hang 9;3500;Krems;hotel@example.com;`;

export async function setUp({ office: { page }, server, smtp }: World): Promise<void> {
  const printed = new URL(/Set it up: +(\S+)/.exec(server.output)[1]);
  await page.goto(printed.pathname + printed.hash);
  await field(page, 'Name').fill('Anna Probe');
  await submitLogin(page);
  for (const [name, value] of Object.entries(BUSINESS)) await field(page, name).fill(value);
  await button(page, 'Weiter').click();
  await expect(page.getByLabel('Rechnung für Shop-Bestellungen').locator(':checked')).toHaveText('Beim Versand');
  await button(page, 'Weiter').click();
  await fillBankAndMailbox(page, smtp);
  await button(page, 'Fertig').click();
  await expect(page.getByRole('heading', { name: 'Bevor es losgeht: noch 4 offen' })).toBeVisible();
}

export async function importWinesAndCustomers({ office: { page } }: World): Promise<void> {
  await goTo(page, 'Daten importieren');
  await expect(heading(page)).toHaveText('Daten importieren');
  for (const [table, count] of [
    [WINES, 3],
    [CUSTOMERS, 2],
  ] as const) {
    await chooseFile(page, 'liste.csv', Buffer.from(table, 'latin1'));
    await expect(page.getByText(`Lesbar: ${count}. Mit Problem: 0.`)).toBeVisible();
    await button(page, 'Importieren').click();
    await expect(page.getByText(`Neu: ${count}`)).toBeVisible();
  }
  await expectStock(page, { 'Grüner Veltliner': '600', 'Roter Veltliner': '120', Zweigelt: '240' });
}

export async function buildWebsite({ office: { page } }: World): Promise<void> {
  const publish = async (title: string, edit: () => Promise<void>) => {
    await goTo(page, 'Seiten');
    await link(page, title).click();
    await edit();
    await button(page, 'Veröffentlichen').click();
    await expect(button(page, 'Von der Website nehmen')).toBeVisible();
  };
  await publish('Willkommen', async () => {
    await button(page, 'Block hinzufügen').click();
    await page.getByRole('menuitem', { name: 'Text', exact: true }).click();
    await field(page, 'Text').fill('Seit heuer auch im Netz.');
    await expect(page.frameLocator('iframe').getByText('Seit heuer auch im Netz.')).toBeVisible();
  });
  for (const title of ['AGB und Widerruf', 'Datenschutz', 'Impressum', 'Haftungshinweis'])
    await publish(title, () => page.getByRole('switch', { name: 'Als ungeprüften Mustertext' }).uncheck());
}

export async function openShop({ office: { page }, server, stripe }: World): Promise<void> {
  await goTo(page, 'Übersicht');
  await link(page, 'Adresse der Website eintragen').click();
  await field(page, 'Adresse der Website').fill(server.url);
  await goTo(page, 'Übersicht');
  await link(page, 'Den Shop öffnen').click();
  await page.getByRole('switch', { name: 'Der Shop nimmt Bestellungen an' }).check();
  await link(page, 'Zahlungsarten').click();
  await page.getByRole('switch', { name: /^Karte/ }).check();
  for (const [name, secret] of [
    ['Geheimer Schlüssel', stripe.env.STRIPE_SECRET_KEY],
    ['Webhook-Geheimnis', stripe.webhookSecret],
  ]) {
    await field(page, name).fill(secret);
    await page.keyboard.press('Enter');
    await expect(field(page, name)).toHaveAttribute('placeholder', /^Hinterlegt/);
  }
  await expectSaveState(page, 'saved');
  await goTo(page, 'Übersicht');
  await expect(page.getByText('Alle Bestellungen sind erledigt.')).toBeVisible();
  await expect(page.getByText('Bevor es losgeht')).toBeHidden();
}

export async function logInAgain({ office: { page } }: World): Promise<void> {
  await expect(page.getByText('Ihre Anmeldung ist abgelaufen.')).toBeVisible();
  await button(page, 'Anmelden').click();
  await submitLogin(page);
  await expectSync(page, 'synced');
}
