import type { RxStorage } from 'rxdb/plugins/core';
import { getRxStorageMemory } from 'rxdb/plugins/storage-memory';

/** RxDB's memory storage, which takes `room` more writes and is then full. */
export class FailingStorage {
  room = Infinity;
  readonly storage: RxStorage<unknown, unknown>;

  constructor() {
    const memory = getRxStorageMemory();
    this.storage = {
      ...memory,
      createStorageInstance: async (parameters) => {
        const instance = await memory.createStorageInstance(parameters as never);
        const write = instance.bulkWrite.bind(instance);
        instance.bulkWrite = (rows, context) =>
          this.room-- > 0 ? write(rows, context) : Promise.reject(new DOMException('', 'QuotaExceededError'));
        return instance as never;
      },
    };
  }
}
