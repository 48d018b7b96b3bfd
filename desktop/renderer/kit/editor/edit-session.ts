import { Emitter } from '@presshaus/shared/kernel/emitter';
import type { Entity } from '@presshaus/shared/kernel/entity';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { sameJson, type JsonObject } from '@presshaus/shared/kernel/json';
import { check } from '@presshaus/shared/kernel/validation';
import { mergeEdit } from '@presshaus/sync/protocol/merge';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import type { Replica } from '@presshaus/sync/replica/replica';
import { z } from 'zod';
import type { Stashed } from '../../data/stash';

export interface EditState<Data> {
  /** As typed, so it may be invalid. */
  value: Data;
  /** The record that `value` started from. Null until a new record is first saved. */
  base: Data | null;
  dirty: boolean;
  problems: readonly Problem[];
  /** Why the last save did not reach the device's storage. */
  failure: unknown;
}

const SAVE_DELAY_MS = 400;
const RETRY_MS = 3000;

/** One record being edited: it saves by itself, and takes in other people's changes without touching the user's own. */
export class EditSession<Data extends object> {
  private readonly changed = new Emitter();
  readonly subscribe = this.changed.subscribe;
  private state: EditState<Data>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saving: Promise<void> | undefined;

  constructor(
    private readonly replica: Replica,
    private readonly entity: Entity<Data, unknown>,
    readonly id: string,
    start: Pick<EditState<Data>, 'value' | 'base' | 'dirty'>,
    /** Keeps what could not be saved; undefined says that nothing is left to keep. */
    private readonly putAside: (stashed: Stashed<Data> | undefined) => void,
  ) {
    this.state = { ...start, problems: [], failure: undefined };
  }

  readonly get = (): EditState<Data> => this.state;

  readonly change = (change: (value: Data) => Data): void => {
    this.set({ value: change(this.state.value), dirty: true });
    this.saveIn(SAVE_DELAY_MS);
  };

  /** Saves now. Answers whether everything that was typed is saved. */
  readonly flush = async (): Promise<boolean> => {
    clearTimeout(this.timer);
    while (this.saving) await this.saving;
    if (this.state.dirty) {
      this.saving = this.save().finally(() => (this.saving = undefined));
      await this.saving;
      this.follow();
    }
    return !this.state.dirty;
  };

  /** For when the page may be gone before a save could finish. */
  readonly secure = (): void => {
    const { dirty, base, value } = this.state;
    if (dirty) this.putAside({ id: this.id, base, value });
  };

  /** Drops what is not saved yet. */
  discard(): void {
    clearTimeout(this.timer);
    this.putAside(undefined);
    this.set({ dirty: false, problems: [] });
  }

  /** Call it when the replica has changed. */
  readonly follow = (): void => {
    const { base, value, dirty } = this.state;
    const stored = this.replica.view.row(this.entity, this.id)?.data;
    if (this.saving || !stored || sameJson(stored, base)) return;
    // A merge that breaks the schema counts as a clash, which says nothing if the typed value broke it before.
    const { entity } = this;
    const rules = entity.schema.safeParse(value).success ? entity : { ...entity, schema: z.custom<Data>() };
    const { data, clashes } = mergeEdit(rules, { base: base ?? value, stored, edited: value });
    if (clashes.length === 0) this.set({ value: data as Data, base: stored });
    // An unsaved edit that clashes keeps its old base, so that the server sees the conflict and files it.
    else if (!dirty) this.set({ value: stored, base: stored });
  };

  private async save(): Promise<void> {
    const { base, value } = this.state;
    const checked = check(this.entity.schema, value);
    const problems = checked.ok ? [] : checked.problems;
    const savable = checked.ok ? value : this.withoutProblems(problems);
    try {
      const saved = savable ? await saveRecord(this.replica, this.entity, this.id, base, savable) : base;
      this.set({ base: saved, problems, failure: undefined, dirty: !checked.ok || this.state.value !== value });
    } catch (failure) {
      this.set({ problems, failure });
      this.saveIn(RETRY_MS);
    }
    if (this.state.dirty) this.secure();
    else this.putAside(undefined);
  }

  /** One bad field must not hold back the others, so they are saved with its last good value. */
  private withoutProblems(problems: readonly Problem[]): Data | undefined {
    const { base, value } = this.state;
    if (!base) return undefined;
    const bad = problems.map(({ field }) => field.split('.')[0] ?? '');
    const tied = (this.entity.together ?? []).filter((group) => group.some((key) => bad.includes(key))).flat();
    const reverted = {
      ...value,
      ...Object.fromEntries([...bad, ...tied].map((key) => [key, (base as JsonObject)[key]])),
    };
    return this.entity.schema.safeParse(reverted).success ? reverted : undefined;
  }

  private saveIn(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), milliseconds);
  }

  private set(changes: Partial<EditState<Data>>): void {
    this.state = { ...this.state, ...changes };
    this.changed.emit();
  }
}
