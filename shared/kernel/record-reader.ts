import type { Entity, Row } from './entity';

/** How a rule looks at other records. The server and the replica both offer it, so that one rule serves both. */
export interface RecordReader {
  get<Data extends object>(entity: Entity<Data, unknown>, id: string): Promise<Row<Data> | undefined>;
  find<Data extends object, Index extends string>(
    entity: Entity<Data, unknown, Index>,
    index: NoInfer<Index>,
    key: string,
  ): Promise<Row<Data>[]>;
}
