import { customer } from '@presshaus/shared/features/accounting/master-data/customer';
import { isInUse } from '@presshaus/shared/features/accounting/master-data/in-use';
import { runningNumber } from '@presshaus/shared/features/accounting/master-data/running-number';
import { openingItem } from '@presshaus/shared/features/books/opening-item';
import { payment, stands } from '@presshaus/shared/features/books/payment';
import { reminder } from '@presshaus/shared/features/books/reminders/reminder';
import { product } from '@presshaus/shared/features/catalog/product';
import { productGroup } from '@presshaus/shared/features/catalog/product-group';
import { stockMovement, timeOfMovement } from '@presshaus/shared/features/catalog/stock-movement';
import type { Undone } from '@presshaus/shared/features/imports/import-run';
import { undoLabels } from '@presshaus/shared/features/imports/labels';
import { mailingList, subscriber } from '@presshaus/shared/features/newsletter/subscriber';
import type { Actor } from '@presshaus/shared/kernel/actor';
import type { Instant } from '@presshaus/shared/kernel/dates';
import type { AnyEntity, Entity } from '@presshaus/shared/kernel/entity';
import { conflict, found, isRefusal } from '@presshaus/shared/kernel/errors';
import type { Platform } from '../../platform/platform';
import { batchIdOf, fingerprintOf, importBatch, importRun, inTurn, type Change } from './change-log';
import { importMovementId, isImportMovement } from './products/imported-stock';

const BATCHES_PER_CALL = 8;

function isNeeded({ records: { model }, registry }: Platform, { type, id }: Change): boolean {
  const users = (index: string, entities: readonly AnyEntity[]): boolean =>
    entities.some((entity) => model.find(entity as Entity<object, unknown, string>, index, id).length > 0);
  if (type === mailingList.type) return model.all(subscriber).some(({ data }) => data.lists.includes(id));
  if (type === customer.type) return isInUse(model, id) || users('customer', [openingItem, payment, reminder]);
  if (type === openingItem.type) return users('item', [payment, reminder]);
  const hasMoved = model.find(stockMovement, 'product', id).some((row) => !isImportMovement(row.id));
  return hasMoved || isInUse(model, id) || users('parent', [product]) || users('uses', registry.entities);
}

/** Payments rest on an invoice's amount, and a count has replaced the stock that the import set. */
function isBuiltOn({ records: { model } }: Platform, { type, id, before, stock }: Change, since: Instant): boolean {
  if (type === openingItem.type) {
    const isPaidOn = model.find(payment, 'item', id).some((row) => stands(model, row));
    return isPaidOn && before?.amount !== model.get(openingItem, id)?.data.amount;
  }
  const movements = stock ? model.find(stockMovement, 'product', id) : [];
  return movements.some((row) => row.data.reason === 'count' && timeOfMovement(row) >= since);
}

/** What refers to others goes before them. Groups refer to each other, so they go one by one, the last made first. */
function inOrder({ records: { model } }: Platform, changes: Change[]): Change[][] {
  const rankOf = ({ type, id }: Change): number => {
    if (type === product.type) return model.get(product, id)?.data.parent ? 0 : 1;
    return [customer.type, openingItem.type, subscriber.type].includes(type) ? 1 : type === productGroup.type ? 3 : 2;
  };
  const ranked = (rank: number): Change[] => changes.filter((each) => rankOf(each) === rank);
  return [
    ranked(0),
    ranked(1),
    ranked(2),
    ...ranked(3)
      .reverse()
      .map((each) => [each]),
  ];
}

async function undoOne(
  platform: Platform,
  actor: Actor,
  change: Change,
  { batch, at }: { batch: string; at: Instant },
  undone: Undone,
): Promise<void> {
  const { records, registry } = platform;
  const { id, before, after, stock } = change;
  const entity = found(registry.entity(change.type));
  const row = await records.get(entity, id);
  if (!row) return;
  if (change.type === runningNumber.type) {
    if (!records.model.get(customer, records.model.get(runningNumber, id)?.data.record ?? ''))
      await records.step(actor).remove(entity, id);
    return;
  }
  try {
    await records.pipeline.write({ actor, entity, id, removing: !before }, (stored) => {
      const now = fingerprintOf(stored?.data);
      // It is as it was before, if an earlier attempt got this far.
      if (now !== after && now !== fingerprintOf(before)) throw conflict(undoLabels.changed);
      if (before ? isBuiltOn(platform, change, at) : isNeeded(platform, change)) throw conflict(undoLabels.inUse);
      const takeBack = { product: id, amount: 0 - (stock ?? 0), reason: 'adjustment' };
      const prepare = (): Promise<void> =>
        records.step(actor).ensure(stockMovement, takeBack, importMovementId(`${batch} ${id}`));
      return { next: before ? { data: before } : { data: stored?.data, deleted: true }, ...(stock && { prepare }) };
    });
    undone[before ? 'restored' : 'removed'] += 1;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    undone.left.push({ title: entity.title(row.data), why: error.text });
  }
}

/** Takes back the last batches of an import. A record that was changed or used since stays, and is named. */
export function undoImport(platform: Platform, actor: Actor, id: string, kind: string): Promise<Undone> {
  const { privateData } = platform;
  return inTurn(platform, kind, async () => {
    const run = found(await privateData.get(importRun, id));
    const undone: Undone = { isDone: run.batches <= BATCHES_PER_CALL, removed: 0, restored: 0, left: [] };
    for (let count = run.batches; count > Math.max(0, run.batches - BATCHES_PER_CALL); count--) {
      const batch = batchIdOf(id, count);
      for (const those of inOrder(platform, (await privateData.get(importBatch, batch))?.changes ?? [])) {
        await Promise.all(those.map((each) => undoOne(platform, actor, each, { batch, at: run.at }, undone)));
      }
      await privateData.remove(importBatch, batch);
      await privateData.put(importRun, id, { ...run, batches: count - 1, undone: count === 1 });
    }
    return undone;
  });
}
