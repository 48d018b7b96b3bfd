import { versionOf, type AnyEntity, type Entity, type Mark, type Row } from '@presshaus/shared/kernel/entity';
import { RecordTable } from '@presshaus/shared/kernel/record-table';
import type { Registry } from '@presshaus/shared/kernel/registry';
import { rowOf, type Envelope } from '../protocol/envelope';
import { effectOf, migrateOperation, type Operation, type RecordState } from '../protocol/operation';

export interface LocalRow<Data> extends Row<Data> {
  /** It shows changes that the server has not confirmed. */
  unsent: boolean;
}

/** What the user sees: the server's records, with the outbox played over them. All of it is in memory. */
export class LocalView {
  private readonly confirmed = new Map<string, Envelope>();
  private waiting = new Map<string, Operation[]>();
  /** Built when an entity is first read. */
  private readonly tables = new Map<string, RecordTable<LocalRow<object>>>();

  constructor(
    private readonly registry: Registry,
    private readonly author: () => Omit<Mark, 'at'>,
  ) {}

  row<Data>(entity: Entity<Data, unknown>, id: string): LocalRow<Data> | undefined {
    return this.table(entity.type).get(id) as LocalRow<Data> | undefined;
  }

  /** The same array until one of the records changes. */
  rows<Data>(entity: Entity<Data, unknown>): readonly LocalRow<Data>[] {
    return this.table(entity.type).all() as readonly LocalRow<Data>[];
  }

  where<Data, Index extends string>(
    entity: Entity<Data, unknown, Index>,
    index: NoInfer<Index>,
    key: string,
  ): LocalRow<Data>[] {
    return this.table(entity.type).find(index, key) as LocalRow<Data>[];
  }

  envelope(id: string): Envelope | undefined {
    return this.confirmed.get(id);
  }

  envelopes(): Envelope[] {
    return [...this.confirmed.values()];
  }

  /** An older version than the one held is ignored, so news from other tabs may arrive in any order. */
  confirm(envelopes: readonly Envelope[]): void {
    for (const envelope of envelopes) {
      if (envelope.seq <= (this.confirmed.get(envelope.id)?.seq ?? 0)) continue;
      this.confirmed.set(envelope.id, envelope);
      this.refresh(envelope.type, envelope.id);
    }
  }

  forget(ids: readonly string[]): void {
    for (const id of ids) {
      const type = this.confirmed.get(id)?.type;
      this.confirmed.delete(id);
      if (type) this.refresh(type, id);
    }
  }

  /** Takes all operations that still wait, in order. One that is the same object as before costs nothing. */
  setWaiting(operations: readonly Operation[]): void {
    const before = this.waiting;
    this.waiting = new Map();
    for (const operation of operations) {
      this.waiting.set(operation.record, [...(this.waiting.get(operation.record) ?? []), operation]);
    }
    for (const id of new Set([...before.keys(), ...this.waiting.keys()])) {
      const [old = [], now = []] = [before.get(id), this.waiting.get(id)];
      const type = (now[0] ?? old[0])?.type;
      if (type && (old.length !== now.length || old.some((op, index) => op !== now[index]))) this.refresh(type, id);
    }
  }

  private table(type: string): RecordTable<LocalRow<object>> {
    let table = this.tables.get(type);
    if (!table) {
      this.tables.set(type, (table = new RecordTable()));
      for (const envelope of this.confirmed.values()) if (envelope.type === type) this.refresh(type, envelope.id);
      for (const [id, [first]] of this.waiting) if (first?.type === type) this.refresh(type, id);
    }
    return table;
  }

  private refresh(type: string, id: string): void {
    const [table, entity] = [this.tables.get(type), this.registry.entity(type)];
    if (!table || !entity) return;
    const row = this.compute(entity, id);
    if (row) table.set(row, entity.indexes?.(row.data));
    else table.delete(id);
  }

  private compute(entity: AnyEntity, id: string): LocalRow<object> | undefined {
    // Only a tab that has not been reloaded since an update meets data of a newer version.
    const isReadable = ({ v }: { v: number }): boolean => v <= versionOf(entity);
    const envelope = this.confirmed.get(id);
    if (envelope && !isReadable(envelope)) return undefined;
    let row = envelope && rowOf(entity, envelope);
    let state: RecordState | undefined = row && { data: row.data, deleted: envelope?.deleted ?? false };

    const operations = (this.waiting.get(id) ?? []).filter(isReadable).map((op) => migrateOperation(entity, op));
    for (const op of operations) {
      if (op.kind === 'command') continue;
      state = op.kind === 'handover' ? { data: op.value, deleted: false } : (effectOf(entity, state, op).next ?? state);
      const mark = { ...this.author(), at: op.at };
      row = state && { id, data: state.data, created: row?.created ?? mark, updated: mark };
    }
    return row && !state?.deleted ? { ...row, unsent: operations.length > 0 } : undefined;
  }
}
