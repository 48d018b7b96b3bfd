import { join } from 'node:path';
import { textOf } from '@presshaus/shared/kernel/errors';
import type { Format } from '@presshaus/sync/protocol/messages';
import type { Connection } from '../preload/bridge';
import { APP_SCHEME, APP_URL, reachOf } from './addresses';
import { handleBridge } from './bridge-handlers';
import { confine, limitPermissions, nameReferrer } from './confinement';
import type { Electron } from './electron';
import { findServer } from './find-server';
import { desktopLabels } from './labels';
import { MainWindow } from './main-window';
import { applicationMenu, contextMenu } from './menus';
import { Preferences } from './preferences';
import { serveRenderer } from './renderer-files';
import { TokenStore } from './token-store';
import { Updates, type Updater } from './updates';
import { UserFiles } from './user-files';

/** The `appId` of `electron-builder.yml`. Windows shows notifications only under the id of the installed shortcut. */
export const APP_ID = 'at.presshaus.desktop';

export interface Surroundings {
  suggestedAddress: string;
  platform: NodeJS.Platform;
  /** The data format of the renderer that it comes with. */
  format: Format;
  rendererDir: string;
  preloadFile: string;
  updater: Updater | undefined;
}

export async function startApp(electron: Electron, surroundings: Surroundings): Promise<void> {
  const { app, protocol, dialog } = electron;
  // Two processes cannot share one replica.
  if (!app.requestSingleInstanceLock()) return app.quit();

  // Without `standard` the scheme has no IndexedDB. Electron accepts this only before it is ready.
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: APP_SCHEME, privileges }]);
  if (surroundings.platform === 'win32') app.setAppUserModelId(APP_ID);
  const preferences = new Preferences(join(app.getPath('userData'), 'presshaus.json'));

  await app.whenReady();
  try {
    prepareSession(electron, surroundings, preferences);
    await openWindow(electron, surroundings, preferences);
  } catch (error) {
    const { language } = preferences.values;
    dialog.showErrorBox(desktopLabels.cannotStart[language], textOf(error)[language]);
    app.exit(1);
  }
}

function prepareSession(electron: Electron, { rendererDir }: Surroundings, preferences: Preferences): void {
  const { app, protocol, session, shell } = electron;
  const serverUrl = (): string | null => preferences.values.serverUrl;
  protocol.handle(APP_SCHEME, serveRenderer(rendererDir, serverUrl));
  limitPermissions(session.defaultSession);
  nameReferrer(session.defaultSession, serverUrl);
  app.on('web-contents-created', (_event, contents) => confine(contents, shell, serverUrl));
  app.on('window-all-closed', () => app.quit());
  // An editor puts its last keystrokes into local storage as the window closes.
  app.on('will-quit', () => session.defaultSession.flushStorageData());
}

async function openWindow(electron: Electron, surroundings: Surroundings, preferences: Preferences): Promise<void> {
  const { app, ipcMain, Menu, net, safeStorage } = electron;
  const { suggestedAddress, platform, format, rendererDir, preloadFile } = surroundings;
  const main = new MainWindow(electron, preferences, { preloadFile, iconFile: join(rendererDir, 'icon-512.png') });
  const files = new UserFiles(electron, main);
  const updates = new Updates(surroundings.updater, main);
  const tokensFor = (serverUrl: string | null): TokenStore =>
    new TokenStore(safeStorage, { file: join(app.getPath('userData'), 'token'), serverUrl, platform });
  let tokens = tokensFor(preferences.values.serverUrl);
  let tokensOfPage = tokens;

  const showMenu = (): void => {
    const template = applicationMenu(preferences.values.language, platform, {
      command: (kind) => main.send({ kind }),
      update: () => void updates.look(),
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  };

  const connect = async (request: { address: string; allowUnencrypted: boolean }): Promise<Connection> => {
    const finding = await findServer(net, request.address, format);
    if ('reason' in finding) return { outcome: 'refused', reason: finding.reason };
    const { serverUrl } = finding;
    const canBeOverheard = serverUrl.startsWith('http:') && reachOf(serverUrl) !== 'machine';
    if (canBeOverheard && !request.allowUnencrypted) return { outcome: 'unencrypted', serverUrl };
    if (serverUrl !== preferences.values.serverUrl) tokens = tokensFor(serverUrl);
    preferences.change({ serverUrl });
    return { outcome: 'connected' };
  };

  handleBridge(
    ipcMain,
    () => {
      // A page calls the server that it was loaded with, so until it loads again it must not get another's token.
      tokensOfPage = tokens;
      return { serverUrl: preferences.values.serverUrl, suggestedAddress, updateReady: updates.isReady };
    },
    {
      connect,
      readToken: () => tokensOfPage.read(),
      storeToken: (token) => tokensOfPage.store(token),
      report({ unsent, language }) {
        main.unsent = unsent;
        if (language === preferences.values.language) return;
        preferences.change({ language });
        showMenu();
      },
      saveFile: (file) => files.save(file),
      openPdf: (file) => files.openPdf(file),
      notify: (notice) => main.notify(notice),
      update: () => updates.installOrLook(),
    },
  );

  showMenu();
  main.window.webContents.on('context-menu', (_event, target) => {
    const template = contextMenu(preferences.values.language, target);
    if (template.length > 0) Menu.buildFromTemplate(template).popup();
  });
  app.on('second-instance', () => main.bringForward());
  await main.window.loadURL(APP_URL).catch((error: unknown) => {
    // The page was reloaded or closed before it had finished loading.
    if (!main.window.isDestroyed() && !String(error).includes('ERR_ABORTED')) throw error;
  });
}
