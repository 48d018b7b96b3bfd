import { join } from 'node:path';
import leveldown from 'leveldown';
import PouchDB from 'pouchdb-node';
import { StartError } from '../start-error';

interface Batching {
  _batch(operations: unknown[], options: object, done: (error?: Error) => void): void;
}

/** PouchDB confirms a write while it is still in the system's cache. This makes LevelDB sync it to disk first. */
function syncedLevelDown(location: string): unknown {
  const level = leveldown(location) as unknown as Batching;
  const batch = level._batch.bind(level);
  level._batch = (operations, options, done) => batch(operations, { ...options, sync: true }, done);
  return level;
}

export async function openEmbedded(dataDir: string, name: string): Promise<PouchDB> {
  // `migrate` would look for the layout of PouchDB 2, and open the folder a second time to do so.
  const options = { db: syncedLevelDown, migrate: false, revs_limit: 50 };
  const pouch = new PouchDB(join(dataDir, name), options);
  try {
    await pouch.info();
    return pouch;
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new StartError(
      /\block\b/i.test(cause)
        ? `The data folder ${dataDir} is in use by another Presshaus; stop that one, or choose another folder with --data.`
        : `The database in ${dataDir} cannot be opened (${cause}); check the folder's permissions and free space, or choose another with --data.`,
    );
  }
}
