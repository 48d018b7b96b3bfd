import { useDocumentVisibility } from '@mantine/hooks';
import { SYNC_PATH, type EditLock, type LockRequest } from '@presshaus/sync/protocol/messages';
import { useEffect } from 'react';
import { useIsOnline, useSyncStatus } from '../../data/hooks';
import { useObserved } from '../../data/observable';
import { askServer } from '../../data/server';
import { tabId } from '../../data/tabs';

const RENEW_MS = 20_000;

let lastRequest: Promise<unknown> = Promise.resolve();

/** One after the other, so that a release never overtakes its hold. */
export function requestLock(request: LockRequest): Promise<unknown> {
  const send = (): Promise<unknown> => askServer('POST', `${SYNC_PATH}/lock`, request, { keepalive: true });
  lastRequest = lastRequest.then(send, send);
  return lastRequest;
}

export interface LockState {
  /** Set while another user or tab has the record open. */
  heldByOther: EditLock | undefined;
  takeOver: () => Promise<unknown>;
}

/** Tells others that this tab is editing a record. Offline there are no locks: edits go ahead and are merged. */
export function useEditLock(type: string, record: string, wanted: boolean): LockState {
  const tab = useObserved(tabId);
  const isActive = useIsOnline() && wanted;
  const lock = useSyncStatus().locks.find((candidate) => candidate.record === record);
  const isFree = lock === undefined;

  useEffect(() => {
    if (!isActive) return;
    const timer = setInterval(() => ask({ type, record, tab, action: 'hold' }), RENEW_MS);
    const release = (): void => ask({ type, record, tab, action: 'release' });
    addEventListener('pagehide', release);
    return () => {
      clearInterval(timer);
      removeEventListener('pagehide', release);
      release();
    };
  }, [isActive, type, record, tab]);

  // A tab whose lock was released for it asks again only once it is in front, so that the others get their turn.
  const isInFront = useDocumentVisibility() === 'visible';
  useEffect(() => {
    if (isActive && isFree && isInFront) ask({ type, record, tab, action: 'hold' });
  }, [isActive, isFree, isInFront, type, record, tab]);

  return {
    heldByOther: isActive && lock?.tab !== tab ? lock : undefined,
    takeOver: () => requestLock({ type, record, tab, action: 'take' }),
  };
}

/** A lock only advises and runs out by itself, so a request that fails needs nobody's attention. */
function ask(request: LockRequest): void {
  requestLock(request).catch(() => undefined);
}
