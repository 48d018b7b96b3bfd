import { callServer, type Fetcher } from '@presshaus/sync/replica/transport';
import type { DesktopBridge } from '../../preload/bridge';
import { currentLanguage } from './language';

/** Set inside the desktop app, which has another origin than the server and so uses a token, not a cookie. */
export const bridge = (window as { presshaus?: DesktopBridge }).presshaus;

export const serverUrl = bridge?.serverUrl ?? location.origin;

export const fetchFromServer: Fetcher = async (path, init) => {
  const headers = new Headers(init.headers);
  headers.set('accept-language', currentLanguage());
  const token = await bridge?.readToken();
  if (token) headers.set('authorization', `Bearer ${token}`);
  return fetch(serverUrl + path, { ...init, headers });
};

/** For the few things that need the server at once. Records are read and written through the replica alone. */
export function askServer<Answer>(method: string, path: string, body?: unknown, init?: RequestInit): Promise<Answer> {
  return callServer(fetchFromServer, method, path, body, init);
}
