import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { DESKTOP_ORIGIN } from '../sync/protocol/limits';
import {
  addDraft,
  chooseInUserMenu,
  expectSaveState,
  expectSync,
  heading,
  invoiceField,
  openInvoice,
  submitLogin,
} from './support/back-office';
import { expect, test } from './support/test';

// The desktop app brings a policy of its own, which names the server.
test.use({ bypassCSP: true });

/** Chromium cannot load a page from the desktop app's origin, so this proxy lends that origin to the test's page. */
async function proxyAsDesktop(serverUrl: string, pageOrigin: string) {
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, origin: DESKTOP_ORIGIN };
    const forwarded = request(serverUrl + incoming.url, { method: incoming.method, headers }, (answer) => {
      const allowed = answer.headers['access-control-allow-origin']?.replace(DESKTOP_ORIGIN, pageOrigin) ?? '';
      answer.pipe(
        outgoing.writeHead(answer.statusCode!, { ...answer.headers, 'access-control-allow-origin': allowed }),
      );
    });
    incoming.pipe(forwarded).on('error', () => outgoing.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${proxy.address().port}`, close: () => proxy.close().closeAllConnections() };
}

test('with the desktop bridge, the back office works from another origin, by token', async ({
  page,
  server,
  baseURL,
}) => {
  const id = await addDraft(server);
  const proxy = await proxyAsDesktop(server.url, baseURL!);
  await page.addInitScript((serverUrl) => {
    window.presshaus = {
      serverUrl,
      readToken: async () => localStorage.getItem('token') || null,
      storeToken: async (token) => localStorage.setItem('token', token ?? ''),
    };
  }, proxy.url);

  await page.goto('/admincenter');
  await submitLogin(page);
  await expectSync(page, 'synced');
  await openInvoice(page, 'Zur Rebe');
  await invoiceField(page, 'note').fill('Vom Schreibtisch');
  await expectSaveState(page, 'saved');
  expect(await server.admin.get(`invoice/${id}`)).toMatchObject({ note: 'Vom Schreibtisch' });
  await server.admin.put(`invoice/${id}`, { note: 'Vom Server' });
  await expect(invoiceField(page, 'note')).toHaveValue('Vom Server');
  expect(await page.context().cookies()).toEqual([]);

  const authorization = `Bearer ${await page.evaluate(() => window.presshaus.readToken())}`;
  await chooseInUserMenu(page, 'Abmelden');
  await expect(heading(page)).toHaveText('Presshaus');
  expect(await page.evaluate(() => window.presshaus.readToken())).toBeNull();
  expect((await server.guest().send('GET', 'invoice/', undefined, { authorization })).status).toBe(401);
  proxy.close();
});
