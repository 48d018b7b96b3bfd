import { AppError } from '@presshaus/shared/kernel/errors';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { RecordDoc } from '../../../platform/records/read-model';
import type { Settings } from '../../../platform/settings';
import type { Database, Doc } from '../../../platform/store/database';
import { openStore, type Store } from '../../../platform/store/store';

export interface Fault {
  /** Is this the write to die at? It is asked for each one. */
  at: (id: string) => boolean;
  /** Is that write stored, although the server never hears so? */
  lands: boolean;
}

/** The real store, which can die at a chosen write, and then takes no other until it is mended or opened again. */
export class FaultyStore {
  dead = false;
  private fault: Fault | undefined;

  /** `onStored` sees each version of a record that lands, whatever the server believes. */
  constructor(private readonly onStored: (doc: RecordDoc) => void = () => undefined) {}

  /** For `Surroundings`. */
  readonly openStore = async (settings: Settings): Promise<Store> => {
    const store = await openStore(settings);
    this.mend();
    this.wrap(store.records, (doc) => this.onStored(doc as RecordDoc));
    this.wrap(store.private, () => undefined);
    return store;
  };

  dieAt(fault: Fault): void {
    this.fault = fault;
  }

  mend(): void {
    this.dead = false;
    this.fault = undefined;
  }

  private wrap(database: Database, onStored: (doc: Doc) => void): void {
    const put = database.putMany.bind(database);
    const away = (): AppError => new AppError('unavailable', errorLabels.unavailable);
    database.putMany = async (docs) => {
      if (this.dead) throw away();
      const { fault } = this;
      const dies = fault !== undefined && docs.some(({ _id }) => fault.at(_id));
      this.dead = dies;
      if (dies && !fault.lands) throw away();
      const results = await put(docs);
      for (const [index, doc] of docs.entries()) if (results[index] !== 'conflict') onStored(doc);
      if (dies) throw away();
      return results;
    };
  }
}
