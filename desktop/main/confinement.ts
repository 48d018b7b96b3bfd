import { DESKTOP_ORIGIN } from '@presshaus/sync/protocol/limits';
import type { Session, Shell, WebContents } from 'electron';
import { isAppUrl } from './addresses';

const OUTSIDE_SCHEMES = /^(https|mailto):/;

/** To keep the replica, to copy text, and to reach a server on the winery's own network. */
const PERMISSIONS = [
  'persistent-storage',
  'clipboard-sanitized-write',
  'local-network-access',
  'local-network',
  'loopback-network',
];

/** A window shows only the app. Links to elsewhere go to the user's browser or mail program. */
export function confine(contents: WebContents, shell: Shell, serverUrl: () => string | null): void {
  const openOutside = (url: string): void => {
    // The shop on the winery's own server is the one place that may be plain HTTP.
    const isOurs = URL.parse(url)?.origin === serverUrl() && url.startsWith('http:');
    if (OUTSIDE_SCHEMES.test(url) || isOurs) shell.openExternal(url).catch(console.error);
  };
  contents.on('will-navigate', (event) => {
    if (isAppUrl(event.url)) return;
    event.preventDefault();
    openOutside(event.url);
  });
  contents.setWindowOpenHandler(({ url }) => {
    openOutside(url);
    return { action: 'deny' };
  });
}

/** Electron grants every permission unless it is told otherwise. */
export function limitPermissions(session: Session): void {
  const allows = (permission: string, url: string): boolean => PERMISSIONS.includes(permission) && isAppUrl(url);
  session.setPermissionCheckHandler((_contents, permission, origin) => allows(permission, origin));
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(allows(permission, requestingUrl)),
  );
}

/** Chromium sends no Referer from our scheme, and OpenStreetMap refuses tiles without one. */
export function nameReferrer(session: Session, serverUrl: () => string | null): void {
  session.webRequest.onBeforeSendHeaders({ urls: ['https://*/*'], types: ['image'] }, ({ requestHeaders }, send) =>
    send({ requestHeaders: { Referer: `${serverUrl() ?? DESKTOP_ORIGIN}/`, ...requestHeaders } }),
  );
}
