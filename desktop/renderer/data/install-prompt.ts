import { Observable } from './observable';

/** Set while the browser offers to install the back office as an app. Safari and Firefox have only their own menu for it. */
export const installPrompt = new Observable<(() => Promise<unknown>) | undefined>(undefined);

addEventListener('beforeinstallprompt', (event) => {
  installPrompt.set(() => {
    installPrompt.set(undefined);
    return (event as Event & { prompt(): Promise<unknown> }).prompt();
  });
});
addEventListener('appinstalled', () => installPrompt.set(undefined));
