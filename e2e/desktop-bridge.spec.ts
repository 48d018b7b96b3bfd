import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { extractText, getDocumentProxy } from 'unpdf';
import { makeCertificate } from '../server/testing/certificate';
import { BUYER } from '../server/testing/fixtures';
import { expectAccessible } from './support/accessibility';
import {
  addDraft,
  button,
  chooseInUserMenu,
  expectSaveState,
  expectSync,
  field,
  goOffline,
  goOnline,
  heading,
  invoiceField,
  openInvoice,
  preview,
  submitLogin,
} from './support/back-office';
import { DesktopApp } from './support/desktop';
import { expect, test as base } from './support/test';

const test = base.extend({
  app: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'presshaus-desktop-'));
    const app = new DesktopApp(page, folder);
    await app.start();
    await use(app);
    app.close();
    rmSync(folder, { recursive: true });
  },
});

/** Two pages. */
const LONG_ORDER = Array.from({ length: 20 }, (_, index) => ({
  title: `Wein ${index}`,
  amount: 1,
  price: 900,
  vat_rate: 13,
}));

async function orderWine(server) {
  const wine = await server.admin.post('shop_product/', { title: 'Riesling', price: 1200, available: 6 });
  const buyer = server.guest();
  const orderInfo = {
    email: 'berta@example.com',
    shippingAddress: BUYER,
    selectedPayment: 'advancepayment',
    accept_terms: true,
    accept_age: true,
  };
  const { totals } = await buyer.put('shop/cart/', { items: [{ item: wine._id, amount: 1 }], orderInfo });
  return buyer.post('shop_order/', { expected_total: totals.total }, { 'idempotency-key': randomUUID() });
}

test('the desktop app, from its first run through sync, files and PDFs to logging out', async ({
  app,
  page,
  server,
  cable,
}) => {
  const { electron } = app;
  const downloads = join(electron.folder, 'downloads');
  const problems = [];
  page.on('pageerror', (error) => problems.push(error));
  page.on('console', (line) => line.text().includes('Content Security Policy') && problems.push(line.text()));
  const id = await addDraft(server);
  const connect = async (address) => {
    await field(page, 'Adresse des Servers').fill(address);
    await page.keyboard.press('Enter');
  };

  await test.step('each wrong address has its own message', async () => {
    const { certFile, keyFile } = makeCertificate(electron.folder);
    const untrusted = createServer({ cert: readFileSync(certFile), key: readFileSync(keyFile) });
    await once(untrusted.listen(0, '127.0.0.1').unref(), 'listening');
    const newer = JSON.stringify({ product: 'presshaus', format: { protocol: 99, versions: {} } });
    for (const [address, words] of [
      ['mein Weingut', 'keine Adresse'],
      [await app.listen((_request, answer) => answer.end('Router')), 'kein Presshaus'],
      [`127.0.0.1:${untrusted.address().port}`, 'vertraut dem Zertifikat'],
      [await app.listen((_request, answer) => answer.end(newer)), 'neuere Version'],
    ]) {
      await connect(address);
      await expect(page.getByRole('alert')).toContainText(words);
    }
    untrusted.close();
    await expectAccessible(page);
  });

  await test.step('it logs in by token, and syncs both ways', async () => {
    await connect((await app.addressOf(cable.url)).replace('http://', ''));
    await submitLogin(page);
    await expectSync(page, 'synced');
    await openInvoice(page, 'Zur Rebe');
    await invoiceField(page, 'note').fill('Vom Schreibtisch');
    await expectSaveState(page, 'saved');
    expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: 'Vom Schreibtisch' });
    await server.admin.put(`invoice/${id}`, { note: 'Vom Server', items: LONG_ORDER });
    await expect(invoiceField(page, 'note')).toHaveValue('Vom Server');
    expect(await page.context().cookies()).toEqual([]);
  });

  await test.step('offline it starts, saves, opens and prints a PDF, and warns on quitting', async () => {
    await goOffline({ page, cable });
    await page.reload();
    await expect(preview(page)).toContainText('Wein 1');
    await button(page, 'PDF speichern').click();
    await button(page, 'PDF öffnen').click();
    await expect.poll(() => [readdirSync(downloads).length, electron.opened.length]).toEqual([1, 1]);
    for (const file of [join(downloads, readdirSync(downloads)[0]), electron.opened[0]]) {
      const { text } = await extractText(new Uint8Array(readFileSync(file)));
      expect(text).toEqual([expect.stringContaining('Zur Rebe'), expect.stringContaining('Vom Server')]);
    }

    await page.evaluate(() => (window.print = () => (window.hasPrinted = true)));
    electron.choose('Drucken …');
    await expect.poll(() => page.evaluate(() => window.hasPrinted)).toBe(true);
    const paper = await getDocumentProxy(new Uint8Array(await page.pdf({ preferCSSPageSize: true })));
    const [, , width, height] = (await paper.getPage(1)).view;
    expect([paper.numPages, Math.round(width / 10), Math.round(height / 10)]).toEqual([2, 59, 84]);
    // Nothing of the screen is on the paper: the sheets are pictures.
    expect((await extractText(paper)).text).toEqual(['', '']);

    const fax = { name: 'Fax.txt', mimeType: 'text/plain', buffer: Buffer.from('Bitte 6 Flaschen') };
    await page.locator('input[type=file]').setInputFiles(fax);
    await expect(page.locator('[data-sync-state]')).toContainText('2 nicht gesendet');
    await expect.poll(() => (electron.window.close(), electron.messages.at(-1)?.message)).toContain('2 Änderungen');
    expect(electron.window.state).toBe('focused');
  });

  await test.step('the file goes up, and a new order is announced', async () => {
    await goOnline({ page, cable });
    await expectSync(page, 'synced');
    electron.window.state = 'minimized';
    const order = await orderWine(server);
    await expect.poll(() => electron.notifications.length).toBe(1);
    electron.notifications[0].emit('click');
    await expect(page).toHaveURL(new RegExp(`/shop/orders/${order._id}$`));
  });

  await test.step('logging out ends the token, and the file comes back from the server', async () => {
    const authorization = `Bearer ${await electron.invoke('readToken')}`;
    await chooseInUserMenu(page, 'Abmelden');
    await expect(heading(page)).toHaveText('Presshaus');
    expect(await electron.invoke('readToken')).toBeNull();
    expect((await server.guest().send('GET', 'invoice/', undefined, { authorization })).status).toBe(401);

    await submitLogin(page);
    await openInvoice(page, 'Zur Rebe');
    await button(page, 'Fax.txt').click();
    await expect(() => expect(readFileSync(join(downloads, 'Fax.txt'), 'utf8')).toBe('Bitte 6 Flaschen')).toPass();
  });

  await chooseInUserMenu(page, 'English');
  await expect.poll(() => electron.menu[0].label).toBe('File');
  electron.choose('Change Server…');
  await expect(page.getByRole('dialog', { name: 'Change server' })).toBeVisible();
  expect(problems).toEqual([]);
});
