import type { Text } from '@presshaus/shared/kernel/labels';
import type { BrowserWindow, Notification, Rectangle } from 'electron';
import type { DesktopEvent, NativeNotice } from '../preload/bridge';
import { EVENT_CHANNEL } from '../preload/channels';
import type { Electron } from './electron';
import { desktopLabels } from './labels';
import type { Preferences } from './preferences';

const FIRST_SIZE = { width: 1440, height: 900 };
/** So much of the title bar must lie on a screen for the user to grab it. */
const GRIP = 80;

/** The app's one window. */
export class MainWindow {
  readonly window: BrowserWindow;
  /** As the page last reported it. */
  unsent = 0;
  /** A notification that nothing refers to is collected, and its click with it. */
  private readonly notices = new Map<string, Notification>();

  constructor(
    private readonly electron: Electron,
    private readonly preferences: Preferences,
    files: { preloadFile: string; iconFile: string },
  ) {
    const { bounds, maximized } = preferences.values;
    const isInReach = bounds && electron.screen.getAllDisplays().some(({ workArea }) => canGrab(bounds, workArea));
    this.window = new electron.BrowserWindow({
      title: 'Presshaus',
      icon: files.iconFile,
      ...(isInReach ? bounds : FIRST_SIZE),
      minWidth: 400,
      minHeight: 400,
      webPreferences: {
        preload: files.preloadFile,
        contextIsolation: true,
        sandbox: true,
        nodeIntegration: false,
        // It would fetch its dictionaries from a third party.
        spellcheck: false,
      },
    });
    if (maximized) this.window.maximize();

    this.window.on('close', (event) => {
      preferences.change({ bounds: this.window.getNormalBounds(), maximized: this.window.isMaximized() });
      if (this.unsent > 0 && !this.confirmQuit()) event.preventDefault();
    });
    this.window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason === 'clean-exit') return;
      void this.tell(desktopLabels.crashed, desktopLabels.crashedHint).then(() => this.window.reload());
    });
  }

  readonly t = (words: Text | string): string =>
    typeof words === 'string' ? words : words[this.preferences.values.language];

  readonly send = (event: DesktopEvent): void => {
    if (!this.window.isDestroyed()) this.window.webContents.send(EVENT_CHANNEL, event);
  };

  bringForward(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  async tell(message: Text, detail: Text | string = ''): Promise<void> {
    await this.electron.dialog.showMessageBox(this.window, { message: this.t(message), detail: this.t(detail) });
  }

  notify({ title, body, path }: NativeNotice): void {
    if (this.window.isFocused() || !this.electron.Notification.isSupported()) return;
    const notice = new this.electron.Notification({ title, body });
    this.notices.get(path)?.close();
    this.notices.set(path, notice);
    notice.on('click', () => {
      this.bringForward();
      this.send({ kind: 'open', path });
    });
    notice.show();
  }

  private confirmQuit(): boolean {
    const choice = this.electron.dialog.showMessageBoxSync(this.window, {
      type: 'warning',
      message: this.t(desktopLabels.unsent(this.unsent)),
      detail: this.t(desktopLabels.unsentHint),
      buttons: [this.t(desktopLabels.stay), this.t(desktopLabels.quitAnyway)],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    return choice === 1;
  }
}

/** The screen that the window was last on may have been unplugged. */
function canGrab(window: Rectangle, screen: Rectangle): boolean {
  const overlap = Math.min(window.x + window.width, screen.x + screen.width) - Math.max(window.x, screen.x);
  return overlap >= GRIP && window.y > screen.y - GRIP / 4 && window.y < screen.y + screen.height - GRIP;
}
