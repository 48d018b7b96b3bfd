import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Entity, Row } from '@presshaus/shared/kernel/entity';
import { conflict, notFound } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { errorLabels } from '@presshaus/shared/kernel/kernel-labels';
import type { Decision, Pipeline, Stored } from './pipeline';
import type { ReadModel } from './read-model';

/** The everyday writes of one actor. Input is validated, and is on disk when the promise resolves. */
export class Writer {
  constructor(
    private readonly pipeline: Pipeline,
    private readonly model: ReadModel,
    private readonly author: { actor: Actor; serverStep: boolean },
  ) {}

  create<Data extends object>(entity: Entity<Data, unknown>, input: unknown, id = newId()): Promise<Row<Data>> {
    return this.write(entity, id, (stored) => {
      if (stored) throw conflict(errorLabels.idTaken);
      return { next: { data: input } };
    });
  }

  /** For steps that may be repeated: creates the record unless its id has ever been used. */
  async ensure<Data extends object>(entity: Entity<Data, unknown>, input: unknown, id: string): Promise<void> {
    try {
      if (!this.model.versionOf(id)) await this.create(entity, input, id);
    } catch (error) {
      if (!this.model.versionOf(id)) throw error;
    }
  }

  update<Data extends object>(
    entity: Entity<Data, unknown>,
    id: string,
    change: (data: Data) => unknown,
  ): Promise<Row<Data>> {
    return this.write(entity, id, (stored) => ({ next: { data: change(present(stored).data as Data) } }));
  }

  /** Creates the record, replaces it, or brings it back. */
  put<Data extends object>(entity: Entity<Data, unknown>, input: unknown, id: string): Promise<Row<Data>> {
    return this.write(entity, id, () => ({ next: { data: input } }));
  }

  /** The data stays on the server, so that an edit made offline can still be recovered. Repeating it is harmless. */
  remove<Data extends object>(entity: Entity<Data, unknown>, id: string): Promise<Row<Data>> {
    const decide = (stored: Stored | undefined): Decision => {
      if (!stored) throw notFound();
      return { next: { data: stored.data, deleted: true } };
    };
    return this.write(entity, id, decide, true);
  }

  private async write<Data extends object>(
    entity: Entity<Data, unknown>,
    id: string,
    decide: (stored: Stored | undefined) => Decision,
    removing = false,
  ): Promise<Row<Data>> {
    const stored = await this.pipeline.write({ ...this.author, entity, id, removing }, decide);
    if (!stored) throw notFound();
    return { id, data: stored.data as Data, created: stored.created, updated: stored.updated };
  }
}

function present(stored: Stored | undefined): Stored {
  if (!stored || stored.deleted) throw notFound();
  return stored;
}
