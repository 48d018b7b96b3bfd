import { editConflict, type Conflict } from '@presshaus/shared/offline/conflict';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { Operation, Result } from '@presshaus/sync/protocol/operation';
import { useOutbox, useRows } from '../../data/hooks';

export interface Inbox {
  waiting: Operation[];
  refused: { operation: Operation; refusal: Result }[];
  conflicts: Row<Conflict>[];
}

/** What waits for the server, and what waits for a person. A conflict that was settled offline is left out. */
export function useInbox(): Inbox {
  const outbox = useOutbox();
  return {
    waiting: outbox.filter(({ refusal }) => !refusal).map(({ operation }) => operation),
    refused: outbox.flatMap(({ operation, refusal }) => (refusal ? { operation, refusal } : [])),
    conflicts: useRows(editConflict).filter(({ unsent }) => !unsent),
  };
}
