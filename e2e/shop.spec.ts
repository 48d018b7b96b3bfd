import { gzipSync } from 'node:zlib';
import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { acceptAndOrder, BUYER, fillDetails, goOn, reachSummary } from './support/checkout';
import { pressByKeyboard, tabTo, typeInto } from './support/keyboard';
import { expect, test } from './support/test';

const PHONE = { width: 360, height: 740 };
const MAX_SCRIPT_BYTES = 120_000;

test.use({ viewport: PHONE });

test.beforeEach(async ({ server }) => {
  await server.admin.post('shop_product/', {
    title: 'Roter Veltliner',
    price: 1130,
    available: 12,
    wine: { vintage: 2025 },
  });
  await server.admin.post('shop_product/', { title: 'Korkenzieher', price: 600, vat_groups: ['standard'] });
});

const button = (page: Page, name: string) => page.getByRole('button', { name });
const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const total = (page: Page) => page.locator('.totals .total');

async function addWine(page: Page, amount: string) {
  await page.goto('/');
  await page.getByRole('link', { name: 'Zum Shop' }).click();
  await page.getByRole('link', { name: 'Roter Veltliner' }).click();
  await page.waitForLoadState('networkidle');
  await expect(page.getByText('enthält Sulfite')).toBeVisible();
  await page.getByLabel('Menge').fill(amount);
  await button(page, 'In den Warenkorb').click();
}

async function order(page: Page) {
  await acceptAndOrder(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Danke für Ihre Bestellung');
}

async function expectPresentable(page: Page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
}

test('a guest buys wine, and cart and totals follow in place', async ({ page, server }) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));

  await addWine(page, '2');
  await expect(page.getByRole('link', { name: 'Warenkorb 2' })).toBeVisible();
  await expectPresentable(page);

  await page.getByRole('link', { name: 'Zum Warenkorb' }).click();
  await page.waitForLoadState('networkidle');
  await button(page, 'Eins mehr').dblclick();
  await expect(field(page, 'Menge: Roter Veltliner 2025')).toHaveValue('4');
  await expect(button(page, 'Eins mehr')).toBeFocused();
  await field(page, 'Menge: Roter Veltliner 2025').fill('13');
  await page.keyboard.press('Enter');
  await expect(page.getByText('nur noch 12 verfügbar')).toBeVisible();
  await expectPresentable(page);
  await field(page, 'Menge: Roter Veltliner 2025').fill('6');
  await page.keyboard.press('Tab');
  await expect(total(page)).toContainText('77,70');

  await page.getByRole('link', { name: 'Zur Kassa' }).click();
  await page.waitForLoadState('networkidle');
  await fillDetails(page);
  await page.getByRole('combobox', { name: 'Land' }).selectOption('Deutschland');
  await expect(total(page)).toContainText('82,70');
  await page.reload();
  await expect(field(page, 'Ort')).toHaveValue('Krems');
  await expectPresentable(page);

  await reachSummary(page);
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Vorauskasse' })).toBeChecked();
  await expectPresentable(page);
  await field(page, 'Anmerkung').fill('Bitte läuten');
  await page.getByRole('radio', { name: 'Vorauskasse' }).press('Enter');
  await expect(page.getByRole('definition').getByText('Bitte läuten')).toBeVisible();
  await expect(page.getByText('darin 19 % USt.')).toBeVisible();
  await expect(button(page, 'zahlungspflichtig bestellen')).toBeVisible();
  await expectPresentable(page);
  await order(page);
  await expect(page.getByText('AT61 1904 3002 3457 3201')).toBeVisible();
  await expectPresentable(page);

  expect(await server.admin.get('shop_order/')).toMatchObject({ items: [{ totals: { total: 8270 } }] });
  expect(errors).toEqual([]);
});

test('a guest goes from the shop to the confirmation by keyboard alone', async ({ page, server }) => {
  const press = async (target: Locator) => {
    await pressByKeyboard(page, target);
    await page.waitForLoadState('networkidle');
  };
  const link = (name: string) => page.getByRole('link', { name });
  await page.goto('/shop');
  await press(link('Roter Veltliner'));
  await typeInto(page, page.getByLabel('Menge'), '3');
  await press(button(page, 'In den Warenkorb'));
  await press(link('Zum Warenkorb'));
  await press(link('Zur Kassa'));
  for (const [name, value] of Object.entries(BUYER)) await typeInto(page, field(page, name), value);
  await press(button(page, 'Weiter zur Lieferung'));
  await tabTo(page, page.getByRole('radio', { checked: true }));
  await page.keyboard.press('ArrowDown');
  await expect(page.getByLabel('Abholung ab Hof')).toBeChecked();
  await press(button(page, 'Weiter zur Zahlung'));
  await press(button(page, 'Weiter zur Übersicht'));
  for (const name of ['Ich akzeptiere die AGB', 'Ich bin mindestens 18'])
    await typeInto(page, page.getByLabel(name), ' ');
  await press(button(page, 'zahlungspflichtig bestellen'));

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Danke für Ihre Bestellung');
  expect(await server.admin.get('shop_order/')).toMatchObject({ items: [{ pickup: true, totals: { total: 3390 } }] });
});

test('going on waits for the half-filled form that a slow line still carries', async ({ page }) => {
  await page.goto('/shop');
  await page.getByRole('link', { name: 'Roter Veltliner' }).click();
  await button(page, 'In den Warenkorb').click();
  await page.getByRole('link', { name: 'Warenkorb 1' }).click();
  await page.getByRole('link', { name: 'Zur Kassa' }).click();
  await page.waitForLoadState('networkidle');
  const sent = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(page.url(), async (route) => {
    const isWhole = route.request().isNavigationRequest();
    if (!isWhole) await held;
    sent.push(isWhole);
    await route.continue();
  });
  await fillDetails(page);
  await button(page, 'Weiter zur Lieferung').click();
  release();
  await expect(button(page, 'Weiter zur Zahlung')).toBeVisible();
  expect([sent[0], sent.indexOf(true)]).toEqual([false, sent.length - 1]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a guest buys wine, and a mistake loses nothing', async ({ page, server }) => {
    await server.admin.post('shop_coupon/', { id: 'HERBST', type: 'flat', value: 500, appliesToAll: true });
    await addWine(page, '2');
    await field(page, 'Menge: Roter Veltliner 2025').fill('drei');
    await button(page, 'Ändern').click();
    await expect(field(page, 'Menge: Roter Veltliner 2025')).toHaveAccessibleDescription(/ganze Zahl/);
    await field(page, 'Menge: Roter Veltliner 2025').fill('3');
    await button(page, 'Ändern').click();
    await page.getByRole('link', { name: 'Zur Kassa' }).click();

    await fillDetails(page, { 'E-Mail': 'berta@' });
    await goOn(page, 'Lieferung');
    await expect(field(page, 'E-Mail')).toHaveAccessibleDescription(/ungültig/);
    await expect(field(page, 'E-Mail')).toHaveValue('berta@');
    await field(page, 'E-Mail').fill('berta@example.com');
    await field(page, 'Rabattcode').fill('winter');
    await button(page, 'Rabattcode einlösen').click();
    await expect(field(page, 'Rabattcode')).toHaveAccessibleDescription(/kennen wir nicht/);
    await field(page, 'Rabattcode').fill('herbst');
    await goOn(page, 'Lieferung');
    await page.getByLabel('Abholung ab Hof').check();
    await goOn(page, 'Zahlung');
    await goOn(page, 'Übersicht');

    await page.getByLabel('Ich akzeptiere die AGB').check();
    await button(page, 'zahlungspflichtig bestellen').click();
    await expect(page.getByLabel('Ich bin mindestens 18')).toHaveAccessibleDescription(/18 Jahre/);
    await expect(page.getByLabel('Ich akzeptiere die AGB')).toBeChecked();
    await order(page);
    await expect(total(page)).toContainText('28,90');
  });
});

test('a cut network is said on the page', async ({ page }) => {
  await addWine(page, '1');
  await expect(page.getByRole('status')).toContainText('1 × im Warenkorb');
  await page.context().setOffline(true);
  await button(page, 'In den Warenkorb').click();
  await expect(page.getByRole('status')).toContainText('nicht erreichbar');
});

test('every link leads to an accessible page, with little script and nothing from elsewhere', async ({
  page,
  baseURL,
}) => {
  const origins = new Set<string>();
  const scripts = new Set<string>();
  page.on('request', (request) => {
    origins.add(new URL(request.url()).origin);
    if (request.resourceType() === 'script') scripts.add(request.url());
  });

  const paths = new Set(['/nirgendwo']);
  for (const path of paths) {
    expect((await page.goto(path))?.status(), path).toBe(path === '/nirgendwo' ? 404 : 200);
    await expectPresentable(page);
    for (const link of await page.locator('a[href^="/"]:not([href$=".pdf"])').all())
      paths.add((await link.getAttribute('href')) ?? '');
  }

  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await page.request.get(url)).body()).length;
  expect([paths.size, [...origins], scripts.size]).toEqual([18, [baseURL], 1]);
  expect(bytes).toBeLessThan(MAX_SCRIPT_BYTES);
});
