import { BlockList, isIPv4 } from 'node:net';
import { DESKTOP_ORIGIN } from '@presshaus/sync/protocol/limits';

export const APP_SCHEME = new URL(DESKTOP_ORIGIN).protocol.slice(0, -1);
export const APP_PATH = '/admincenter/';
export const APP_URL = DESKTOP_ORIGIN + APP_PATH;

/** `URL.origin` would be "null" for our scheme, and for every other that Node does not know. */
export function isAppUrl(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && `${url.protocol}//${url.host}` === DESKTOP_ORIGIN;
}

/** An origin becomes part of the content security policy, where `;` and `*` have a meaning and IPv6 has no form. */
export const SERVER_ORIGIN = /^https?:\/\/[a-z0-9.-]+(:\d+)?$/;

/**
 * The origins that a typed address may mean, the safest first; none if it is no address. Any address of the shop or the
 * back office, as copied from a browser, will do.
 */
export function originsFor(typed: string): string[] {
  const address = typed.trim();
  const hasScheme = /^[a-z]+:\/|^https?\b[:/]/i.test(address);
  const urls = (hasScheme ? [''] : ['https://', 'http://']).flatMap((scheme) => URL.parse(scheme + address) ?? []);
  return urls
    .filter(({ origin, username }) => SERVER_ORIGIN.test(origin) && username === '')
    .filter(({ protocol, origin }) => hasScheme || protocol === 'https:' || reachOf(origin) !== 'internet')
    .map(({ origin }) => origin);
}

const privateNetworks = new BlockList();
privateNetworks.addSubnet('10.0.0.0', 8);
privateNetworks.addSubnet('172.16.0.0', 12);
privateNetworks.addSubnet('192.168.0.0', 16);
privateNetworks.addSubnet('169.254.0.0', 16);

const LOCAL_NAME = /^[^.]+$|\.(local|lan|home|internal|home\.arpa|fritz\.box)$/;

/** How far a request to this origin travels. */
export function reachOf(origin: string): 'machine' | 'local' | 'internet' {
  const { hostname } = new URL(origin);
  if (hostname === 'localhost' || (isIPv4(hostname) && hostname.startsWith('127.'))) return 'machine';
  return (isIPv4(hostname) ? privateNetworks.check(hostname) : LOCAL_NAME.test(hostname)) ? 'local' : 'internet';
}
