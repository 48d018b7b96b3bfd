import type * as ElectronModules from 'electron';

/** Passed in, so that tests need no Electron binary. Only `main.ts` imports more than its types. */
export type Electron = Pick<
  typeof ElectronModules,
  | 'app'
  | 'BrowserWindow'
  | 'dialog'
  | 'ipcMain'
  | 'Menu'
  | 'net'
  | 'Notification'
  | 'protocol'
  | 'safeStorage'
  | 'screen'
  | 'session'
  | 'shell'
>;
