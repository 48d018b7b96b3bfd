import { StripeServer } from '../server/testing/stripe-server';
import { expectAccessible } from './support/accessibility';
import { button, field, heading, openBackOffice } from './support/back-office';
import { acceptAndOrder, fillDetails, goOn, reachSummary } from './support/checkout';
import { expect, test as base } from './support/test';

const PHONE = { width: 360, height: 740 };

const test = base.extend<{ stripe: StripeServer }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  stripe: async ({}, use) => {
    const stripe = await StripeServer.start();
    await use(stripe);
    stripe.stop();
  },
  serverOptions: ({ stripe }, use) => use({ env: { ...stripe.env, PRESSHAUS_SERVICE_WORKER: 'off' } }),
});

test.use({ viewport: PHONE });

test('a guest pays by card with coupon and voucher, and staff ship and refund one bottle', async ({
  page,
  server,
  stripe,
  openBrowser,
}) => {
  const { admin } = server;
  const { state } = stripe.account;
  stripe.sendEventsTo(() => server.url);
  await admin.put('config/', { shop: { paymentsources: { creditcard: { enabled: true } } } });
  await admin.put('order_settings/order_settings', { invoice_at: 'shipped' });
  await admin.post('shop_coupon/', { id: 'HERBST', type: 'percent', value: 10, appliesToAll: true, max_uses: 1 });
  const voucher = await admin.post('shop_voucher/', { value: 2000 });
  const wine = await admin.post('shop_product/', { title: 'Roter Veltliner', price: 1130, available: 12 });

  async function expectPresentable() {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  }

  // Stripe leads back to the server's own address, so the cable stays out of it.
  await page.goto(`${server.url}/shop/${wine.slug}`, { waitUntil: 'networkidle' });
  await page.getByLabel('Menge').fill('6');
  await button(page, 'In den Warenkorb').click();
  await page.getByRole('link', { name: 'Zum Warenkorb' }).click();
  await page.getByRole('link', { name: 'Zur Kassa' }).click();
  await fillDetails(page);
  await field(page, 'Rabattcode').fill('herbst');
  await field(page, 'Gutschein').fill(voucher.code);
  await reachSummary(page, 'Karte');
  // 67.80 less 6.78, plus 9.90 for shipping, of which the voucher pays 20.00.
  await expect(page.locator('.totals .total')).toHaveText([/70,92/, /50,92/]);
  await acceptAndOrder(page);

  await button(page, 'Karte ablehnen lassen').click();
  await expect(page.getByRole('alert')).toContainText('abgelehnt');
  await button(page, 'Abbrechen und zurück zum Shop').click();
  await expect(heading(page)).toHaveText('Die Zahlung ist noch offen');
  await expectPresentable();
  await button(page, 'Bestellung verwerfen und zurück zum Warenkorb').click();
  await page.getByRole('link', { name: 'Zur Kassa' }).click();
  await expect(field(page, 'Ort')).toHaveValue('Krems');
  for (const step of ['Lieferung', 'Zahlung', 'Übersicht'] as const) await goOn(page, step);
  await acceptAndOrder(page);
  await expect(page.getByText('50,92')).toBeVisible();
  await button(page, 'Bezahlen').click();
  await expect(heading(page)).toHaveText('Danke für Ihre Bestellung');
  await expectPresentable();

  const id = state.sessions[1].metadata.presshaus_order;
  const { page: office } = await openBrowser();
  const dialog = office.getByRole('dialog');
  await openBackOffice(office, 'shop/payments/charges');
  await expect(office.getByRole('row', { name: /Karte/ })).toContainText(/50,92.*1,01/);
  await office.getByRole('link', { name: /^Bestellung B-/ }).click();
  await button(office, 'Als versendet markieren').click();
  await field(dialog, 'Sendungsnummer').fill('1020304050');
  await button(dialog, 'Als versendet markieren').click();
  await expect(dialog).toBeHidden();
  await expect.poll(async () => (await admin.get('issued_document/')).numItems).toBe(1);
  await button(office, 'Erstatten').click();
  await field(dialog, 'Menge von Roter Veltliner').fill('1');
  await expect(dialog.getByRole('status')).toContainText('10,17');
  await button(dialog, 'Erstatten').click();

  await expect
    .poll(() => admin.get(`/api/v1/shop_order/${id}`))
    .toMatchObject({
      state: 'shipped',
      totals: { discount: 678, vat: [{ rate: 13, amount: 816 }], voucher_used: 2000, total: 5092 },
      payments: [{ amount: 5092, reference: state.intents[0].id }],
      refunds: [{ amount: 1017, status: 'succeeded' }],
      flags: [],
    });
  await expect
    .poll(async () => (await admin.get('issued_document/')).items.toSorted((a, b) => b.totals.total - a.totals.total))
    .toMatchObject([
      { type: 'invoice', totals: { total: 7092, vat: [{ rate: 13, amount: 816 }] } },
      { type: 'correction', totals: { total: -1017, vat: [{ rate: 13, amount: -117 }] } },
    ]);
  expect(state).toMatchObject({
    sessions: [{ status: 'expired' }, { status: 'complete' }],
    charges: [{ amount: 5092, amount_refunded: 1017 }],
  });
  expect((await admin.get(`shop_product/${wine._id}`)).available).toBe(7);
  expect((await admin.get(`shop_voucher/${voucher._id}`)).balance).toBe(0);
  await page.reload();
  await expect(page.getByText(/1 × Roter Veltliner.*10,17.* erstattet/)).toBeVisible();
});
