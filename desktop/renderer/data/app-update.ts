import { Observable } from './observable';
import { readyForReload } from './open-edits';
import { bridge } from './server';

/** `ready`: a newer version has been downloaded. `held`: it was asked for, and waits until no typed text is at stake. */
export const appUpdate = new Observable<'none' | 'ready' | 'held'>(bridge?.updateReady ? 'ready' : 'none');

let install = (): void => (bridge ? void bridge.update() : location.reload());

bridge?.listen(({ kind }) => kind === 'update-ready' && offerUpdate());

export function offerUpdate(how = install): void {
  install = how;
  if (appUpdate.get() === 'none') appUpdate.set('ready');
}

export async function applyUpdate(): Promise<void> {
  if (await readyForReload()) install();
  else appUpdate.set('held');
}
