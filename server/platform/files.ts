import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { errorCode } from './start-error';

const HASH = /^[0-9a-f]{64}$/;

/** Content that is whole and on disk, but not stored yet. */
export interface Arrival {
  hash: string;
  size: number;
  path: string;
  keep: () => Promise<void>;
}

/** File contents, addressed by their SHA-256. They stay outside the databases and outside replication. */
export class Files {
  private readonly folder: string;
  private readonly incoming: string;

  constructor(folder: string) {
    this.folder = resolve(folder);
    this.incoming = join(this.folder, 'incoming');
  }

  /** A store of its own inside this one, for a feature that also removes contents. */
  within(name: string): Files {
    return new Files(join(this.folder, name));
  }

  /** Answers the hash. The file is whole and on disk by then. */
  put(content: Uint8Array): Promise<string> {
    return this.receive([content], async ({ hash, keep }) => {
      await keep();
      return hash;
    });
  }

  /** Writes piece by piece, and then lets `decide` look at the whole. Unless that keeps it, nothing stays behind. */
  async receive<Result>(
    pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
    decide: (arrival: Arrival) => Promise<Result>,
  ): Promise<Result> {
    await makeFolder(this.incoming);
    const path = join(this.incoming, randomUUID());
    try {
      const { hash, size } = await write(path, pieces);
      return await decide({ hash, size, path, keep: () => move(path, this.pathOf(hash)) });
    } finally {
      await rm(path, { force: true });
    }
  }

  get(hash: string): Promise<Buffer> {
    return readFile(this.pathOf(hash));
  }

  async hashes(): Promise<string[]> {
    const folders = (await namesIn(this.folder)).filter((name) => name.length === 2);
    const names = await Promise.all(folders.map((name) => namesIn(join(this.folder, name))));
    return names.flat().filter((name) => HASH.test(name));
  }

  remove(hash: string): Promise<void> {
    return rm(this.pathOf(hash), { force: true });
  }

  /** Removes what a crash left half written. Call it before anything is received. */
  dropUnfinished(): Promise<void> {
    return rm(this.incoming, { recursive: true, force: true });
  }

  pathOf(hash: string): string {
    if (!HASH.test(hash)) throw new Error('Not the hash of a file');
    return join(this.folder, hash.slice(0, 2), hash);
  }
}

/** A folder that does not exist is empty. */
export async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw error;
  }
}

async function write(
  path: string,
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Pick<Arrival, 'hash' | 'size'>> {
  const hash = createHash('sha256');
  let size = 0;
  const handle = await open(path, 'ax');
  try {
    for await (const piece of pieces) {
      hash.update(piece);
      size += piece.length;
      await handle.appendFile(piece);
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
  return { hash: hash.digest('hex'), size };
}

async function move(from: string, to: string): Promise<void> {
  await makeFolder(dirname(to));
  await rename(from, to);
  await syncFolder(dirname(to));
}

async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  if (first === undefined) return;
  for (let made = folder; made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made));
}

/** A file's name survives a power cut only once its folder is synced too. Windows cannot sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}
