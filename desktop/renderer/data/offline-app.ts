import { Workbox } from 'workbox-window';
import { BASE_PATH } from './base-path';
import { Observable } from './observable';
import { bridge } from './server';

/** Will the app itself open without a network? A browser allows that only over HTTPS or on localhost. */
export const offlineApp = new Observable<'installing' | 'ready' | 'impossible'>('installing');

/** A newer version has been downloaded, and waits for a reload. */
export const updateReady = new Observable(false);

const RETRY_MS = 10_000;

let workbox: Workbox | undefined;

export async function installOfflineApp(): Promise<void> {
  if (bridge ?? import.meta.env.DEV) return offlineApp.set('ready');
  if (!('serviceWorker' in navigator)) return offlineApp.set('impossible');

  void navigator.serviceWorker.ready.then(() => offlineApp.set('ready'));
  // A download that a flaky line broke off is not taken up again by the browser until the next page load.
  while (offlineApp.get() === 'installing') {
    const hasAttempt = (await navigator.serviceWorker.getRegistration())?.installing;
    if (!workbox || !hasAttempt) await register();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function register(): Promise<void> {
  workbox = new Workbox('/service-worker.js', { scope: BASE_PATH });
  workbox.addEventListener('waiting', () => updateReady.set(true));
  // The files of the version that this tab runs are gone now. Editors put their last keystrokes aside on unloading.
  workbox.addEventListener('controlling', ({ isUpdate }) => {
    if (isUpdate ?? updateReady.get()) location.reload();
  });
  await workbox.register({ immediate: true }).catch((error: unknown) => console.warn('No service worker yet', error));
}

export function lookForUpdate(): void {
  workbox?.update().catch((error: unknown) => console.warn('Could not look for an update', error));
}

export function applyUpdate(): void {
  if (updateReady.get()) workbox?.messageSkipWaiting();
  else location.reload();
}
