import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import type { BrowserWindowConstructorOptions, MenuItemConstructorOptions, MessageBoxOptions } from 'electron';
import type { Electron } from '../main/electron';
import { START_CHANNEL } from '../preload/channels';

type Handler = (...values: unknown[]) => unknown;

class StandInWindow extends EventEmitter {
  readonly webContents = Object.assign(new EventEmitter(), {
    send: (channel: string, event: unknown) => this.webContents.emit('sent', channel, event),
    setWindowOpenHandler: (handler: Handler) => (this.onWindowOpen = handler),
  });
  onWindowOpen: Handler | undefined;
  url = '';
  loads = 0;
  bounds = { x: 0, y: 0, width: 1440, height: 900 };
  state: 'focused' | 'background' | 'minimized' | 'closed' = 'focused';
  maximized = false;

  constructor(readonly options: BrowserWindowConstructorOptions) {
    super();
  }

  loadURL(url: string): Promise<void> {
    this.url = url;
    this.reload();
    return Promise.resolve();
  }

  close(): void {
    const event = new Event('close', { cancelable: true });
    this.emit('close', event);
    if (!event.defaultPrevented) this.state = 'closed';
  }

  reload = (): unknown => (this.loads += 1);
  restore = (): unknown => (this.state = 'background');
  focus = (): unknown => this.state === 'background' && (this.state = 'focused');
  maximize = (): unknown => (this.maximized = true);
  isMaximized = (): boolean => this.maximized;
  isMinimized = (): boolean => this.state === 'minimized';
  isFocused = (): boolean => this.state === 'focused';
  isDestroyed = (): boolean => this.state === 'closed';
  getNormalBounds = (): object => this.bounds;
}

/** As much of Electron as the main process uses. It keeps what the user would have seen, and plays their answers. */
export class StandInElectron {
  isFirstInstance = true;
  keyring = 'gnome_libsecret';
  keyWasRotated = false;
  /** The button that the user presses in the next question. */
  answer = 0;
  /** Where the user saves a file, given the suggestion. Undefined cancels. */
  saveAs: (suggested: string) => string | undefined = (suggested) => suggested;
  /** Why the system cannot open a file. */
  openFailure = '';
  fetch: (url: string, init: RequestInit) => Promise<Response> = fetch;

  window: StandInWindow | undefined;
  menu: MenuItemConstructorOptions[] = [];
  popup: MenuItemConstructorOptions[] = [];
  hasQuit = false;
  encryptions = 0;
  readonly messages: Partial<MessageBoxOptions>[] = [];
  readonly notifications: EventEmitter[] = [];
  readonly opened: string[] = [];
  /** What was registered with the session and the protocol, by name. */
  readonly hooks: Record<string, Handler> = {};
  readonly app = new EventEmitter();
  private readonly ipcMain = new EventEmitter();
  private readonly calls = new Map<string, Handler>();
  private isReady = false;

  constructor(readonly folder: string) {}

  sendSync(): unknown {
    const event = { returnValue: undefined };
    this.ipcMain.emit(START_CHANNEL, event);
    return event.returnValue;
  }

  async invoke(
    name: string,
    input?: unknown,
    senderFrame: unknown = { url: this.window?.url, parent: null },
  ): Promise<unknown> {
    return structuredClone(await this.calls.get(name)?.({ senderFrame }, structuredClone(input)));
  }

  choose(label: string): void {
    const items = this.menu.flatMap(({ submenu }) => submenu as MenuItemConstructorOptions[]);
    (items.find((item) => item.label === label)?.click as () => void)();
  }

  modules(): Record<keyof Electron, unknown> {
    const hook =
      (name: string) =>
      (...values: unknown[]) =>
        (this.hooks[name] = values.at(-1) as Handler);
    const ask = (_window: unknown, options: MessageBoxOptions): number => {
      this.messages.push(options);
      return this.answer;
    };
    const { notifications } = this;
    const adopt = (window: StandInWindow): void => {
      this.window = window;
      this.app.emit('web-contents-created', {}, window.webContents);
    };
    return {
      app: Object.assign(this.app, {
        requestSingleInstanceLock: () => this.isFirstInstance,
        whenReady: () => Promise.resolve().then(() => (this.isReady = true)),
        getPath: (name: string) => (name === 'userData' ? this.folder : join(this.folder, name)),
        setAppUserModelId: () => undefined,
        quit: () => (this.hasQuit = true),
        exit: () => (this.hasQuit = true),
      }),
      BrowserWindow: class extends StandInWindow {
        constructor(options: BrowserWindowConstructorOptions) {
          super(options);
          adopt(this);
        }
      },
      dialog: {
        showErrorBox: (message: string, detail: string) => this.messages.push({ message, detail }),
        showMessageBoxSync: ask,
        showMessageBox: (window: unknown, options: MessageBoxOptions) =>
          Promise.resolve({ response: ask(window, options) }),
        showSaveDialog: (_window: unknown, { defaultPath }: { defaultPath: string }) => {
          const filePath = this.saveAs(defaultPath);
          return Promise.resolve({ canceled: filePath === undefined, filePath: filePath ?? '' });
        },
      },
      ipcMain: Object.assign(this.ipcMain, {
        handle: (name: string, handler: Handler) => this.calls.set(name, handler),
      }),
      Menu: {
        buildFromTemplate: (template: MenuItemConstructorOptions[]) => ({
          template,
          popup: () => (this.popup = template),
        }),
        setApplicationMenu: ({ template }: { template: MenuItemConstructorOptions[] }) => (this.menu = template),
      },
      net: { fetch: (url: string, init: RequestInit) => this.fetch(url, init) },
      Notification: class extends EventEmitter {
        static isSupported = (): boolean => true;
        constructor(readonly options: object) {
          super();
        }
        show = (): unknown => notifications.push(this);
        close = (): unknown => notifications.splice(notifications.indexOf(this), 1);
      },
      protocol: {
        registerSchemesAsPrivileged: () => {
          if (this.isReady) throw new Error('Schemes must be registered before the app is ready');
        },
        handle: hook('serve'),
      },
      safeStorage: {
        getSelectedStorageBackend: () => this.keyring,
        isAsyncEncryptionAvailable: () => Promise.resolve(true),
        encryptStringAsync: (text: string) => {
          this.encryptions += 1;
          return Promise.resolve(Buffer.from(text).reverse());
        },
        decryptStringAsync: (bytes: Buffer) =>
          Promise.resolve({ result: bytes.reverse().toString(), shouldReEncrypt: this.keyWasRotated }),
      },
      screen: { getAllDisplays: () => [{ workArea: { x: 0, y: 0, width: 1920, height: 1040 } }] },
      session: {
        defaultSession: {
          setPermissionCheckHandler: hook('checkPermission'),
          setPermissionRequestHandler: hook('requestPermission'),
          webRequest: { onBeforeSendHeaders: hook('beforeSendHeaders') },
          flushStorageData: () => undefined,
        },
      },
      shell: {
        openExternal: (url: string) => Promise.resolve(void this.opened.push(url)),
        openPath: (file: string) => {
          this.opened.push(file);
          return Promise.resolve(this.openFailure);
        },
      },
    };
  }
}
