import { EventEmitter } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createBridge } from '../preload/create-bridge';
import { startApp } from './start-app';

const APP = 'presshaus://app/admincenter/';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'presshaus-desktop-'));
  mkdirSync(join(folder, 'renderer/assets'), { recursive: true });
  const files = { 'renderer/index.html': 'page', 'renderer/assets/a b.js': 'script', 'renderer-notes.txt': 'beside' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Starts the app on stand-ins for Electron's modules. */
async function start({ address = '', isFirst = true, backend = 'gnome_libsecret', rotated = false } = {}) {
  const windows = [];
  const handlers = new Map();
  const contents = Object.assign(new EventEmitter(), { setWindowOpenHandler: vi.fn() });
  const app = Object.assign(new EventEmitter(), {
    requestSingleInstanceLock: () => isFirst,
    whenReady: vi.fn(async () => {}),
    getPath: () => folder,
    getLocale: () => 'de-AT',
    quit: vi.fn(),
    exit: vi.fn(),
  });
  const electron = {
    app,
    BrowserWindow: class {
      loadURL = vi.fn(async () => {});
      isMinimized = () => true;
      restore = vi.fn();
      focus = vi.fn();
      constructor(readonly options) {
        windows.push(this);
        app.emit('web-contents-created', {}, contents);
      }
    },
    dialog: { showErrorBox: vi.fn() },
    ipcMain: { handle: (channel, handler) => handlers.set(channel, handler) },
    net: { fetch: async (url) => new Response(readFileSync(new URL(url)), { headers: { 'content-type': 'text/x' } }) },
    protocol: { registerSchemesAsPrivileged: vi.fn(), handle: vi.fn() },
    safeStorage: {
      getSelectedStorageBackend: () => backend,
      isAsyncEncryptionAvailable: async () => true,
      encryptStringAsync: vi.fn(async (text) => Buffer.from(text).reverse()),
      decryptStringAsync: async (bytes) => ({ result: bytes.reverse().toString(), shouldReEncrypt: rotated }),
    },
    session: {
      defaultSession: {
        setPermissionCheckHandler: vi.fn(),
        setPermissionRequestHandler: vi.fn(),
        webRequest: { onBeforeSendHeaders: vi.fn() },
      },
    },
    shell: { openExternal: vi.fn(async () => {}) },
  };
  await startApp(electron, {
    address,
    platform: 'linux',
    rendererDir: join(folder, 'renderer'),
    preloadFile: 'preload.cjs',
  });

  const [window] = windows;
  const bridge = (senderFrame = { url: APP, parent: null }) =>
    createBridge(
      { invoke: async (channel, input) => handlers.get(channel)({ senderFrame }, input) },
      window.options.webPreferences.additionalArguments,
    );
  return { ...electron, window, contents, bridge, get: (url) => electron.protocol.handle.mock.calls[0][1]({ url }) };
}

describe('starting', () => {
  test('it registers its scheme before it is ready, and opens the back office in a sandbox', async () => {
    const { app, protocol, window, bridge } = await start();
    expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledBefore(app.whenReady);
    expect(window.loadURL).toHaveBeenCalledWith(APP);
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(bridge().serverUrl).toBe('http://127.0.0.1:3000');
  });

  test('a second start quits, and brings the first window forward', async () => {
    const [first, second] = [await start(), await start({ isFirst: false })];
    expect([second.window, second.app.quit.mock.calls.length]).toEqual([undefined, 1]);
    first.app.emit('second-instance');
    expect(first.window.restore).toHaveBeenCalledBefore(first.window.focus);
  });

  test.each([' HTTPS://Wein.example.com/ ', 'https://wein.example.com/admincenter'])(
    'the address "%s" is understood',
    async (address) => {
      expect((await start({ address })).bridge().serverUrl).toBe('https://wein.example.com');
    },
  );

  test.each(['wein.example.com', 'localhost:3000', 'https://example.com/wein', 'https://a;b'])(
    'the address "%s" ends the start with a message',
    async (address) => {
      const { window, dialog, app } = await start({ address });
      expect(window).toBeUndefined();
      expect(dialog.showErrorBox).toHaveBeenCalledWith(
        'Presshaus kann nicht starten',
        expect.stringContaining('PRESSHAUS_URL'),
      );
      expect(app.exit).toHaveBeenCalledWith(1);
    },
  );
});

describe('files', () => {
  test('a file is served as it is, and a screen as the page, which may connect only to the server', async () => {
    const { get } = await start({ address: 'https://wein.example.com' });
    expect(await (await get(`${APP}assets/a%20b.js?v=1`)).text()).toBe('script');
    for (const url of [APP, APP.slice(0, -1), `${APP}invoice/edit/issued:RE:2026:1`]) {
      const response = await get(url);
      expect([await response.text(), response.headers.get('content-type')]).toEqual(['page', 'text/x']);
      expect(response.headers.get('content-security-policy')).toContain("connect-src 'self' https://wein.example.com;");
    }
  });

  test.each([
    `${APP}assets/missing.js`,
    `${APP}../renderer-notes.txt`,
    `${APP}..%2Frenderer-notes.txt`,
    `${APP}%E0%A4%A`,
    'presshaus://other/admincenter/',
  ])('%s is not found', async (url) => {
    expect((await (await start()).get(url)).status).toBe(404);
  });
});

describe('confinement', () => {
  test('the window stays on the app, and only web and mail links open outside', async () => {
    const { contents, shell } = await start();
    const isStopped = (url) => {
      const event = { url, preventDefault: vi.fn() };
      contents.emit('will-navigate', event);
      return event.preventDefault.mock.calls.length > 0;
    };
    expect([`${APP}orders`, 'https://example.com/', 'file:///notes.txt'].map(isStopped)).toEqual([false, true, true]);
    expect(contents.setWindowOpenHandler.mock.calls[0][0]({ url: 'mailto:a@example.com' })).toEqual({ action: 'deny' });
    expect(shell.openExternal.mock.calls).toEqual([['https://example.com/'], ['mailto:a@example.com']]);
  });

  test('the app gets the permissions that it needs, and nobody gets more', async () => {
    const { setPermissionCheckHandler, setPermissionRequestHandler } = (await start()).session.defaultSession;
    const [[check]] = setPermissionCheckHandler.mock.calls;
    const [[request]] = setPermissionRequestHandler.mock.calls;
    for (const [permission, url, allowed] of [
      ['persistent-storage', APP, true],
      ['media', APP, false],
      ['persistent-storage', 'https://example.com/', false],
    ]) {
      const answer = vi.fn();
      request(null, permission, answer, { requestingUrl: url });
      expect([check(null, permission, url), answer.mock.lastCall[0]]).toEqual([allowed, allowed]);
    }
  });
});

describe('the token', () => {
  const tokenAfterRestart = async (options) => (await start(options)).bridge().readToken();

  test('it outlasts a restart, for its own server only, until it is forgotten', async () => {
    const bridge = (await start()).bridge();
    await Promise.all([bridge.storeToken('first'), bridge.storeToken('second')]);
    expect(await tokenAfterRestart()).toBe('second');
    expect(await tokenAfterRestart({ address: 'https://other.example.com' })).toBeNull();
    await bridge.storeToken(null);
    expect([await bridge.readToken(), await tokenAfterRestart()]).toEqual([null, null]);
  });

  test('without a keyring it stays in memory', async () => {
    const bridge = (await start({ backend: 'basic_text' })).bridge();
    await bridge.storeToken('secret');
    expect([await bridge.readToken(), existsSync(join(folder, 'token'))]).toEqual(['secret', false]);
  });

  test('it is encrypted again under a new key, and a damaged file means logging in again', async () => {
    await (await start()).bridge().storeToken('secret');
    const { bridge, safeStorage } = await start({ rotated: true });
    expect(await bridge().readToken()).toBe('secret');
    expect(safeStorage.encryptStringAsync).toHaveBeenCalledOnce();
    writeFileSync(join(folder, 'token'), 'damaged');
    expect(await tokenAfterRestart()).toBeNull();
  });

  test('other pages, frames and values are refused', async () => {
    const { bridge } = await start();
    for (const frame of [null, { url: 'https://example.com/', parent: null }, { url: APP, parent: {} }]) {
      await expect(bridge(frame).readToken()).rejects.toThrow('only for the app');
      await expect(bridge(frame).storeToken('x')).rejects.toThrow('only for the app');
    }
    await expect(bridge().storeToken(42)).rejects.toThrow('string');
  });
});
