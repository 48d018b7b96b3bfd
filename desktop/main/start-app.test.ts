import { EventEmitter } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createBridge } from '../preload/create-bridge';
import { StandInElectron } from '../testing/stand-in-electron';
import { startApp } from './start-app';

const APP = 'presshaus://app/admincenter/';
const SERVER = 'https://wein.example.com';
const format = { protocol: 1, versions: {} };

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'presshaus-desktop-'));
  for (const name of ['renderer/assets', 'downloads']) mkdirSync(join(folder, name), { recursive: true });
  const files = { 'renderer/index.html': 'page', 'renderer/assets/a b.js': 'script', 'renderer-notes.txt': 'beside' };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
});
afterEach(() => rmSync(folder, { recursive: true }));

/** Every address answers as a Presshaus. `load` gives the bridge of a freshly loaded page. */
async function start(system = {}, surroundings = {}) {
  const fetch = async () => Response.json({ product: 'presshaus', format });
  const electron = Object.assign(new StandInElectron(folder), { fetch }, system);
  await startApp(electron.modules(), {
    suggestedAddress: '',
    platform: 'linux',
    format,
    rendererDir: join(folder, 'renderer'),
    ...surroundings,
  });
  const load = (frame) =>
    createBridge({
      sendSync: () => electron.sendSync(),
      invoke: (name, input) => electron.invoke(name, input, frame),
      on: (channel, listener) =>
        electron.window.webContents.on('sent', (name, event) => name === channel && listener({}, event)),
    });
  const events = [];
  const bridge = electron.window && load();
  bridge?.listen((event) => events.push(event));
  const connect = (address, allowUnencrypted = false) => bridge.connect({ address, allowUnencrypted });
  return { electron, window: electron.window, bridge, load, events, connect };
}

describe('starting', () => {
  test('it opens the back office in a sandbox, and knows no server yet', async () => {
    const { window, bridge } = await start({}, { suggestedAddress: 'keller' });
    expect(window.url).toBe(APP);
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(bridge).toMatchObject({ serverUrl: null, suggestedAddress: 'keller' });
  });

  test('a second start quits, and brings the first window forward', async () => {
    const [first, second] = [await start(), await start({ isFirstInstance: false })];
    expect([second.window, second.electron.hasQuit]).toEqual([undefined, true]);
    first.window.state = 'minimized';
    first.electron.app.emit('second-instance');
    expect(first.window.state).toBe('focused');
  });

  test('a server is remembered, but one on plain HTTP only after a warning', async () => {
    const { connect, load } = await start();
    expect(await connect('http://192.168.1.20')).toEqual({ outcome: 'unencrypted', serverUrl: 'http://192.168.1.20' });
    expect(await connect('http://wein.example.com', true)).toMatchObject({ outcome: 'refused' });
    expect(load().serverUrl).toBeNull();
    expect(await connect('http://localhost:3000')).toEqual({ outcome: 'connected' });
    expect(await connect('http://192.168.1.20', true)).toEqual({ outcome: 'connected' });
    expect((await start()).bridge.serverUrl).toBe('http://192.168.1.20');
  });

  test('damaged preferences cost only what is damaged', async () => {
    writeFileSync(join(folder, 'presshaus.json'), JSON.stringify({ serverUrl: SERVER, bounds: 'wide' }));
    expect((await start()).bridge.serverUrl).toBe(SERVER);
    writeFileSync(join(folder, 'presshaus.json'), '{"serverUrl":');
    expect((await start()).bridge.serverUrl).toBeNull();
  });
});

describe('the window', () => {
  test('it comes back where it was, unless that screen is gone', async () => {
    const bounds = { x: 200, y: 100, width: 1000, height: 700 };
    Object.assign((await start()).window, { bounds, maximized: true }).close();
    const { window } = await start();
    expect(window).toMatchObject({ options: bounds, maximized: true });
    Object.assign(window, { bounds: { ...bounds, x: 2500 } }).close();
    expect((await start()).window.options).not.toHaveProperty('x');
  });

  test('it asks before closing on unsent work, and only then', async () => {
    const { electron, window, bridge } = await start();
    await bridge.report({ unsent: 3, language: 'de' });
    window.close();
    expect(electron.messages).toMatchObject([{ message: '3 Änderungen sind noch nicht auf dem Server.' }]);
    expect(window.state).toBe('focused');
    electron.answer = electron.messages[0].buttons.indexOf('Trotzdem beenden');
    window.close();
    expect(window.state).toBe('closed');

    const next = await start();
    next.window.close();
    expect([next.window.state, next.electron.messages]).toEqual(['closed', []]);
  });

  test('it loads again after a crash', async () => {
    const { electron, window } = await start();
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await expect.poll(() => window.loads).toBe(2);
    expect(electron.messages).toMatchObject([{ message: 'Presshaus ist abgestürzt' }]);
  });

  test('a notification shows only in the background, and leads to its screen', async () => {
    const { electron, window, bridge, events } = await start();
    const notice = { title: 'Neue Bestellung', body: '1001', path: '/shop/orders/1' };
    await bridge.notify(notice);
    expect(electron.notifications).toEqual([]);
    window.state = 'minimized';
    await bridge.notify(notice);
    electron.notifications[0].emit('click');
    expect([window.state, events]).toEqual(['focused', [{ kind: 'open', path: '/shop/orders/1' }]]);
  });
});

describe('menus', () => {
  const titles = ({ menu }) => menu.map(({ label }) => label);

  test('they follow the page’s language, also after a restart, and reach the page', async () => {
    const { electron, bridge, events } = await start();
    expect(titles(electron)).toEqual(['Datei', 'Bearbeiten', 'Ansicht', 'Hilfe']);
    electron.choose('Drucken …');
    await bridge.report({ unsent: 0, language: 'en' });
    electron.choose('Change Server…');
    expect(events).toEqual([{ kind: 'print' }, { kind: 'change-server' }]);
    const onMac = await start({}, { platform: 'darwin' });
    expect(titles(onMac.electron)).toEqual(['Presshaus', 'File', 'Edit', 'View', 'Help']);
  });

  test.each(['win32', 'darwin'])('on %s each entry has our words, and quit and paste are there', async (platform) => {
    const items = (await start({}, { platform })).electron.menu.flatMap(({ submenu }) => submenu);
    expect(items.filter(({ label, type }) => !label && type !== 'separator')).toEqual([]);
    expect(items.map(({ role }) => role)).toEqual(expect.arrayContaining(['quit', 'paste', 'about']));
  });

  test('the right mouse button offers what fits', async () => {
    const { electron, window } = await start();
    window.webContents.emit('context-menu', {}, { isEditable: false, selectionText: 'RE-1' });
    expect(electron.popup).toEqual([{ role: 'copy', label: 'Kopieren' }]);
  });
});

describe('the renderer’s files', () => {
  test('a file is served as it is, and a screen as the page, which may connect only to the server', async () => {
    const { electron, connect } = await start();
    await connect(SERVER);
    const script = await electron.hooks.serve({ url: `${APP}assets/a%20b.js?v=1` });
    expect([await script.text(), script.headers.get('content-type')]).toEqual(['script', 'text/javascript']);
    for (const url of [APP, APP.slice(0, -1), `${APP}invoice/edit/issued:RE:2026:1`]) {
      const response = await electron.hooks.serve({ url });
      expect([await response.text(), response.headers.get('content-type')]).toEqual([
        'page',
        'text/html; charset=utf-8',
      ]);
      expect(response.headers.get('content-security-policy')).toContain(`connect-src 'self' ${SERVER};`);
    }
  });

  test.each([
    `${APP}assets/missing.js`,
    `${APP}../renderer-notes.txt`,
    `${APP}..%2Frenderer-notes.txt`,
    `${APP}%E0%A4%A`,
    'presshaus://other/admincenter/',
  ])('%s is not found', async (url) => {
    expect((await (await start()).electron.hooks.serve({ url })).status).toBe(404);
  });
});

describe('the user’s files', () => {
  const bytes = new TextEncoder().encode('%PDF-1.7');

  test.each([
    ['RE/2026/1.pdf', 'RE-2026-1.pdf'],
    ['../Preise: "neu"?.xlsx', '-Preise- -neu--.xlsx'],
    ['CON.pdf', 'CON-.pdf'],
  ])('%s is saved as %s', async (name, saved) => {
    await (await start()).bridge.saveFile({ name, bytes });
    expect(readFileSync(join(folder, 'downloads', saved), 'utf8')).toBe('%PDF-1.7');
  });

  test('cancelling saves nothing, and a failure is told', async () => {
    const { electron, bridge } = await start({ saveAs: () => undefined });
    await bridge.saveFile({ name: 'a.pdf', bytes });
    expect([readdirSync(join(folder, 'downloads')), electron.messages]).toEqual([[], []]);
    electron.saveAs = () => join(folder, 'unplugged', 'a.pdf');
    await bridge.saveFile({ name: 'a.pdf', bytes });
    expect(electron.messages).toMatchObject([{ message: 'Die Datei wurde nicht gespeichert' }]);
  });

  test('what is opened is always a PDF by name, and is gone after the next start', async () => {
    const { electron, bridge } = await start();
    await bridge.openPdf({ name: 'RE-1.pdf', bytes });
    electron.openFailure = 'No program';
    await bridge.openPdf({ name: 'setup.exe', bytes });
    expect(electron.opened.map((file) => basename(file))).toEqual(['RE-1.pdf', 'setup.exe.pdf']);
    expect(electron.messages).toEqual([{ message: 'Das PDF lässt sich nicht öffnen', detail: 'No program' }]);
    await start();
    await expect.poll(() => existsSync(join(folder, 'opened'))).toBe(false);
  });
});

describe('updates', () => {
  const updaterThat = (checkForUpdates) =>
    Object.assign(new EventEmitter(), { checkForUpdates: vi.fn(checkForUpdates), quitAndInstall: vi.fn() });

  test('one is fetched quietly, and installed when the page asks, with no warning in the way', async () => {
    const updater = updaterThat(async () => ({ isUpdateAvailable: true }));
    const { electron, window, bridge, load, events } = await start({}, { updater });
    expect(updater.checkForUpdates).toHaveBeenCalledOnce();
    updater.emit('update-downloaded');
    expect([events, load().updateReady]).toEqual([[{ kind: 'update-ready' }], true]);
    expect(updater.quitAndInstall).not.toHaveBeenCalled();

    updater.quitAndInstall.mockImplementation(() => window.close());
    await bridge.report({ unsent: 1, language: 'de' });
    await bridge.update();
    expect([window.state, electron.messages]).toEqual(['closed', []]);
  });

  test.each([
    ['nicht selbst', undefined],
    ['neuesten Stand', async () => ({ isUpdateAvailable: false })],
    ['Version 2.0.0 wird geladen', async () => ({ isUpdateAvailable: true, updateInfo: { version: '2.0.0' } })],
    ['fehlgeschlagen', () => Promise.reject('net::ERR_INTERNET_DISCONNECTED')],
  ])('only whoever asks is told "%s"', async (words, check) => {
    const { electron } = await start({}, { updater: check && updaterThat(check) });
    expect(electron.messages).toEqual([]);
    electron.choose('Nach Aktualisierungen suchen …');
    await expect.poll(() => electron.messages).toMatchObject([{ message: expect.stringContaining(words) }]);
  });
});

describe('confinement', () => {
  test('the window stays on the app, and only HTTPS, mail and our own shop open outside', async () => {
    const { electron, window, connect } = await start();
    await connect('http://keller:3000', true);
    const isStopped = (url) => {
      const event = { url, preventDefault: vi.fn() };
      window.webContents.emit('will-navigate', event);
      return event.preventDefault.mock.calls.length > 0;
    };
    expect([`${APP}orders`, 'https://example.com/', 'file:///notes.txt'].map(isStopped)).toEqual([false, true, true]);
    for (const url of ['mailto:a@example.com', 'http://example.com/', 'http://keller:3000/shop']) {
      expect(window.onWindowOpen({ url })).toEqual({ action: 'deny' });
    }
    expect(electron.opened).toEqual(['https://example.com/', 'mailto:a@example.com', 'http://keller:3000/shop']);
  });

  test.each([
    ['persistent-storage', APP, true],
    ['media', APP, false],
    ['persistent-storage', 'https://example.com/', false],
  ])('the permission %s for %s is %s', async (permission, url, allowed) => {
    const { hooks } = (await start()).electron;
    const answer = vi.fn();
    hooks.requestPermission(null, permission, answer, { requestingUrl: url });
    expect([hooks.checkPermission(null, permission, url), answer.mock.lastCall[0]]).toEqual([allowed, allowed]);
  });

  test('map tiles are asked for in the server’s name', async () => {
    const { electron, connect } = await start();
    await connect(SERVER);
    const send = vi.fn();
    electron.hooks.beforeSendHeaders({ requestHeaders: { Accept: 'image/*' } }, send);
    expect(send).toHaveBeenCalledWith({ requestHeaders: { Accept: 'image/*', Referer: `${SERVER}/` } });
  });

  test('other pages, frames and values are refused', async () => {
    const { bridge, load } = await start();
    for (const frame of [null, { url: 'https://example.com/', parent: null }, { url: APP, parent: {} }]) {
      await expect(load(frame).readToken()).rejects.toThrow('only for the app');
      await expect(load(frame).storeToken('x')).rejects.toThrow('only for the app');
    }
    await expect(bridge.storeToken(42)).rejects.toThrow('string');
    await expect(bridge.saveFile({ name: 'a', bytes: 'text' })).rejects.toThrow('bytes');
    await expect(bridge.notify({ title: '', body: '', path: '//example.com' })).rejects.toThrow('path');
  });
});

describe('the token', () => {
  beforeEach(async () => void (await (await start()).connect(SERVER)));
  const tokenAfterRestart = async (system) => (await start(system)).bridge.readToken();

  test('it outlasts a restart, until it is forgotten', async () => {
    const { bridge } = await start();
    await Promise.all([bridge.storeToken('first'), bridge.storeToken('second')]);
    expect(await tokenAfterRestart()).toBe('second');
    await bridge.storeToken(null);
    expect([await bridge.readToken(), await tokenAfterRestart()]).toEqual([null, null]);
  });

  test('it is never given to a page that calls another server', async () => {
    const { bridge, connect, load } = await start();
    await bridge.storeToken('secret');
    await connect('other.example.com');
    expect([await load().readToken(), await tokenAfterRestart()]).toEqual([null, null]);
    await connect(SERVER);
    expect(await bridge.readToken()).toBeNull();
  });

  test('without a keyring it stays in memory', async () => {
    const { bridge, load } = await start({ keyring: 'basic_text' });
    await bridge.storeToken('secret');
    expect([await load().readToken(), existsSync(join(folder, 'token'))]).toEqual(['secret', false]);
  });

  test('it is encrypted again under a new key, and a damaged file means logging in again', async () => {
    await (await start()).bridge.storeToken('secret');
    const { bridge, electron } = await start({ keyWasRotated: true });
    expect([await bridge.readToken(), electron.encryptions]).toEqual(['secret', 1]);
    writeFileSync(join(folder, 'token'), 'damaged');
    expect(await tokenAfterRestart()).toBeNull();
  });
});
