import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** File contents, addressed by their SHA-256. They stay outside the databases and outside replication. */
export class Files {
  constructor(private readonly folder: string) {}

  /** Answers the hash. The file is whole and on disk by then. */
  async put(content: Uint8Array): Promise<string> {
    const hash = createHash('sha256').update(content).digest('hex');
    const path = this.pathOf(hash);
    const partial = `${path}.${randomUUID()}.partial`;
    const created = await mkdir(dirname(path), { recursive: true });
    await writeFile(partial, content, { flush: true });
    await rename(partial, path);
    await syncFolder(dirname(path));
    if (created) await Promise.all([syncFolder(this.folder), syncFolder(dirname(this.folder))]);
    return hash;
  }

  get(hash: string): Promise<Buffer> {
    return readFile(this.pathOf(hash));
  }

  private pathOf(hash: string): string {
    if (!/^[0-9a-f]{64}$/.test(hash)) throw new Error('Not the hash of a file');
    return join(this.folder, hash.slice(0, 2), hash);
  }
}

/** A file's name survives a power cut only once its folder is synced too. Windows cannot sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}
