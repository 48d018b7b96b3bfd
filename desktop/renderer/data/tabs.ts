import { newId } from '@presshaus/shared/kernel/ids';
import { KeyedQueue } from '@presshaus/shared/kernel/keyed-queue';
import { Observable } from './observable';

/** Browsers offer locks across tabs only over HTTPS or on localhost. */
export const canLockAcrossTabs = 'locks' in navigator;

const withinTab = new KeyedQueue();

export function withLock<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  return canLockAcrossTabs ? navigator.locks.request(name, work) : withinTab.run(name, work);
}

const TAB_KEY = 'presshaus.tab';

/** This tab's id, which survives a reload. */
export const tabId = new Observable(sessionStorage.getItem(TAB_KEY) ?? newId());
sessionStorage.setItem(TAB_KEY, tabId.get());

// Duplicating a tab copies its session storage. The new tab announces its id, and the older one then takes another.
const announcements = new BroadcastChannel(TAB_KEY);
announcements.postMessage(tabId.get());
announcements.onmessage = ({ data }) => {
  if (data !== tabId.get()) return;
  tabId.set(newId());
  sessionStorage.setItem(TAB_KEY, tabId.get());
};
