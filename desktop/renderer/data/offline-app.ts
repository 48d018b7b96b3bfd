import { Workbox } from 'workbox-window';
import { applyUpdate, appUpdate, offerUpdate } from './app-update';
import { BASE_PATH } from './base-path';
import { Observable } from './observable';
import { bridge } from './server';
import type { Workspace } from './workspace';

/**
 * Will the app itself open without a network? A browser allows that only over HTTPS or on localhost.
 * `off` is the operator's choice.
 */
export const offlineApp = new Observable<'installing' | 'ready' | 'impossible' | 'off'>('installing');

const RETRY_MS = 10_000;
const HEAD_START_MS = 6000;
/** A browser looks by itself only when a page loads, and a tablet on the wall loads none for weeks. */
const UPDATE_CHECK_MS = 30 * 60_000;

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

let workbox: Workbox | undefined;

export async function installOfflineApp(workspace: Workspace | undefined): Promise<void> {
  if (bridge ?? import.meta.env.DEV) return offlineApp.set('ready');
  const script = document.querySelector<HTMLMetaElement>('meta[name=service-worker]')?.content;
  if (!script) return offlineApp.set('off');
  if (!('serviceWorker' in navigator)) return offlineApp.set('impossible');

  void navigator.serviceWorker.ready.then(() => offlineApp.set('ready'));
  if (workspace && !navigator.serviceWorker.controller) await headStartFor(workspace);
  setInterval(lookForUpdate, UPDATE_CHECK_MS);
  addEventListener('online', lookForUpdate);
  // A download that a flaky line broke off is not taken up again by the browser until the next page load.
  do {
    const hasAttempt = (await navigator.serviceWorker.getRegistration())?.installing;
    if (!workbox || !hasAttempt) await register(script);
    await sleep(RETRY_MS);
  } while (offlineApp.get() === 'installing');
}

/** On a new device the first records matter more than the app's megabytes, so they have the line to themselves at first. */
function headStartFor({ status }: Workspace): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => (status.get().phase === 'syncing' ? undefined : resolve());
    status.subscribe(check);
    check();
    setTimeout(resolve, HEAD_START_MS);
  });
}

async function register(script: string): Promise<void> {
  const current = new Workbox(script, { scope: BASE_PATH });
  if (!workbox) followTakeovers();
  workbox = current;
  current.addEventListener('waiting', () => offerUpdate(() => current.messageSkipWaiting()));
  await current.register({ immediate: true }).catch((error: unknown) => console.warn('No service worker yet', error));
}

/** Once a new worker has taken over, at the wish of any tab, the files of the version that this tab runs are gone. */
function followTakeovers(): void {
  let hadWorker = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    // After a forced reload, a tab has no worker even though one is installed.
    if (hadWorker || appUpdate.get() !== 'none') {
      offerUpdate(() => location.reload());
      void applyUpdate();
    }
    hadWorker = true;
  });
}

export function lookForUpdate(): void {
  workbox?.update().catch((error: unknown) => console.warn('Could not look for an update', error));
}
