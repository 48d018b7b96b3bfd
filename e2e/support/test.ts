import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { ADMIN } from '../../server/testing/fixtures';
import { Cable } from './cable';
import { ServerProcess, type ServerOptions } from './server-process';

export { expect };

interface Fixtures {
  /** Set it with `test.use({ serverOptions: { demo: true } })`. */
  serverOptions: ServerOptions;
  /** Each test has its own. */
  server: ServerProcess;
  /** The network of `page`, whose relative addresses go through it. */
  cable: Cable;
  /** Opens a further browser with its own storage, cookies and cable. */
  openBrowser: (options?: BrowserContextOptions) => Promise<{ page: Page; cable: Cable }>;
}

export const test = base.extend<Fixtures>({
  serverOptions: [{}, { option: true }],

  server: async ({ serverOptions }, use, testInfo) => {
    const server = await ServerProcess.start(serverOptions);
    await use(server);
    await server.dispose();
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach('server output', { body: server.output });
  },

  cable: async ({ server }, use) => {
    const cable = await Cable.to(server.url);
    await use(cable);
    await cable.close();
  },

  baseURL: ({ cable }, use) => use(cable.url),

  openBrowser: async ({ browser, server }, use) => {
    const opened: { close(): Promise<void> }[] = [];
    await use(async (options) => {
      const cable = await Cable.to(server.url);
      const context = await browser.newContext({ ...options, baseURL: cable.url });
      opened.push(context, cable);
      return { page: await context.newPage(), cable };
    });
    for (const part of opened) await part.close();
  },
});

/** Gives the page's browser a session cookie, without the login screen. */
export async function logIn(page: Page, credentials = ADMIN): Promise<void> {
  await expect(await page.request.post('/api/v0/auth/login', { data: credentials })).toBeOK();
}
