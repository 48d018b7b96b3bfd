import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, type Page } from '@playwright/test';
import {
  addLine,
  button,
  card,
  expectSync,
  field,
  goTo,
  heading,
  issue,
  pressAndConfirm,
  startInvoice,
  submitLogin,
} from '../support/back-office';
import { CLI } from '../support/server-process';
import { download, expectStock, importStatement, row } from './steps';
import type { World } from './world';

const PASSPHRASE = 'sieben fässer im keller';
const REBE = 'Gasthaus Zur Rebe';

export async function remindLatePayer(world: World): Promise<void> {
  const { page } = world.office;
  await importStatement(page, { date: '2037-03-16', amount: '569.52', name: REBE, text: 'Anzahlung RE-2037-0004' });
  await goTo(page, 'Mahnungen');
  await expect(card(page, REBE)).toContainText(/Zahlungserinnerung.*RE-2037-G1-0001.*1.328,88/);
  await expect(card(page, REBE)).not.toContainText('RE-2037-0004');
  await pressAndConfirm(page, '1 Mahnung senden');
  await world.mail('rebe@example.com', 'Zahlungserinnerung: RE-2037-G1-0001');
}

export async function settleAccounts({ office: { page } }: World): Promise<void> {
  await importStatement(
    page,
    { date: '2037-06-08', amount: '1328.88', name: REBE, text: 're 2037 g1 0001' },
    { date: '2037-06-15', amount: '120.00', name: 'Greta Erdacht', text: 'RE-2037-0005' },
  );
  await goTo(page, 'Offene Posten');
  await expect(page.getByText('Alles ist bezahlt.')).toBeVisible();
}

async function expectPeriod(page: Page, period: string, net: string, vat: string): Promise<void> {
  await page.getByRole('combobox', { name: 'Zeitraum' }).selectOption(period);
  await expect(page.getByRole('group', { name: 'Umsatz netto' })).toContainText(net);
  await expect(page.getByRole('group', { name: 'Umsatzsteuer Inland' })).toContainText(vat);
}

export async function closeMonths({ office: { page } }: World): Promise<void> {
  await goTo(page, 'Monatsabschluss');
  // 66.11 + 188.76 − 20.00, and 8.59 + 24.54 − 2.60.
  await expectPeriod(page, 'Jänner 2037', '234,87', '30,53');
  await expectPeriod(page, 'März 2037', '1.680,00', '218,40');
  await expect(row(page, /^Zweigelt 2035/)).toContainText(/60\s*45/);
  const archive = readFileSync(await download(page, button(page, 'Alles als ZIP')), 'latin1');
  expect(new Set(archive.match(/RE-[\dG-]+\.pdf/g))).toEqual(new Set(['RE-2037-0004.pdf', 'RE-2037-G1-0001.pdf']));
  await expectPeriod(page, 'Juni 2037', '100,00', '20,00');
  await expectPeriod(page, 'Dezember 2037', '0,00', '0,00');
  await expect(page.getByText('Nichts ist liegen geblieben.')).toBeVisible();
  await pressAndConfirm(page, 'Zeitraum abschließen');
  await expect(page.getByText(/^Abgeschlossen am/)).toBeVisible();
}

export async function restoreElsewhere(world: World): Promise<void> {
  const old = world.office.page;
  await goTo(old, 'Datensicherung');
  await field(old, 'Passphrase').fill(PASSPHRASE);
  await old.keyboard.press('Enter');
  await expect(field(old, 'Passphrase')).toHaveAttribute('placeholder', /^Hinterlegt/);
  await button(old, 'Jetzt sichern').click();
  const backup = await download(old, button(row(old, 'von Hand, verschlüsselt'), 'Herunterladen'));

  await world.server.stop();
  await world.install();
  const { server } = world;
  await server.stop();
  const env = { ...server.env, PRESSHAUS_BACKUP_PASSPHRASE: PASSPHRASE };
  await promisify(execFile)(process.execPath, [CLI, 'restore', backup, '--data', server.dataDir], { env });
  await server.launch();

  const { page } = await world.open();
  await page.goto('/admincenter');
  await submitLogin(page);
  await expectSync(page, 'synced');
  await page.getByRole('alert').filter({ hasText: 'wiederhergestellt' }).getByRole('link').click();
  await expect(row(page, 'Rechnungen und Korrekturen 2038').first()).toContainText('keine');
  await pressAndConfirm(page, 'Nummern bestätigen');
  await expectStock(page, { 'Grüner Veltliner': '476', 'Roter Veltliner': '108', Zweigelt: '1.368' });
  await goTo(page, 'Rechnungen');
  // 234.87 + 1,680.00 + 100.00, and 268.93 of VAT.
  await expect(page.getByRole('main').getByRole('status')).toContainText(/6 Einträge.*2.014,87.*2.283,80/);

  await startInvoice(page);
  await page.getByPlaceholder('Kunde suchen oder anlegen').fill('hotel');
  await page.getByRole('option', { name: 'Hotel Kellerblick' }).click();
  await addLine(page, 'Kellerführung', '1', '50');
  await issue(page);
  await expect(heading(page)).toHaveText('Rechnung RE-2038-0001');
}
