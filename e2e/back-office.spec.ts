import type { Page } from '@playwright/test';
import { ADMIN } from '../server/testing/fixtures';
import { COLOR_RULES, expectAccessible } from './support/accessibility';
import {
  addDraft,
  button,
  chooseInUserMenu,
  expectSaveState,
  expectSync,
  field,
  goOffline,
  goOnline,
  goTo,
  heading,
  invoiceField,
  invoicePath,
  invoiceTotals,
  lineField,
  openBackOffice,
  submitLogin,
} from './support/back-office';
import { openByQuickSearch } from './support/keyboard';
import { expect, test } from './support/test';

test('a product and its stock are entered offline, and reach the shop', async ({ page, cable, server }) => {
  await openBackOffice(page, 'shop/products');
  await goOffline({ page, cable });
  await page.getByRole('link', { name: 'Neues Produkt' }).click();
  await page.keyboard.type('Weißburgunder <Ried>');
  await page.getByLabel('Im Shop anbieten').check();
  await field(page, 'Preis inkl. USt.').fill('12.5');
  await page.keyboard.press('Tab');
  await field(page, 'Zugang oder Abgang').fill('1.200');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Bestand: 1.200')).toBeVisible();
  await expect(field(page, 'Zugang oder Abgang')).toHaveValue('');

  await goTo(page, 'Lager');
  await page.getByRole('link', { name: 'Inventur' }).click();
  await field(page, 'Weißburgunder <Ried>').fill('1.194');
  await page.reload();
  await expect(page.getByRole('row').last()).toContainText('-6');
  await button(page, 'Inventur buchen').click();
  await expect(page.getByText('Gezählte Produkte gebucht: 1')).toBeVisible();

  await goOnline({ page, cable });
  await expectSync(page, 'synced');
  expect(await server.admin.get('shop_product/')).toMatchObject({ items: [{ price: 1250, available: 1194 }] });
  await page.goto('/shop');
  await page.getByRole('link', { name: 'Weißburgunder <Ried>' }).click();
  await expect(page.getByRole('main')).toContainText('12,50');
});

test('numbers and dates are read as people type them, and nonsense is marked and not saved', async ({
  page,
  server,
}) => {
  const id = await addDraft(server);
  await openBackOffice(page, invoicePath(id));
  const [price, amount, date] = [lineField(page, 1, 'price'), lineField(page, 1, 'amount'), invoiceField(page, 'date')];
  const type = async (input, text: string) => {
    await input.selectText();
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  };
  for (const [input, typed, shown] of [
    [price, '1.234,50', '1.234,50'],
    [price, '12.5', '12,50'],
    [amount, '2,5', '2,5'],
    [date, '2027-05-03', '03.05.2027'],
    [date, '4.5.27', '04.05.2027'],
  ] as const) {
    await type(input, typed);
    await expect(input).toHaveValue(shown);
  }
  await expectSaveState(page, 'saved');

  for (const [input, typed, problem] of [
    [price, '7 Kisten', /Zahl/],
    [amount, '1.234', /Nicht eindeutig/],
    [date, '31.2.2027', /Datum/],
  ] as const) {
    await type(input, typed);
    await expect(input).toHaveValue(typed);
    await expect(input).toHaveAccessibleDescription(problem);
  }
  await expectSaveState(page, 'invalid');
  await expect(invoiceTotals(page)).toContainText('57,91');
  await button(page, 'Ausstellen').click();
  await expect(page.getByText('Bitte prüfen Sie die markierten Felder')).toBeVisible();
  await expectSync(page, 'synced');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({
    date: '2027-05-04',
    items: [{ price: 1250, amount: 2.5 }, {}],
  });
});

test('a small laptop has the PDF beside the invoice, and a phone has room for a long name', async ({
  page,
  server,
}) => {
  const name = 'Gasthaus Zur Goldenen Rebe';
  const id = await addDraft(server, name);
  await page.setViewportSize({ width: 1280, height: 720 });
  await openBackOffice(page, invoicePath(id));
  await expect(page.getByRole('region', { name: 'PDF-Vorschau' })).toBeInViewport();

  await goTo(page, 'Rechnungen');
  await page.setViewportSize({ width: 390, height: 720 });
  const cell = page.getByRole('cell', { name, exact: true });
  await expect.poll(() => cell.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  await expect(page.getByRole('cell', { name: 'Entwurf', exact: true })).toBeInViewport({ ratio: 0.9 });
});

test('Ctrl+K finds records and screens, and deleting can be undone', async ({ page, server }) => {
  await server.admin.post('shop_product/', { title: 'Grüner Veltliner', price: 900 });
  await openBackOffice(page);
  const find = async (words: string) => {
    await page.keyboard.press('Control+k');
    await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();
  };
  await find('kalend');
  await expect(heading(page)).toHaveText('Kalender');
  await find('gruener');
  await expect(heading(page)).toHaveText('Grüner Veltliner');

  await button(page, 'Löschen').click();
  await expect(page.getByText('0 Einträge')).toBeVisible();
  await expect.poll(() => server.admin.get('shop_product/')).toMatchObject({ numItems: 0 });
  await button(page, 'Rückgängig').click();
  await expect(page.getByRole('row', { name: 'Grüner Veltliner' })).toContainText('9,00');
  await expect.poll(() => server.admin.get('shop_product/')).toMatchObject({ items: [{ price: 900 }] });
});

test('a new device says that data is loading, not that there is none', async ({ page, server }) => {
  const id = await addDraft(server);
  await page.context().route('**/sync/exchange', (route) => route.abort());
  await page.goto('/admincenter');
  await submitLogin(page);
  await expect(heading(page)).toContainText('Willkommen');
  for (const path of ['', 'shop/products', invoicePath(id)]) {
    await page.goto(`/admincenter/${path}`);
    await expect(page.getByRole('main')).toContainText('werden noch geladen');
    await expect(page.getByRole('main')).not.toContainText(/erledigt|ersten Wein|Nicht gefunden/);
  }
});

test.describe('in another time zone', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('a plan is made by keyboard, in Vienna’s time', async ({ page, server }) => {
    await openBackOffice(page, 'accounting/invoice/calendar?day=2027-03-24');
    await button(page, 'Neuer Termin').press('Enter');
    await expect(field(page, 'Was ist zu tun')).toBeFocused();
    for (const text of ['Abfüllen', '28.3.2027', '7', '28.3.2027', '930']) {
      await page.keyboard.type(text);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Escape');
    await expect(button(page, 'Neuer Termin')).toBeFocused();
    await expect(page.locator('.rbc-day-slot').last()).toContainText('07:00 – 09:30Abfüllen');
    await expect
      .poll(() => server.admin.get('production_plan/'))
      .toMatchObject({ items: [{ start: '2027-03-28T05:00:00.000Z', end: '2027-03-28T07:30:00.000Z' }] });
  });
});

test('a new plan starts on the day that is shown, whatever was begun before', async ({ page }) => {
  await openBackOffice(page, 'accounting/invoice/calendar?day=2027-03-10');
  await button(page, 'Neuer Termin').click();
  await field(page, 'Notiz').fill('Noch ohne Titel');
  await page.keyboard.press('Escape');
  await button(page, 'Nächste Woche').click();
  await button(page, 'Neuer Termin').click();
  await expect(field(page, 'Beginn')).toHaveValue('17.03.2027');
  await expect(field(page, 'Notiz')).toHaveValue('Noch ohne Titel');
});

test('a calendar without plans can be scrolled by keyboard', async ({ page }) => {
  await openBackOffice(page, 'accounting/invoice/calendar');
  const hours = page.getByRole('group', { name: 'Uhrzeiten' });
  await hours.press('End');
  await expect(hours.getByText('23:00')).toBeInViewport();
  await expectAccessible(page);
});

test('an admin adds a user, who logs in and sees only their own area', async ({ page }) => {
  await openBackOffice(page, 'users/add');
  await field(page, 'Name').fill('Karl Keller');
  await field(page, 'E-Mail').fill(ADMIN.handle);
  await page.getByLabel(/^Passwort/).fill('kurz');
  await page.getByRole('checkbox', { name: 'Büro' }).uncheck();
  await page.getByRole('checkbox', { name: 'Keller' }).check();
  await button(page, 'Benutzer anlegen').click();
  await expect(page.getByLabel(/^Passwort/)).toHaveAccessibleDescription(/Mindestens 10/);
  await page.getByLabel(/^Passwort/).fill(ADMIN.password);
  await button(page, 'Benutzer anlegen').click();
  await expect(page.getByText('schon registriert')).toBeVisible();
  await field(page, 'E-Mail').fill('karl@example.com');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: 'Karl Keller' })).toContainText('Mitarbeiter');

  await chooseInUserMenu(page, 'Abmelden');
  await expect(heading(page)).toHaveText('Presshaus');
  await submitLogin(page, { handle: 'karl@example.com', password: 'falsch' });
  await expect(page.getByText('Benutzer oder Passwort ist falsch')).toBeVisible();
  await submitLogin(page, { ...ADMIN, handle: 'Karl@Example.com' });
  await expect(heading(page)).toHaveText('Kellerplan');
  await expect(page.getByRole('navigation')).toContainText('Kalender');
  await expect(page.getByRole('navigation')).not.toContainText(/Rechnungen|Benutzer/);
});

test.describe('on the demo', () => {
  test.use({ serverOptions: { demo: true } });

  async function expectPresentable(page: Page) {
    await expect(heading(page)).toBeVisible();
    await expect(heading(page)).not.toHaveText(/Nicht gefunden|abgestürzt/);
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
      await expectAccessible(page, colorScheme === 'dark' ? COLOR_RULES : undefined);
    }
  }

  /** Screens that the navigation does not list, each with the entry that stands for it. */
  const TABS = {
    Umsatz: 'Auswertung',
    'E-Mail-Vorlagen': 'Mitteilungen',
    Adressen: 'Kunden',
    Ansprechpersonen: 'Kunden',
    Etiketten: 'Artikel',
    Zuschläge: 'Artikel',
    Lieferanten: 'Einkauf',
    Briefpapier: 'Belege',
    Nummernkreise: 'Belege',
    Testdruck: 'Belege',
  };

  test('every tab is found offline by Ctrl+K, marks its entry, and is accessible', async ({ page, cable }) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await openBackOffice(page);
    await goOffline({ page, cable });
    await page.reload();
    await expectSync(page, 'offline');

    for (const [tab, entry] of Object.entries(TABS)) {
      await openByQuickSearch(page, tab, tab);
      await expect(page.getByRole('navigation').locator('[aria-current=page]')).toHaveText(entry);
      await expect(heading(page)).not.toHaveText(/Nicht gefunden|abgestürzt/);
      await expectAccessible(page);
    }
    await page.getByRole('link', { name: 'Editor' }).click();
    await expect(page.getByRole('switch').first()).toBeAttached();
    await expectAccessible(page);
    expect(errors).toEqual([]);
  });

  test('every screen opens offline, and is accessible in light and dark', async ({ page, cable }) => {
    // Some seventy pages, each checked twice.
    test.slow();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto('/admincenter');
    await expectPresentable(page);
    await openBackOffice(page);
    await goOffline({ page, cable });
    await page.reload();
    await expectSync(page, 'offline');

    const screens = await page.getByRole('navigation').getByRole('link').allTextContents();
    expect(screens.length).toBeGreaterThan(10);
    for (const screen of screens) {
      await goTo(page, screen);
      await expectPresentable(page);
      const links = await page.locator('.list-link, .rbc-event').all();
      // Among the invoices, the first is a draft and the tenth is issued.
      for (const link of screen === 'Rechnungen' ? [links[0], links[9]] : links.slice(0, 1)) {
        await link.click();
        await expectPresentable(page);
        await page.goBack();
      }
    }
    await page.goto('/admincenter/users/add');
    await expectPresentable(page);
    await page.goto('/admincenter/nirgendwo');
    await expect(page.locator('[data-page=not-found]')).toBeVisible();
    expect(errors).toEqual([]);
  });
});
