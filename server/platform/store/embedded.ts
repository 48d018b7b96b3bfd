import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import PouchDB from 'pouchdb-node';
import { StartError } from '../start-error';
import { Database, type Doc, type Page, type PutResult } from './database';
import { openLevel, rewriteFiles, type Level } from './level';

/** Another process has the database open. */
export class InUseError extends StartError {}

const OPTIONS = {
  // It would look for the layout of PouchDB 2, and open the folder a second time to do so.
  migrate: false,
  // Nothing reads an earlier version, so each write drops the one before.
  revs_limit: 1,
};

/** A revision is held for the length of one step, in which far fewer documents are removed. */
const REMEMBERED_REMOVALS = 10_000;

/** In process, `allDocs` opens an iterator for each key and reads the documents one after the other. `get` does neither. */
class EmbeddedDatabase extends Database {
  /** By id, the end of the write that removes it. */
  private readonly removals = new LRUCache<string, Promise<void>>({ max: REMEMBERED_REMOVALS });

  constructor(
    pouch: PouchDB,
    private readonly level: () => Level | undefined,
  ) {
    super(pouch);
  }

  override async compact(): Promise<void> {
    const level = this.level();
    if (level) await rewriteFiles(level);
  }

  /** Having dropped the earlier revisions, PouchDB would let any of them bring a removed document back. */
  protected override async store(docs: readonly Doc[]): Promise<PutResult[]> {
    const suspects = docs.filter(({ _id, _rev }) => _rev !== undefined && this.removals.has(_id));
    const stale = suspects.length > 0 ? await this.goneAmong(suspects) : [];
    const fresh = docs.filter((doc) => !stale.includes(doc));
    const writing = super.store(fresh);
    const ended = writing.then(
      () => undefined,
      () => undefined,
    );
    for (const { _id, _deleted } of fresh) if (_deleted) this.removals.set(_id, ended);
    const results = await writing;
    return docs.map((doc) => results[fresh.indexOf(doc)] ?? 'conflict');
  }

  private async goneAmong(docs: readonly Doc[]): Promise<Doc[]> {
    await Promise.all(docs.flatMap(({ _id }) => this.removals.get(_id) ?? []));
    const present = new Set((await this.getMany(docs.map(({ _id }) => _id))).map(({ _id }) => _id));
    return docs.filter(({ _id }) => !present.has(_id));
  }

  protected override async read(ids: readonly string[]): Promise<Doc[]> {
    const orMissing = (error: unknown): undefined => {
      if ((error as { status?: number }).status !== 404) throw error;
    };
    const docs = await Promise.all(ids.filter(isDocumentId).map((id) => this.pouch.get(id).catch(orMissing)));
    return docs.filter((doc) => doc !== undefined) as Doc[];
  }

  protected override async readRange(range: object, size: number): Promise<Page> {
    const ids = (await this.pouch.allDocs({ ...range, limit: size + 1 })).rows.map(({ id }) => id);
    return { docs: await this.read(ids.slice(0, size)), next: ids[size] };
  }
}

const isDocumentId = (id: string): boolean => id !== '' && !id.startsWith('_');

export async function openEmbedded(dataDir: string, name: string): Promise<Database> {
  let level: Level | undefined;
  const pouch = new PouchDB(join(dataDir, name), { ...OPTIONS, db: (folder: string) => (level = openLevel(folder)) });
  try {
    await pouch.info();
    return new EmbeddedDatabase(pouch, () => level);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    if (/\block\b/i.test(cause) && !/No space left|Permission denied/i.test(cause)) {
      throw new InUseError(
        `The data folder ${dataDir} is in use by another Presshaus; stop that one, or choose another folder with --data.`,
      );
    }
    throw new StartError(
      `The database in ${dataDir} cannot be opened (${cause}); check the folder's permissions and free space, or choose another with --data.`,
    );
  }
}
