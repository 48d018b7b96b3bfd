import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { registry } from '@presshaus/shared/registry';
import { formatOf } from '@presshaus/sync/protocol/messages';
import {
  app,
  BrowserWindow,
  dialog,
  ipcMain,
  Menu,
  net,
  Notification,
  protocol,
  safeStorage,
  screen,
  session,
  shell,
} from 'electron';
import { autoUpdater } from 'electron-updater';
import { startApp } from './start-app';

// electron-builder writes this file when it is given an address for updates.
const hasUpdates = app.isPackaged && existsSync(join(process.resourcesPath, 'app-update.yml'));

// This file is built to `dist/desktop`. It must not await: Electron is ready only after it has run to its end.
void startApp(
  { app, BrowserWindow, dialog, ipcMain, Menu, net, Notification, protocol, safeStorage, screen, session, shell },
  {
    suggestedAddress: process.env.PRESSHAUS_URL ?? '',
    platform: process.platform,
    format: formatOf(registry),
    rendererDir: fileURLToPath(new URL('../renderer', import.meta.url)),
    preloadFile: fileURLToPath(new URL('preload.cjs', import.meta.url)),
    updater: hasUpdates ? autoUpdater : undefined,
  },
);
