import { localSettings } from './local-settings';
import { Observable } from './observable';

function remembered(key: string, initial: boolean): Observable<boolean> {
  const stored = localSettings.get(key);
  const value = new Observable(typeof stored === 'boolean' ? stored : initial);
  value.subscribe(() => localSettings.set(key, value.get()));
  return value;
}

/** How the user likes the shell on this device. */
export const switches = {
  allAreas: remembered('allAreas', false),
  progressBar: remembered('progressBar', true),
  debug: remembered('debug', false),
};
