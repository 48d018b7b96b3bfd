import { join } from 'node:path';
import { textOf } from '@presshaus/shared/kernel/errors';
import type * as ElectronModules from 'electron';
import { SERVER_ARGUMENT } from '../preload/channels';
import { APP_SCHEME, APP_URL, serverUrlFrom } from './addresses';
import { handleBridge } from './bridge-handlers';
import { confine, limitPermissions, nameReferrer } from './confinement';
import { desktopLabels } from './labels';
import { serveRenderer } from './renderer-files';
import { TokenStore } from './token-store';

/** Passed in, so that tests need no Electron binary. Only `main.ts` imports more than its types. */
type Modules = Pick<
  typeof ElectronModules,
  'app' | 'BrowserWindow' | 'dialog' | 'ipcMain' | 'net' | 'protocol' | 'safeStorage' | 'session' | 'shell'
>;

interface Surroundings {
  /** The server's address, as the user gave it. */
  address: string | undefined;
  platform: NodeJS.Platform;
  rendererDir: string;
  preloadFile: string;
}

export async function startApp(electron: Modules, surroundings: Surroundings): Promise<void> {
  const { app, protocol, dialog, shell } = electron;
  // Two processes cannot share one replica.
  if (!app.requestSingleInstanceLock()) return app.quit();

  // Without `standard` the scheme has no IndexedDB. Electron accepts this only before it is ready.
  const privileges = { standard: true, secure: true, supportFetchAPI: true };
  protocol.registerSchemesAsPrivileged([{ scheme: APP_SCHEME, privileges }]);
  app.on('web-contents-created', (_event, contents) => confine(contents, shell));
  app.on('window-all-closed', () => app.quit());

  await app.whenReady();
  try {
    const serverUrl = serverUrlFrom(surroundings.address);
    prepareSession(electron, surroundings, serverUrl);
    await openWindow(electron, surroundings, serverUrl);
  } catch (error) {
    const language = app.getLocale().startsWith('de') ? 'de' : 'en';
    dialog.showErrorBox(desktopLabels.cannotStart[language], textOf(error)[language]);
    app.exit(1);
  }
}

function prepareSession(electron: Modules, { rendererDir, platform }: Surroundings, serverUrl: string): void {
  const { app, ipcMain, net, protocol, safeStorage, session } = electron;
  protocol.handle(APP_SCHEME, serveRenderer(net, rendererDir, serverUrl));
  limitPermissions(session.defaultSession);
  nameReferrer(session.defaultSession, serverUrl);
  const file = join(app.getPath('userData'), 'token');
  handleBridge(ipcMain, new TokenStore(safeStorage, { file, serverUrl, platform }));
}

function openWindow({ app, BrowserWindow }: Modules, { preloadFile }: Surroundings, serverUrl: string): Promise<void> {
  const window = new BrowserWindow({
    title: 'Presshaus',
    width: 1440,
    height: 900,
    autoHideMenuBar: true,
    webPreferences: {
      preload: preloadFile,
      additionalArguments: [SERVER_ARGUMENT + serverUrl],
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
    },
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  return window.loadURL(APP_URL);
}
