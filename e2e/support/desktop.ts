import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, request, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { StandInElectron } from '../../desktop/testing/stand-in-electron';
import { DESKTOP_ORIGIN } from '../../sync/protocol/limits';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/** Electron's side of the preload, for the built one to run on. */
const preload = (): string => `(function (require) {
  ${readFileSync(join(DIST, 'desktop/preload.cjs'), 'utf8')}
})(() => ({
  contextBridge: { exposeInMainWorld: (name, value) => (window[name] = value) },
  ipcRenderer: {
    invoke: (name, input) => window.invokeMain(name, input),
    on: (channel, listener) => addEventListener('ipc:' + channel, ({ detail }) => listener({}, detail)),
    sendSync() {
      const call = new XMLHttpRequest();
      call.open('GET', '/ipc', false);
      call.send();
      return JSON.parse(call.responseText);
    },
  },
}));`;

/** Runs a copy of the built main process, in a folder where the package `electron` is the stand-in. */
async function runBuiltMain(electron: StandInElectron): Promise<void> {
  const at = (path: string): string => join(electron.folder, path);
  const modules = electron.modules();
  Object.assign(globalThis, { standInElectron: modules });
  for (const folder of ['desktop', 'node_modules/electron']) mkdirSync(at(folder), { recursive: true });
  const lines = Object.keys(modules).map((name) => `exports.${name} = standInElectron.${name};`);
  writeFileSync(at('node_modules/electron/index.js'), lines.join('\n'));
  symlinkSync(join(DIST, 'renderer'), at('renderer'), 'junction');
  copyFileSync(join(DIST, 'desktop/main.mjs'), at('desktop/main.mjs'));
  await import(pathToFileURL(at('desktop/main.mjs')).href);
  await expect.poll(() => electron.window?.url).toBeTruthy();
}

/**
 * The desktop app without Electron: its built main process on stand-in modules, and its built preload and renderer in
 * Chromium. The main process serves the page, with its own content security policy, from an origin that is not the server's.
 */
export class DesktopApp {
  readonly electron: StandInElectron;
  url = '';
  private readonly closers: (() => void)[] = [];

  constructor(
    private readonly page: Page,
    folder: string,
  ) {
    mkdirSync(join(folder, 'downloads'), { recursive: true });
    this.electron = new StandInElectron(folder);
  }

  async start(): Promise<void> {
    const { electron, page } = this;
    // Electron's `net` is Chromium's network too, so these are the errors that it would give.
    electron.fetch = async (url) => {
      const tab = await page.context().newPage();
      try {
        const answer = await tab.goto(url);
        return new Response(await answer?.text(), { status: answer?.status() });
      } finally {
        await tab.close();
      }
    };
    await runBuiltMain(electron);

    this.url = await this.listen(async ({ url }, outgoing) => {
      if (url === '/ipc') return void outgoing.end(JSON.stringify(electron.sendSync()));
      const answer = (await electron.hooks.serve?.({ url: DESKTOP_ORIGIN + url })) as Response;
      const headers: Record<string, string> = {};
      answer.headers.forEach((value, name) => (headers[name] = value));
      outgoing.writeHead(answer.status, headers).end(Buffer.from(await answer.arrayBuffer()));
    });
    await page.exposeFunction('invokeMain', (name: string, input: unknown) => electron.invoke(name, input));
    await page.addInitScript(preload());
    electron.window?.webContents.on('sent', (channel: string, detail: unknown) => {
      void page.evaluate((event) => dispatchEvent(new CustomEvent(`ipc:${event.channel}`, event)), { channel, detail });
    });
    await page.goto(electron.window?.url.replace(DESKTOP_ORIGIN, this.url) ?? '');
  }

  /** The address to type for a server. Chromium cannot load a page from the app's scheme, so this lends it that origin. */
  addressOf(serverUrl: string): Promise<string> {
    return this.listen((incoming, outgoing) => {
      const headers = { ...incoming.headers, ...(incoming.headers.origin === this.url && { origin: DESKTOP_ORIGIN }) };
      const forwarded = request(serverUrl + incoming.url, { method: incoming.method, headers }, (answer) => {
        const allowed = answer.headers['access-control-allow-origin']?.replace(DESKTOP_ORIGIN, this.url) ?? '';
        outgoing.writeHead(answer.statusCode ?? 502, { ...answer.headers, 'access-control-allow-origin': allowed });
        answer.on('error', () => outgoing.destroy()).pipe(outgoing);
      });
      incoming.pipe(forwarded).on('error', () => outgoing.destroy());
    });
  }

  /** A web server on loopback that lasts as long as the app. */
  async listen(handler: RequestListener): Promise<string> {
    const server = createServer(handler).listen(0, '127.0.0.1');
    this.closers.push(() => server.close().closeAllConnections());
    await once(server, 'listening');
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  close(): void {
    for (const close of this.closers) close();
  }
}
