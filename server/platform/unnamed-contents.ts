import type { Databases } from './store/databases';

interface Body {
  /** A step that is about to remove contents lists them under `to_remove`, which does not count as naming them. */
  data?: { to_remove?: unknown };
  deleted?: boolean;
}

/** Those of the hashes that no record and no private data names. It reads both databases whole. */
export async function unnamedContents(databases: Databases, hashes: readonly string[]): Promise<Set<string>> {
  const unnamed = new Set(hashes);
  for (const database of unnamed.size > 0 ? [databases.records, databases.private] : []) {
    for await (const { data, deleted } of database.scan<Body>()) {
      if (deleted) continue;
      for (const [hash] of JSON.stringify({ ...data, to_remove: null }).matchAll(/[0-9a-f]{64}/g)) unnamed.delete(hash);
    }
  }
  return unnamed;
}
