import { fileURLToPath } from 'node:url';
import { app, BrowserWindow, dialog, ipcMain, net, protocol, safeStorage, session, shell } from 'electron';
import { startApp } from './start-app';

// This file is built to `dist/desktop`. It must not await: Electron is ready only after it has run to its end.
void startApp(
  { app, BrowserWindow, dialog, ipcMain, net, protocol, safeStorage, session, shell },
  {
    address: process.env.PRESSHAUS_URL,
    platform: process.platform,
    rendererDir: fileURLToPath(new URL('../renderer', import.meta.url)),
    preloadFile: fileURLToPath(new URL('preload.cjs', import.meta.url)),
  },
);
