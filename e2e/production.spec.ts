import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Locator, type Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { findBrowser } from '../scripts/find-browser.mjs';
import { BUYER } from '../server/testing/fixtures';
import { expectAccessible } from './support/accessibility';
import {
  addStaff,
  button,
  card,
  expectSaveState,
  expectSync,
  field,
  goOffline,
  goOnline,
  goTo,
  heading,
  openBackOffice,
  storedText,
} from './support/back-office';
import { Cable } from './support/cable';
import { expect, test } from './support/test';

const WINE = { uuid: 'wine', title: 'Riesling', amount: 600, unit: 'Fl.', price: 987_654, vat_rate: 13 };

async function addOrder({ admin }, fields = {}) {
  const { _id } = await admin.post('invoice/', {
    type: 'order',
    subject: 'Hochzeit',
    address: BUYER,
    items: [WINE],
    ...fields,
  });
  return admin.post('invoice/issue', { _id });
}

const event = (page: Page, title: string) =>
  page.locator('.rbc-event').filter({ has: page.getByText(title, { exact: true }) });
const choose = (page: Page, name: string) => page.getByRole('radiogroup').getByText(name, { exact: true }).click();

/** An hour is 60 pixels high. */
async function pointAt(page: Page, column: number, hour: number) {
  const { x, y, width } = await page.locator('.rbc-day-slot').nth(column).boundingBox();
  return { x: x + width / 2, y: y + hour * 60 + 2 };
}

async function drag(page: Page, from: Locator, to: (grip) => { x: number; y: number }) {
  const box = await from.boundingBox();
  const grip = { x: box.x + box.width / 3, y: box.y + box.height / 2 };
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await page.mouse.move(to(grip).x, to(grip).y, { steps: 5 });
  await page.mouse.up();
}

test.describe('in another time zone, in the week in which the clocks change', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('the office plans by mouse and keyboard, and is warned', async ({ page, cable, server }) => {
    const { admin } = server;
    const hours = [{ weekdays: [1, 2, 3, 4, 5], from: '07:00', until: '17:00' }];
    const line = await admin.post('resource/', { title: 'Füllanlage', division: 'Halle', availableDates: hours });
    const tank = await admin.post('resource/', { title: 'Tank 4', division: 'Keller', order: 1 });
    const order = await addOrder(server, { delivery_date: '2037-03-25' });
    const times = (day, from, until) => ({ start: `${day}T${from}:00+01:00`, end: `${day}T${until}:00+01:00` });
    const rinsing = await admin.post('production_plan/', {
      title: 'Spülen',
      resources: [line._id],
      ...times('2037-03-27', '10:00', '12:00'),
    });
    await openBackOffice(page, 'accounting/invoice/calendar?day=2037-03-24');
    const [wedding, rinse, troubles] = [
      event(page, 'Hochzeit'),
      event(page, 'Spülen'),
      page.getByRole('region', { name: 'Zu klären' }),
    ];

    await test.step('an order is dragged in, moved past its delivery date, and taken back', async () => {
      await expect(button(page, `Hochzeit: Auftrag ${order.number} · Lieferung am 25.03.2037`)).toBeVisible();
      const [tuesday, thursday] = [await pointAt(page, 1, 9), await pointAt(page, 3, 9)];
      await drag(page, card(page, 'Hochzeit'), () => tuesday);
      await expect(page.locator('.rbc-day-slot').nth(1)).toContainText('09:00 – 11:00Hochzeit');
      await expect(card(page, 'Hochzeit')).toBeHidden();
      await drag(page, wedding, ({ x, y }) => ({ x: x + thursday.x - tuesday.x, y: y + 35 }));
      await expect(troubles).toContainText(/Do 26.03., 09:35 – 11:35.*nach dem Liefertermin/);
      await expectAccessible(page);
      await button(page, 'Rückgängig').click();
      await expect(troubles).toBeHidden();
      await wedding.hover();
      await drag(page, wedding.locator('.rbc-addons-dnd-resize-ns-anchor').last(), () => ({
        ...tuesday,
        y: tuesday.y + 210,
      }));
      await expect(wedding).toContainText('09:00 – 12:30');
    });

    await test.step('keys move a plan across the change of clocks, and into the next week', async () => {
      await rinse.focus();
      for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'Shift+ArrowDown']) await page.keyboard.press(key);
      await expect(troubles).toContainText(/So 29.03., 10:05 – 12:10.*Füllanlage ist zu dieser Zeit nicht verfügbar/);
      await expect
        .poll(() => admin.get(`production_plan/${rinsing._id}`))
        .toMatchObject({ start: '2037-03-29T08:05:00.000Z' });
      await page.keyboard.press('ArrowRight');
      await expect(page.locator('.rbc-day-slot').first()).toContainText('10:05 – 12:10Spülen');
      await expect(rinse).toBeFocused();
      await page.keyboard.press('Enter');
      await field(page, 'Ende, Uhrzeit').fill('9');
      await page.keyboard.press('Tab');
      await expect(field(page, 'Ende')).toHaveAccessibleDescription(/nach dem Beginn/);
      await field(page, 'Ende, Uhrzeit').fill('12');
      await page.keyboard.press('Tab');
      await expectSaveState(page, 'saved');
      await page.keyboard.press('Escape');
      await button(page, 'Vorige Woche').click();
    });

    await test.step('a clash that only the sync brings about shows at once', async () => {
      await goOffline({ page, cable });
      await button(page, 'Di 24.03.').click();
      await choose(page, 'Ressourcen');
      await wedding.focus();
      await page.keyboard.press('ArrowLeft');
      await expect(wedding).toContainText('Tank 4');
      await page.keyboard.press('Control+z');
      await expect(wedding).toContainText('Nicht zugeteilt');
      const [target, own] = [await pointAt(page, 1, 0), await pointAt(page, 2, 0)];
      await drag(page, wedding, ({ x, y }) => ({ x: x + target.x - own.x, y }));
      await expect(wedding).toContainText('09:00 – 12:30HochzeitTank 4');
      await admin.post('production_plan/', {
        title: 'Umziehen',
        resources: [tank._id],
        ...times('2037-03-24', '12:00', '13:00'),
      });
      await expect(troubles).toBeHidden();
      await goOnline({ page, cable });
      await expect(troubles).toContainText('Tank 4 ist zugleich für „Umziehen“ eingeteilt.');
      await expectAccessible(page);
    });

    await test.step('view and filters are remembered, and a deleted resource leaves its plans', async () => {
      await choose(page, 'Monat');
      await button(page, 'Filter').click();
      await page.getByLabel('Bereich').selectOption('Halle');
      await page.reload();
      await expect(page.locator('.rbc-month-view .rbc-event')).toHaveText([/Spülen/]);
      await admin.call('DELETE', `resource/${tank._id}`);
      await expect(page.locator('.rbc-month-view .rbc-event')).toHaveCount(3);
      await expectAccessible(page);
      await goTo(page, 'Auslastung');
      await page.goto(`${page.url()}?day=2037-03-24`);
      await expect(page.getByRole('row', { name: 'Nicht zugeteilt' })).toContainText(/Hochzeit.*Umziehen.*Auftrag/);
    });

    await test.step('the order leads to its plans, which leave the calendar when it is invoiced', async () => {
      await page.getByRole('link', { name: `Auftrag ${order.number}` }).click();
      await expect(page.getByText('Di 24.03., 09:00 – 12:30 · Nicht zugeteilt')).toBeVisible();
      await page.getByRole('link', { name: 'Einplanen' }).press('Enter');
      await expect(page.getByRole('dialog')).toContainText('600 Fl. Riesling');
      await expectSaveState(page, 'saved');
      await page.keyboard.press('Escape');
      await expect(wedding).toHaveCount(1);
      const { _id } = await admin.post('/api/v1/invoice/convert', { _id: order._id, to: 'invoice' });
      await admin.post('invoice/issue', { _id });
      await expect(wedding).toHaveCount(0);
    });
  });
});

test('a phone that holds no price is closed, opened without a network, and its work reaches the office later', async ({
  page: office,
  server,
}) => {
  const order = await addOrder(server);
  const deposit = await server.admin.post('invoice/createInstallmentReceipt', { _id: order._id, percent: 30 });
  const invoice = await server.admin.post('invoice/issue', { _id: deposit._id });
  const inMinutes = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
  const plan = await server.admin.post('production_plan/', {
    ...{ title: 'Abfüllung', order: order.draft, start: inMinutes(0), end: inMinutes(30) },
    resources: [(await server.admin.post('resource/', { title: 'Füllanlage' }))._id],
    steps: [{ title: 'Filter prüfen' }, { title: 'Anlage spülen' }],
  });
  const karl = await addStaff(server, 'Karl', ['cellar']);

  const [cable, profile] = [await Cable.to(server.url), mkdtempSync(join(tmpdir(), 'presshaus-phone-'))];
  const switchOn = () =>
    chromium.launchPersistentContext(profile, {
      ...{ executablePath: findBrowser(), baseURL: cable.url, timezoneId: 'Pacific/Auckland' },
      ...{ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true },
    });
  let phone = await switchOn();
  try {
    await openBackOffice(phone.pages()[0], '', karl);
    await expect(phone.pages()[0].getByText('Aktuell, mit dem Büro verbunden')).toBeVisible();
    await phone.close();
    cable.cut();

    phone = await switchOn();
    const [page] = phone.pages();
    await page.goto('/admincenter/');
    await expect(heading(page)).toHaveText('Kellerplan');
    await expectSync(page, 'offline');
    const job = card(page, 'Abfüllung');
    await expect(job).toContainText(new RegExp(`Füllanlage.*600 Fl. Riesling.*${order.number}`));
    await job.getByRole('checkbox', { name: 'Filter prüfen' }).tap();
    await expect(job.getByRole('checkbox', { checked: true })).toContainText(
      /Filter prüfen.*Karl.*noch nicht gesendet/,
    );
    await button(job, 'Menge melden').tap();
    await field(page, 'Menge').fill('viele');
    await field(page, 'Losnummer').fill('L 26/1');
    await button(page, 'Speichern').tap();
    await expect(field(page, 'Menge')).toHaveAttribute('aria-invalid', 'true');
    await field(page, 'Menge').fill('1.200');
    await button(page, 'Speichern').tap();
    await button(job, 'Notiz').tap();
    await field(page, 'Notiz').fill('Korken werden knapp');
    await button(page, 'Speichern').tap();
    await expect(job).toContainText(/1.200 geschafft.*Korken werden knapp/);
    await expect(page.locator('[data-freshness]')).toContainText(/Stand (gerade eben|vor).*3 Meldungen warten/);
    await expectAccessible(page);

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Plan drucken').tap()]);
    const { text } = await extractText(new Uint8Array(readFileSync(await download.path())), { mergePages: true });
    expect(text).toMatch(/Abfüllung\s+600 Fl. Riesling.*Füllanlage.*Filter prüfen/s);

    await openBackOffice(office, `accounting/invoice/calendar/${plan._id}`);
    await expect(field(office, 'Was ist zu tun')).toHaveValue('Abfüllung');
    await expect(office.getByText('Aus dem Keller')).toBeHidden();
    await goOnline({ page, cable });
    await expect(office.getByRole('dialog')).toContainText(
      /Aus dem Keller.*Filter prüfenKarl.*1.200 Fl. Riesling, Los L 26\/1.*Korken werden knapp/,
    );

    // The office's device shows that the search would find them.
    const [inCellar, inOffice] = [await storedText(page), await storedText(office)];
    expect(inCellar).toContain(order.number);
    for (const secret of [/price/, /\b987654\b/, /total/, invoice.number, BUYER.address, BUYER.city, BUYER.last_name]) {
      expect(inOffice).toMatch(secret);
      expect(inCellar).not.toMatch(secret);
    }
  } finally {
    await phone.close();
    await cable.close();
    rmSync(profile, { recursive: true, force: true });
  }
});
