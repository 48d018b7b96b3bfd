import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { NamedBytes } from '../preload/bridge';
import type { Electron } from './electron';
import { desktopLabels } from './labels';
import type { MainWindow } from './main-window';

/** A name comes from a record, such as the number `RE/2026/1`, and must be one file's name on every system. */
function fileName(name: string): string {
  const plain = name.replace(/[\p{Cc}\p{Cf}<>:"/\\|?*]/gu, '-').replace(/^[. ]+|[. ]+$/g, '');
  return plain.slice(-120).replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1-') || 'Presshaus';
}

/** Files that leave the app: saved where the user says, or opened in another program. */
export class UserFiles {
  private lastFolder: string;
  private readonly openedFolder: string;
  private readonly cleared: Promise<void>;

  constructor(
    private readonly electron: Electron,
    private readonly main: MainWindow,
  ) {
    this.lastFolder = electron.app.getPath('downloads');
    this.openedFolder = join(electron.app.getPath('userData'), 'opened');
    // The other program may need its file after we quit, so the copies go at the next start.
    this.cleared = rm(this.openedFolder, { recursive: true, force: true }).catch(console.error);
  }

  async save({ name, bytes }: NamedBytes): Promise<void> {
    const extension = extname(fileName(name)).slice(1);
    const { canceled, filePath } = await this.electron.dialog.showSaveDialog(this.main.window, {
      defaultPath: join(this.lastFolder, fileName(name)),
      // Without a filter, Windows drops the extension when the user types another name.
      filters: extension ? [{ name: extension.toUpperCase(), extensions: [extension] }] : [],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return;
    this.lastFolder = join(filePath, '..');
    await writeFile(filePath, bytes, { flush: true }).catch((error: unknown) =>
      this.main.tell(desktopLabels.cannotSave, desktopLabels.cannotSaveHint(String(error))),
    );
  }

  /** The system picks the program by the extension, so it is always `.pdf`, whatever the page asks for. */
  async openPdf({ name, bytes }: NamedBytes): Promise<void> {
    const failure = await this.copyOf(`${fileName(name).replace(/\.pdf$/i, '')}.pdf`, bytes).then(
      (file) => this.electron.shell.openPath(file),
      String,
    );
    if (failure) await this.main.tell(desktopLabels.cannotOpen, failure);
  }

  /** Each has a folder of its own, because Windows locks a file while a viewer shows it. */
  private async copyOf(name: string, bytes: Uint8Array): Promise<string> {
    await this.cleared;
    await mkdir(this.openedFolder, { recursive: true });
    const file = join(await mkdtemp(join(this.openedFolder, 'pdf-')), name);
    await writeFile(file, bytes);
    return file;
  }
}
