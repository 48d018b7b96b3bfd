import type { Change } from '@presshaus/shared/features/catalog/bulk-edit';
import { product, type Product } from '@presshaus/shared/features/catalog/product';
import type { Row } from '@presshaus/shared/kernel/entity';
import type { Text } from '@presshaus/shared/kernel/labels';
import { removeRecord, saveRecord } from '@presshaus/sync/replica/outbox';
import type { Replica } from '@presshaus/sync/replica/replica';
import { offerUndo } from '../../kit/notify';

/** The undo is an edit from the new state to the old one, so what was changed otherwise meanwhile stays. */
export async function saveWithUndo(replica: Replica, changes: readonly Change[], message: Text): Promise<void> {
  for (const { id, before, after } of changes) await saveRecord(replica, product, id, before, after);
  offerUndo(message, async () => {
    for (const { id, before, after } of changes)
      if (replica.view.row(product, id)) await saveRecord(replica, product, id, after, before);
  });
}

/** Their variants go with them, and come back with them. */
export async function removeWithUndo(
  replica: Replica,
  ids: readonly string[],
  say: (count: number) => Text,
): Promise<void> {
  const isVariant = ({ data }: Row<Product>): number => Number(data.parent !== null);
  const rows = replica.view
    .rows(product)
    .filter(({ id, data }) => ids.includes(id) || ids.includes(data.parent ?? ''))
    .sort((a, b) => isVariant(b) - isVariant(a));
  for (const row of rows) await removeRecord(replica, product, row);
  offerUndo(say(rows.length), async () => {
    for (const { id, data } of rows.toReversed()) await saveRecord(replica, product, id, null, data);
  });
}
