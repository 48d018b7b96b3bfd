import { systemClock, type Instant } from '@presshaus/shared/kernel/dates';
import { useSyncExternalStore } from 'react';

const CHECK_MS = 5000;

const thisMinute = (): Instant => `${systemClock().slice(0, 16)}:00.000Z`;

function subscribe(check: () => void): () => void {
  const timer = setInterval(check, CHECK_MS);
  return () => clearInterval(timer);
}

/** To the minute. A screen that hangs on a wall for days moves on with it. */
export function useNow(): Instant {
  return useSyncExternalStore(subscribe, thisMinute);
}
