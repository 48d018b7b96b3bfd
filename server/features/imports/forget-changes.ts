import { customerImporter } from '@presshaus/shared/features/imports/customers/customer-importer';
import { invoiceImporter } from '@presshaus/shared/features/imports/invoices/invoice-importer';
import { subscriberImporter } from '@presshaus/shared/features/newsletter/subscriber-importer';
import type { Platform } from '../../platform/platform';
import { importBatch, inTurn, type Change } from './change-log';

/** These changes can no longer be undone. The others of their batches still can. */
export async function forgetChanges(platform: Platform, isTheirs: (change: Change) => boolean): Promise<void> {
  const { privateData } = platform;
  // A batch that is under way has yet to note what it replaced.
  for (const { kind } of [customerImporter, invoiceImporter, subscriberImporter])
    await inTurn(platform, kind, () => Promise.resolve());
  for await (const { id, data } of privateData.scan(importBatch)) {
    if (!data.changes.some(isTheirs)) continue;
    await privateData.update(
      importBatch,
      id,
      (stored) => stored && { changes: stored.changes.filter((change) => !isTheirs(change)) },
    );
  }
}
