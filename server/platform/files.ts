import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import { LRUCache } from 'lru-cache';
import { makeFolder, move, writeSynced } from './durable';
import { Gate } from './gate';
import { errorCode } from './start-error';

const HASH = /^[0-9a-f]{64}$/;

/** Content that is whole and on disk, but not stored yet. */
export interface Arrival {
  hash: string;
  size: number;
  path: string;
  keep: () => Promise<void>;
}

export interface FileChange {
  /** Its path from the observed store's folder, as `all` names it. */
  name: string;
  isRemoved: boolean;
}

type Observer = (change: FileChange) => Promise<void> | void;

/** File contents, addressed by their SHA-256. They stay outside the databases and outside replication. */
export class Files {
  private readonly folder: string;
  private readonly incoming: string;
  private readonly recent = new LRUCache<string, true>({ max: 100 });

  constructor(
    folder: string,
    /** A backup closes it, so that no content goes which its records still name. */
    readonly removals = new Gate(),
    /** Shared by a store and those within it. */
    private readonly observers: { folder: string; observer: Observer }[] = [],
  ) {
    this.folder = resolve(folder);
    this.incoming = join(this.folder, 'incoming');
  }

  /** A store of its own inside this one, for a feature that also removes contents. */
  within(name: string): Files {
    return new Files(join(this.folder, name), this.removals, this.observers);
  }

  /** Calls back for each content that is stored or removed here or within. Its caller waits for that. */
  observe(observer: Observer): void {
    this.observers.push({ folder: this.folder, observer });
  }

  /** For a name as `all` gives it. */
  locate(name: string): { store: Files; hash: string } {
    const [, stores = '', hash] = /^((?:[a-z][a-z0-9_-]+\/)*)[0-9a-f]{2}\/([0-9a-f]{64})$/.exec(name) ?? [];
    if (hash === undefined) throw new Error('Not the name of a file');
    return { store: this.within(stores), hash };
  }

  /** Answers the hash. The file is whole and on disk by then. */
  async put(content: Uint8Array): Promise<string> {
    const hash = createHash('sha256').update(content).digest('hex');
    // The same terms go with every order's mail.
    const isStored = this.recent.get(hash) && existsSync(this.pathOf(hash));
    if (!isStored) await this.receive([content], ({ keep }) => keep());
    this.recent.set(hash, true);
    return hash;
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
      const keep = (): Promise<void> => move(path, this.pathOf(hash)).then(() => this.announce(hash, false));
      return await decide({ hash, size, path, keep });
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

  /** Every content, those of the stores within too, with its path from this store's folder. */
  async *all(): AsyncGenerator<{ name: string; path: string }> {
    for (const name of (await namesIn(this.folder)).sort()) {
      if (/^[0-9a-f]{2}$/.test(name)) {
        for (const hash of await namesIn(join(this.folder, name)))
          if (HASH.test(hash)) yield { name: `${name}/${hash}`, path: join(this.folder, name, hash) };
      } else if (name !== 'incoming' && /^[a-z][a-z0-9_-]+$/.test(name)) {
        for await (const file of this.within(name).all()) yield { ...file, name: `${name}/${file.name}` };
      }
    }
  }

  async remove(hash: string): Promise<void> {
    await this.removals.pass(() => rm(this.pathOf(hash), { force: true }));
    await this.announce(hash, true);
  }

  /** Removes what a crash left half written. Call it before anything is received. */
  dropUnfinished(): Promise<void> {
    return rm(this.incoming, { recursive: true, force: true });
  }

  pathOf(hash: string): string {
    if (!HASH.test(hash)) throw new Error('Not the hash of a file');
    return join(this.folder, hash.slice(0, 2), hash);
  }

  private async announce(hash: string, isRemoved: boolean): Promise<void> {
    for (const { folder, observer } of this.observers) {
      const name = relative(folder, this.pathOf(hash)).replaceAll(sep, '/');
      if (!name.startsWith('..')) await observer({ name, isRemoved });
    }
  }
}

/** A folder that does not exist is empty. */
export async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return [];
    throw error;
  }
}

async function write(
  path: string,
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<Pick<Arrival, 'hash' | 'size'>> {
  const hash = createHash('sha256');
  let size = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const piece of pieces) {
      hash.update(piece);
      size += piece.length;
      yield piece;
    }
  }
  await writeSynced(path, measured());
  return { hash: hash.digest('hex'), size };
}
