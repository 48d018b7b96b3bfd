import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { KeyedQueue } from '@presshaus/shared/kernel/keyed-queue';
import type { SafeStorage } from 'electron';

interface Place {
  file: string;
  serverUrl: string | null;
  platform: NodeJS.Platform;
}

/** Keeps the login token encrypted by the system. Where the system cannot do that, it lasts until the app quits. */
export class TokenStore {
  private readonly queue = new KeyedQueue();
  /** Undefined until the file has been read. */
  private token: string | null | undefined;

  constructor(
    private readonly safeStorage: SafeStorage,
    private readonly place: Place,
  ) {}

  read(): Promise<string | null> {
    return this.queue.run(this.place.file, async () => {
      // No file, or one that this system cannot decrypt, only means logging in again.
      if (this.token === undefined) this.token = await this.load().catch(() => null);
      return this.token;
    });
  }

  store(token: string | null): Promise<void> {
    return this.queue.run(this.place.file, () => {
      this.token = token;
      return this.save(token);
    });
  }

  private async load(): Promise<string | null> {
    const encrypted = Buffer.from(await readFile(this.place.file, 'utf8'), 'base64');
    const { result, shouldReEncrypt } = await this.safeStorage.decryptStringAsync(encrypted);
    const { serverUrl, token } = JSON.parse(result) as { serverUrl: string; token: string };
    // One server's token is never shown to another.
    if (serverUrl !== this.place.serverUrl) return null;
    if (shouldReEncrypt) await this.save(token);
    return token;
  }

  private async save(token: string | null): Promise<void> {
    const { file, serverUrl } = this.place;
    if (token === null || !(await this.canProtect())) return rm(file, { force: true });
    const encrypted = await this.safeStorage.encryptStringAsync(JSON.stringify({ serverUrl, token }));
    await writeFile(`${file}.partial`, encrypted.toString('base64'), { mode: 0o600, flush: true });
    await rename(`${file}.partial`, file);
  }

  private async canProtect(): Promise<boolean> {
    // Without a keyring, Linux "encrypts" with a password that everyone knows.
    if (this.place.platform === 'linux' && this.safeStorage.getSelectedStorageBackend() === 'basic_text') return false;
    return this.safeStorage.isAsyncEncryptionAvailable();
  }
}
