import { hashText } from '@presshaus/shared/kernel/hash';
import {
  createRxDatabase,
  type RxCollection,
  type RxDatabase,
  type RxDocumentData,
  type RxJsonSchema,
  type RxStorage,
} from 'rxdb/plugins/core';
import type { Envelope } from '../protocol/envelope';
import type { DeviceState, OutboxEntry } from './device-state';

/** RxDB stores each value as JSON text, so its own schema never changes; entities bring their own migrations. */
interface Item {
  id: string;
  json: string;
}

const itemSchema: RxJsonSchema<Item> = {
  version: 0,
  primaryKey: 'id',
  type: 'object',
  properties: { id: { type: 'string', maxLength: 200 }, json: { type: 'string' } },
  required: ['id', 'json'],
};

/** What a removed item holds until it is cleaned up. No value has it as its JSON. */
const REMOVED = '';

/** Makes RxDB's clean-up ignore the age of what it removes, however the clock was set back. */
const ANY_AGE = -1e15;

/** One RxDB collection, as a durable map. */
export class Shelf<Value> {
  constructor(
    private readonly collection: RxCollection<Item>,
    private readonly idOf: (value: Value) => string,
  ) {}

  /** Reads past RxDB's caches, which do not know yet what another tab has just written. */
  async all(): Promise<Value[]> {
    const { storageInstance } = this.collection;
    // RxDB walks IndexedDB with a cursor, one event per row. Dexie's own table hands over all rows in one request.
    const { dexieTable } = await (storageInstance.internals as Promise<{
      dexieTable?: { toArray(): Promise<Item[]> };
    }>);
    if (dexieTable) return (await dexieTable.toArray()).filter(({ json }) => json !== REMOVED).map(this.parse);
    const { documents } = await storageInstance.query(this.collection.find().getPreparedQuery());
    return documents.map(this.parse);
  }

  async get(ids: readonly string[]): Promise<Value[]> {
    return (await this.collection.storageInstance.findDocumentsById([...ids], false)).map(this.parse);
  }

  /** One transaction. The caller holds the replica's lock, so no other tab writes between the read and the write. */
  async write(values: readonly Value[], removed: readonly string[] = []): Promise<void> {
    const items = [
      ...values.map((value) => ({ id: this.idOf(value), json: JSON.stringify(value), _deleted: false })),
      ...removed.map((id) => ({ id, json: REMOVED, _deleted: true })),
    ];
    if (items.length === 0) return;
    const { storageInstance } = this.collection;
    const ids = items.map(({ id }) => id);
    const stored = new Map((await storageInstance.findDocumentsById(ids, true)).map((doc) => [doc.id, doc]));
    const rows = items.map((item) => ({
      previous: stored.get(item.id),
      document: { ...item, _attachments: {}, _meta: { lwt: 0 }, _rev: '' },
    }));
    const [failure] = (await storageInstance.bulkWrite(rows, this.collection.database.token)).error;
    if (failure) throw new Error(`The replica could not write ${failure.documentId} (status ${failure.status})`);
    if (removed.length > 0) await storageInstance.cleanup(ANY_AGE);
  }

  onChangeInOtherTab(listener: (written: Value[], removed: string[]) => void): void {
    // RxDB stamps every event with the token of the tab that receives it. Only the context names the one that wrote.
    this.collection.eventBulks$.subscribe(({ context, events }) => {
      if (context === this.collection.database.token) return;
      const items = events.map((event) => event.documentData as RxDocumentData<Item>);
      const removed = items.filter((item) => item._deleted).map(({ id }) => id);
      listener(items.filter((item) => !item._deleted).map(this.parse), removed);
    });
  }

  private readonly parse = ({ json }: Item): Value => JSON.parse(json) as Value;
}

export interface ReplicaStorage {
  /** What the server has confirmed. Only pulls write it. */
  records: Shelf<Envelope>;
  /** The outbox and the device's state, which change together. */
  own: Shelf<OutboxEntry | DeviceState>;
  close(): Promise<unknown>;
}

export interface StorageOptions {
  name: string;
  storage: RxStorage<unknown, unknown>;
  /** May other tabs have the same replica open? */
  multiTab: boolean;
}

export const isEntry = (value: OutboxEntry | DeviceState): value is OutboxEntry => 'operation' in value;

export async function openReplicaStorage({ name, storage, multiTab }: StorageOptions): Promise<ReplicaStorage> {
  const database: RxDatabase = await createRxDatabase({
    name,
    storage,
    multiInstance: multiTab,
    // The default needs Web Crypto, which a browser withholds on plain HTTP.
    hashFunction: (input) => Promise.resolve(hashText(typeof input === 'string' ? input : '')),
  });
  const { records, own } = await database.addCollections<Record<'records' | 'own', RxCollection<Item>>>({
    records: { schema: itemSchema },
    own: { schema: itemSchema },
  });
  return {
    records: new Shelf<Envelope>(records, ({ id }) => id),
    own: new Shelf<OutboxEntry | DeviceState>(own, (value) => (isEntry(value) ? value.operation.id : 'state')),
    close: () => database.close(),
  };
}
