import { BUYER } from '../server/testing/fixtures';
import { ViesFake } from '../server/testing/vies-fake';
import { expectAccessible } from './support/accessibility';
import { button, openBackOffice } from './support/back-office';
import { expect, test as base } from './support/test';

const test = base.extend<{ vies: ViesFake }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright asks for this form.
  vies: async ({}, use) => {
    const vies = await ViesFake.start();
    await use(vies);
    vies.stop();
  },
  serverOptions: ({ vies }, use) => use({ env: { VIES_URL: vies.url.href, PRESSHAUS_SERVICE_WORKER: 'off' } }),
});

test('a VAT id is checked at its customer, and again at a tax-free invoice', async ({ page, server, vies }) => {
  const address = { ...BUYER, company: 'Probe GmbH', country: 'de', uid: 'DE136695976' };
  const customer = await server.admin.post('customer/', { address });
  const draft = await server.admin.post('invoice/', { address, exemption: 'eu_supply' });
  vies.companies.set(address.uid, 'Probe GmbH');

  await openBackOffice(page, `accounting/masterdata/customer/edit/${customer._id}`);
  await expect(page.getByText('Diese UID ist noch nicht geprüft.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'UID prüfen').click();
  await expect(page.getByText(/gültig\. Eingetragen auf: Probe GmbH\. Abfragenummer: WAPI1/)).toBeVisible();
  await page.goto('/admincenter/sync');
  await expect(page.getByRole('cell', { name: 'UID prüfen · DE136695976' })).toBeVisible();

  vies.companies.clear();
  await page.goto(`/admincenter/accounting/invoice/edit/${draft._id}`);
  await button(page, 'UID prüfen').click();
  await expect(page.getByText('Liefern Sie damit nicht steuerfrei.')).toBeVisible();
});
