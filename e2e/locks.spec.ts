import {
  addDraft,
  addStaff,
  button,
  expectSaveState,
  goOffline,
  goTo,
  invoiceField,
  invoicePath,
  openBackOffice,
  openInvoice,
} from './support/back-office';
import { expect, test } from './support/test';

test('a record that someone edits is locked for others, until they leave or it is taken', async ({
  page,
  server,
  openBrowser,
}) => {
  const id = await addDraft(server);
  const anna = await openBrowser();
  await openBackOffice(anna.page, invoicePath(id), await addStaff(server, 'Anna'));
  await openBackOffice(page, 'accounting/settings/filelocks');
  await expect(page.getByRole('row', { name: 'Zur Rebe' })).toContainText('Anna');

  await openInvoice(page, 'Zur Rebe');
  await expect(page.getByText('Anna bearbeitet das gerade')).toBeVisible();
  await expect(invoiceField(page, 'note')).toBeDisabled();
  await button(page, 'Trotzdem bearbeiten').click();
  await expect(invoiceField(page, 'note')).toBeEnabled();
  await expect(invoiceField(anna.page, 'note')).toBeDisabled();

  await goTo(page, 'Sperren');
  await expect(invoiceField(anna.page, 'note')).toBeEnabled();
  await expect(page.getByRole('row', { name: 'Zur Rebe' })).toContainText('Anna');

  await goOffline(anna);
  await expect(invoiceField(anna.page, 'note')).toBeEnabled();
  await button(page, 'Freigeben').click();
  await expect(page.getByText('Gerade bearbeitet niemand etwas')).toBeVisible();
});

test('two tabs follow each other, and only one edits, also after a reload or if it was duplicated', async ({
  page,
  server,
  context,
}) => {
  await openBackOffice(page, 'accounting/settings/filelocks');
  const first = await context.newPage();
  const id = await addDraft(server);
  await first.goto(`/admincenter/${invoicePath(id)}`);
  await expect(page.getByRole('row', { name: 'Zur Rebe' })).toBeVisible();
  await first.reload();
  await invoiceField(first, 'note').fill('Aus dem ersten Tab');
  await expect(page.getByRole('row', { name: 'Zur Rebe' })).toBeVisible();

  await openInvoice(page, 'Zur Rebe');
  await expect(page.getByText('in einem anderen Fenster')).toBeVisible();
  await expect(invoiceField(page, 'note')).toHaveValue('Aus dem ersten Tab');
  // `page` syncs for both tabs, until it closes.
  await expectSaveState(first, 'saved');
  await server.admin.put(`invoice/${id}`, { note: 'Vom Server' });
  await expect(invoiceField(first, 'note')).toHaveValue('Vom Server');
  await page.close();
  await invoiceField(first, 'note').fill('Nun allein');
  await expectSaveState(first, 'saved');

  // Like a duplicated tab, a window that a page opens starts with a copy of its session storage.
  const [copy] = await Promise.all([context.waitForEvent('page'), first.evaluate(() => void open(location.href))]);
  const editable = () => Promise.all([first, copy].map((tab) => invoiceField(tab, 'note').isEnabled()));
  await expect.poll(async () => (await editable()).sort()).toEqual([false, true]);
});
