import { productionEntry, type ProductionEntry } from '@presshaus/shared/features/production/production-entry';
import { newId } from '@presshaus/shared/kernel/ids';
import { saveRecord } from '@presshaus/sync/replica/outbox';
import { useWorkspace } from '../../../data/hooks';

export type Report = (entry: { kind: ProductionEntry['kind'] } & Record<string, unknown>) => Promise<unknown>;

/** Adds an entry to a plan's ledger. It is on the device's disk when the promise resolves. */
export function useReport(plan: string): Report {
  const { replica } = useWorkspace();
  return (entry) => saveRecord(replica, productionEntry, newId(), null, { ...entry, plan, at: replica.clock() });
}
