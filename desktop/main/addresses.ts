import { AppError } from '@presshaus/shared/kernel/errors';
import { DESKTOP_ORIGIN } from '@presshaus/sync/protocol/limits';
import { desktopLabels } from './labels';

export const APP_SCHEME = new URL(DESKTOP_ORIGIN).protocol.slice(0, -1);
export const APP_PATH = '/admincenter/';
export const APP_URL = DESKTOP_ORIGIN + APP_PATH;

const DEFAULT_SERVER = 'http://127.0.0.1:3000';

/** `URL.origin` would be "null" for our scheme, and for every other that Node does not know. */
export function isAppUrl(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && `${url.protocol}//${url.host}` === DESKTOP_ORIGIN;
}

/** The server's origin. The back office's own address, as copied from a browser, will do too. */
export function serverUrlFrom(typed = ''): string {
  const url = URL.parse(typed.trim() || DEFAULT_SERVER);
  // It becomes part of the content security policy, where a `;` or `*` in a host would have a meaning.
  const isPlain = url !== null && /^https?:\/\/[\w.:[\]-]+$/.test(url.origin);
  if (!isPlain || !(url.pathname === '/' || `${url.pathname}/`.startsWith(APP_PATH))) {
    throw new AppError('invalid', desktopLabels.badAddress);
  }
  return url.origin;
}
