import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Entity } from '@presshaus/shared/kernel/entity';
import { sameJson } from '@presshaus/shared/kernel/json';
import type { OutboxEntry } from '@presshaus/sync/replica/device-state';
import type { LocalRow } from '@presshaus/sync/replica/local-view';
import type { Replica } from '@presshaus/sync/replica/replica';
import type { SyncStatus } from '@presshaus/sync/replica/sync-loop';
import { createContext, use, useMemo, useSyncExternalStore } from 'react';
import { useObserved } from './observable';
import type { Workspace } from './workspace';

export const WorkspaceContext = createContext<Workspace | null>(null);

export function useWorkspace(): Workspace {
  const workspace = use(WorkspaceContext);
  if (!workspace) throw new Error('No user is logged in');
  return workspace;
}

/** Renders again when the selected value is another one. It must not be built anew on each call. */
export function useReplica<Value>(select: (replica: Replica) => Value): Value {
  const { replica } = useWorkspace();
  return useSyncExternalStore(replica.changed.subscribe, () => select(replica));
}

export function useRows<Data>(entity: Entity<Data, unknown>): readonly LocalRow<Data>[] {
  return useReplica(({ view }) => view.rows(entity));
}

export function useRow<Data>(entity: Entity<Data, unknown>, id: string | null | undefined): LocalRow<Data> | undefined {
  return useReplica(({ view }) => (id ? view.row(entity, id) : undefined));
}

export function useWhere<Data, Index extends string>(
  entity: Entity<Data, unknown, Index>,
  index: NoInfer<Index>,
  key: string,
): LocalRow<Data>[] {
  const { view } = useWorkspace().replica;
  const rows = useRows(entity);
  return useMemo(() => (rows.length > 0 ? view.where(entity, index, key) : []), [view, rows, entity, index, key]);
}

export function useOutbox(): readonly OutboxEntry[] {
  return useReplica(({ outbox }) => outbox);
}

/** The hashes of file contents that wait for upload. */
export function useUnsentFiles(): readonly string[] {
  return useObserved(useWorkspace().files.unsent);
}

let lastActor: Actor | undefined;

/** Each sync brings the actor anew. While it is equal it stays the same object, or every screen would render again. */
export function useActor(): Actor {
  return useReplica(({ actor }) => (lastActor = lastActor && sameJson(lastActor, actor) ? lastActor : actor));
}

/** Until every record has arrived, an empty list or a missing record proves nothing. */
export function useIsLoading(): boolean {
  return useReplica(({ state }) => {
    const cursors = Object.values(state.cursors);
    return cursors.length === 0 || cursors.some(({ low }) => low > 0);
  });
}

export function useSyncStatus(): SyncStatus {
  return useObserved(useWorkspace().status);
}

export function useIsOnline(): boolean {
  const { status } = useWorkspace();
  return useSyncExternalStore(status.subscribe, () => ['idle', 'syncing'].includes(status.get().phase));
}
