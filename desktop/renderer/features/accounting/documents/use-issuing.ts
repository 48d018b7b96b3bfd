import { issueDocument } from '@presshaus/shared/features/accounting/commands';
import type { DocumentBody } from '@presshaus/shared/features/accounting/draft';
import type { Row } from '@presshaus/shared/kernel/entity';
import { issueOnDevice, ownSeries } from '@presshaus/sync/replica/device-issuing';
import { sendCommand } from '@presshaus/sync/replica/outbox';
import { useIsOnline, useReplica, useWorkspace } from '../../../data/hooks';
import { canLockAcrossTabs } from '../../../data/tabs';

export interface Issuing {
  /** Set if this device would give the number itself. */
  series: string | undefined;
  issue: (seen: Row<DocumentBody>) => Promise<unknown>;
}

/** Online, the server gives a number of the main series. Offline, a device with its own series uses that. */
export function useIssuing(): Issuing {
  const { replica } = useWorkspace();
  const isOnline = useIsOnline();
  const series = useReplica((current) => (isOnline || !canLockAcrossTabs ? undefined : ownSeries(current)));
  return {
    series,
    issue: (seen) => (series ? issueOnDevice(replica, seen) : sendCommand(replica, issueDocument, seen, {})),
  };
}
