import type { AppUpdater } from 'electron-updater';
import { updateLabels } from './labels';
import type { MainWindow } from './main-window';

const CHECK_EVERY_MS = 4 * 60 * 60 * 1000;

export type Updater = Pick<AppUpdater, 'on' | 'checkForUpdates' | 'quitAndInstall'>;

/** Downloads in the background. An update is installed when the user asks for it, or else when the app quits. */
export class Updates {
  isReady = false;

  /** There is no updater in an app that was packaged without an address for updates. */
  constructor(
    private readonly updater: Updater | undefined,
    private readonly main: MainWindow,
  ) {
    if (!updater) return;
    updater.on('update-downloaded', () => {
      this.isReady = true;
      main.send({ kind: 'update-ready' });
    });
    // Having no network is an everyday thing here, and nothing to tell the user about.
    const checkQuietly = (): void => void this.check(updater).catch(console.warn);
    checkQuietly();
    setInterval(checkQuietly, CHECK_EVERY_MS).unref();
  }

  /** Tells the user what it found. */
  async look(): Promise<void> {
    if (!this.updater) return this.main.tell(updateLabels.none, updateLabels.noneHint);
    if (this.isReady) return this.main.send({ kind: 'update-ready' });
    try {
      const result = await this.check(this.updater);
      if (!result) return await this.main.tell(updateLabels.none, updateLabels.noneHint);
      if (!result.isUpdateAvailable) return await this.main.tell(updateLabels.current);
      await Promise.all([this.main.tell(updateLabels.loading(result.updateInfo.version)), result.downloadPromise]);
    } catch (error) {
      await this.main.tell(updateLabels.failed, String(error).split('\n')[0]);
    }
  }

  async installOrLook(): Promise<void> {
    if (!this.isReady) return this.look();
    // The installer starts before the window closes, too late to ask. The app comes back and sends the rest.
    this.main.unsent = 0;
    this.updater?.quitAndInstall(true, true);
  }

  private async check(updater: Updater): ReturnType<Updater['checkForUpdates']> {
    const result = await updater.checkForUpdates();
    result?.downloadPromise?.catch(console.warn);
    return result;
  }
}
