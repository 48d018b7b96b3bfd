import { fieldLabel, type AnyEntity, type Entity, type Row } from '@presshaus/shared/kernel/entity';
import type { Problem } from '@presshaus/shared/kernel/errors';
import { newId } from '@presshaus/shared/kernel/ids';
import { text, type Text } from '@presshaus/shared/kernel/labels';
import { mayWrite } from '@presshaus/shared/kernel/permissions';
import type { LocalRow } from '@presshaus/sync/replica/local-view';
import { removeRecord, saveRecord } from '@presshaus/sync/replica/outbox';
import type { Replica } from '@presshaus/sync/replica/replica';
import { useCallback, useEffect, useState } from 'react';
import { useActor, useRow, useWorkspace } from '../../data/hooks';
import { currentLanguage } from '../../data/language';
import { useObserved } from '../../data/observable';
import { claimField, watchEditor } from '../../data/open-edits';
import { stash, stashed } from '../../data/stash';
import type { FieldProps } from '../fields/field-props';
import { kitLabels } from '../labels';
import { offerUndo } from '../notify';
import { EditSession, type EditState } from './edit-session';
import { readField, writeField, type FieldPath, type FieldValue } from './field-paths';
import { useEditLock, type LockState } from './use-edit-lock';

export interface EditorOptions<Data> {
  /** The record's id. Without one, the editor starts a new record, which exists from the first valid change on. */
  id: string | undefined;
  /** The value of a new record. */
  blank: () => Data;
  /** A new record that was left before it could be saved is taken up again. These values then win over its own. */
  preset?: Partial<Data> | undefined;
  /** Further problems to mark at their fields. They do not hold back saving. */
  problems?: (value: Data) => readonly Problem[];
  frozen?: boolean;
  /** For a copy, which is complete from the start. */
  savesAtOnce?: boolean;
  /** What the offer to undo calls it, where its title alone would mislead. */
  removedName?: (value: Data) => string;
  /** Records that are deleted with this one, and come back with its undo. */
  belongings?: (id: string) => readonly { entity: AnyEntity; row: Row<object> }[];
}

export interface Editor<Data extends object> extends EditState<Data> {
  entity: Entity<Data, unknown>;
  id: string;
  /** Undefined while a new record is not saved yet, and once the record has been deleted. */
  row: LocalRow<Data> | undefined;
  mayEdit: boolean;
  readOnly: boolean;
  lock: LockState;
  field: <Path extends FieldPath<Data>>(path: Path) => FieldProps<FieldValue<Data, Path>>;
  problemAt: (path: string) => Text | undefined;
  change: EditSession<Data>['change'];
  flush: EditSession<Data>['flush'];
  /** Offers an undo. */
  remove: () => Promise<void>;
}

/** It keeps to the record that it was first given; `EditorRoute` gives each record an editor of its own. */
export function useEditor<Data extends object>(
  entity: Entity<Data, unknown>,
  options: EditorOptions<Data>,
): Editor<Data> {
  const { replica } = useWorkspace();
  const [session] = useState(() => startSession(replica, entity, options));
  const state = useObserved(session);
  const change = useCallback(
    (next: (value: Data) => Data) => {
      claimField();
      session.change(next);
    },
    [session],
  );
  const row = useRow(entity, session.id);
  const mayEdit = mayWrite(useActor(), row ? 'update' : 'create', entity, row);
  const lock = useEditLock(entity.type, session.id, mayEdit && row !== undefined && isOnServer(replica, session.id));

  useEffect(() => {
    const unsubscribe = replica.changed.subscribe(session.follow);
    addEventListener('pagehide', session.secure);
    // What is invalid has been put aside after this; only a failure of the storage leaves anything at stake.
    const unwatch = watchEditor(async () => (await session.flush()) || session.get().failure === undefined);
    void session.flush().then(session.follow);
    return () => {
      unsubscribe();
      removeEventListener('pagehide', session.secure);
      session.secure();
      unwatch();
    };
  }, [replica, session]);

  const problems = [...state.problems, ...(options.problems?.(state.value) ?? [])];
  const problemAt = (path: string): Text | undefined => problems.find(({ field }) => field === path)?.text;

  return {
    ...state,
    problems,
    entity,
    id: session.id,
    row,
    mayEdit,
    readOnly: !mayEdit || lock.heldByOther !== undefined || options.frozen === true,
    lock,
    problemAt,
    change,
    flush: session.flush,
    field: (path) => ({
      label: fieldLabel(entity, path.split('.')) ?? text(path, path),
      value: readField(state.value, path) as FieldValue<Data, typeof path>,
      onChange: (next) => change((value) => writeField(value, path, next)),
      problem: problemAt(path),
    }),
    async remove() {
      await session.flush();
      session.discard();
      const last = replica.view.row(entity, session.id);
      if (!last) return;
      const belongings = (options.belongings?.(last.id) ?? []).filter((each) =>
        mayWrite(replica.actor, 'remove', each.entity, each.row),
      );
      await removeRecord(replica, entity, last);
      for (const each of belongings) await removeRecord(replica, each.entity, each.row);
      const title = (options.removedName ?? entity.title)(last.data) || entity.name[currentLanguage()];
      offerUndo(kitLabels.removed(title), async () => {
        await saveRecord(replica, entity, last.id, null, last.data);
        for (const each of belongings) await saveRecord(replica, each.entity, each.row.id, null, each.row.data);
      });
    },
  };
}

const isOnServer = (replica: Replica, id: string): boolean => replica.view.envelope(id) !== undefined;

function startSession<Data extends object>(
  replica: Replica,
  entity: Entity<Data, unknown>,
  { id: given, blank, savesAtOnce = false, preset }: EditorOptions<Data>,
): EditSession<Data> {
  const unsaved = savesAtOnce ? undefined : stashed<Data>(replica.actor, entity, given);
  const id = given ?? unsaved?.id ?? newId();
  const stored = replica.view.row(entity, id)?.data ?? null;
  const start = unsaved
    ? { base: unsaved.base, value: { ...unsaved.value, ...(given === undefined && preset) }, dirty: true }
    : { base: stored, value: stored ?? blank(), dirty: savesAtOnce };

  return new EditSession(replica, entity, id, start, (aside) => {
    const isNew = aside?.base === null;
    if (given === undefined) stash(replica.actor, entity, undefined, isNew ? aside : undefined);
    stash(replica.actor, entity, id, isNew ? undefined : aside);
  });
}
