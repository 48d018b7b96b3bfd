import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { email } from '@presshaus/shared/kernel/fields';
import { RESERVED_PATHS } from '@presshaus/shared/kernel/reserved-paths';
import type { TlsFiles } from './http/tls';
import { StartError } from './start-error';

// Each reads one flag or variable as an operator types it, or says how to correct it.

/** An unset shell variable leaves a flag empty. As a host, that would open the server to every network. */
export function readText(flag: string, value: string, example: string): string {
  if (value.trim() !== '') return value;
  throw new StartError(`${flag} is empty; give it a value, such as ${flag} ${example}.`);
}

export function readPort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new StartError(`--port must be a number from 0 to 65535, such as --port 3000; it is ${JSON.stringify(value)}.`);
}

export function readMetricsToken(value: string | undefined): string | undefined {
  if (value === undefined || /^[!-~]{16,}$/.test(value)) return value;
  throw new StartError(
    'PRESSHAUS_METRICS_TOKEN must have at least 16 letters, digits or signs, and no space; make one with: openssl rand -hex 32',
  );
}

export function readStopSeconds(value = '25'): number {
  const seconds = Number(/^(\d+) ?s?$/.exec(value)?.[1]);
  if (seconds >= 1 && seconds <= 3600) return seconds;
  throw new StartError(`PRESSHAUS_STOP_SECONDS must be a number from 1 to 3600; it is ${JSON.stringify(value)}.`);
}

export function readTlsFiles({ tlsCert, tlsKey }: { tlsCert?: string; tlsKey?: string }): TlsFiles | undefined {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (tlsCert === undefined || tlsKey === undefined) {
    throw new StartError('HTTPS needs a certificate and its key; give both --tls-cert and --tls-key.');
  }
  return {
    certFile: resolve(readText('--tls-cert', tlsCert, 'cert.pem')),
    keyFile: resolve(readText('--tls-key', tlsKey, 'key.pem')),
  };
}

export function readBackOfficePath(value: string): string {
  const name = /^\/?([a-z0-9][a-z0-9_-]*)\/?$/.exec(value.toLowerCase())?.[1];
  if (name !== undefined && !RESERVED_PATHS.includes(name)) return `/${name}`;
  throw new StartError(
    `PRESSHAUS_BACK_OFFICE_PATH must be one word of a-z, 0-9, - and _, such as /buero, and none of ${RESERVED_PATHS.join(', ')}; it is ${JSON.stringify(value)}.`,
  );
}

export function readProxies(value = ''): string[] {
  const entries = value
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);
  const isNetwork = (entry: string): boolean => {
    const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(entry) ?? [];
    return isIP(address) !== 0 && Number(bits ?? 1) <= (isIP(address) === 4 ? 32 : 128);
  };
  if (entries.every((entry) => entry === 'loopback' || entry === 'uniquelocal' || isNetwork(entry))) return entries;
  throw new StartError(
    'PRESSHAUS_TRUST_PROXY must list the proxies’ addresses or networks, such as loopback or 10.0.0.0/8; correct it, or unset it.',
  );
}

export function readUrl(name: string, variable: (name: string) => string | undefined): URL | undefined {
  const value = variable(name);
  if (value === undefined) return undefined;
  const url = URL.parse(value);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new StartError(`${name} must be an address that begins with http:// or https://; correct it, or unset it.`);
}

export function readSmtpUrl(value: string | undefined): URL | undefined {
  if (value === undefined) return undefined;
  const url = URL.parse(value);
  const hasLonePercent = /%(?![0-9a-f]{2})/i.test(value);
  if (url?.hostname && /^smtps?:$/.test(url.protocol) && !hasLonePercent) return url;
  throw new StartError(
    'SMTP_URL must look like smtps://user:password@host:465 or smtp://user:password@host:587, with signs such as % and # in the password percent-encoded.',
  );
}

export function readCouchUrl(value: string | undefined): URL | undefined {
  if (value === undefined) return undefined;
  const url = URL.parse(value.replace(/\/+$/, ''));
  if (url && /^https?:$/.test(url.protocol) && /\/[a-z][a-z0-9_-]*$/.test(url.pathname)) return url;
  throw new StartError(
    'COUCHDB_URL must look like http://user:password@host:5984/name, with a name in lower case and any / ? # in the password written as %2F %3F %23; correct it, or unset it to use the embedded database.',
  );
}

/** Undefined unless it is a scheme and a host, and nothing more. */
function parseOrigin(value: string): URL | undefined {
  const url = URL.parse(value.trim());
  return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` ? url : undefined;
}

export function readCouchNodes(value = ''): URL[] {
  const nodes = value
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map(parseOrigin);
  if (nodes.every((node) => node !== undefined)) return nodes;
  throw new StartError(
    'COUCHDB_NODES must look like http://db2:5984,http://db3:5984, without the login and the name, which COUCHDB_URL gives.',
  );
}

export function readFollow(
  { follow, demo }: { follow?: string; demo?: boolean },
  couchUrl: string | undefined,
): URL | undefined {
  if (follow === undefined) return undefined;
  const url = parseOrigin(follow);
  if (!url) throw new StartError('--follow must be the primary’s address, such as --follow http://10.0.0.5:3000.');
  if (!couchUrl) throw new StartError('A follower reads the primary’s CouchDB; set COUCHDB_URL as the primary has it.');
  if (demo) throw new StartError('A follower stores nothing itself; give --demo to the primary alone.');
  return url;
}

export function readEmail(value: string | undefined): string | undefined {
  if (value === undefined) return undefined;
  const result = email.safeParse(value);
  if (result.success) return result.data;
  throw new StartError('PRESSHAUS_ADMIN_EMAIL must be an email address, such as admin@example.com.');
}

/** The first choice is the default. */
export function readChoice(
  name: string,
  variable: (name: string) => string | undefined,
  choices: [string, ...string[]],
): string {
  const value = variable(name)?.toLowerCase() ?? choices[0];
  if (choices.includes(value)) return value;
  throw new StartError(`${name} must be one of ${choices.join(', ')}; it is ${JSON.stringify(value)}.`);
}
