import { resolve } from 'node:path';
import type { TlsFiles } from './http/tls';
import {
  readBackOfficePath,
  readChoice,
  readCouchNodes,
  readCouchUrl,
  readEmail,
  readFollow,
  readMetricsToken,
  readPort,
  readProxies,
  readSmtpUrl,
  readStopSeconds,
  readText,
  readTlsFiles,
  readUrl,
} from './setting-values';

/** The default of `backOfficePath`, and the path that the back office is built for. */
export const BACK_OFFICE_PATH = '/admincenter';

const VIES_URL = 'https://ec.europa.eu/taxation_customs/vies/rest-api/check-vat-number';

export interface Settings {
  port: number;
  host: string;
  /** With these the server speaks HTTPS, and only that. */
  tls: TlsFiles | undefined;
  dataDir: string;
  /** In place of `backups` in the data folder. */
  backupDir: string | undefined;
  /** Holds the built front ends. */
  distDir: string;
  /** Where the back office is served: one segment with its leading slash, such as `/admincenter`. */
  backOfficePath: string;
  /** Without it, a browser cannot start the back office offline. */
  serviceWorker: boolean;
  demo: boolean;
  couchUrl: URL | undefined;
  /** Other nodes of that CouchDB, for when it does not answer. */
  couchNodes?: URL[];
  /** The primary, if this server is a follower. */
  follow: URL | undefined;
  smtpUrl: URL | undefined;
  /** By the names under which the settings screens store them. */
  secrets: Record<string, string | undefined>;
  /** In place of Stripe's own. */
  stripeApiBase: URL | undefined;
  /** Undefined skips the online check of VAT ids. */
  viesUrl: URL | undefined;
  facebookUrl: URL;
  smsUrl: URL;
  /** In place of the push service that each browser names. */
  pushUrl: URL | undefined;
  adminEmail: string | undefined;
  adminPassword: string | undefined;
  /** The addresses and networks whose `X-Forwarded-` headers are believed. */
  trustedProxies: string[];
  rateLimit: boolean;
  logLevel: string;
  /** Without one, there are no metrics. */
  metricsToken: string | undefined;
  /** How long a stop may take. */
  stopSeconds: number;
}

export interface ServeOptions {
  port: string;
  host: string;
  data: string;
  demo?: boolean;
  follow?: string;
  tlsCert?: string;
  tlsKey?: string;
}

type Environment = Readonly<Record<string, string | undefined>>;

export type StoreSettings = Pick<Settings, 'dataDir' | 'couchUrl' | 'couchNodes'>;

export function readStoreSettings({ data }: Pick<ServeOptions, 'data'>, env: Environment): StoreSettings {
  return {
    dataDir: resolve(readText('--data', data, 'data')),
    couchUrl: readCouchUrl(env.COUCHDB_URL?.trim() || undefined),
    couchNodes: readCouchNodes(env.COUCHDB_NODES),
  };
}

export function readSettings(options: ServeOptions, env: Environment, distDir: string): Settings {
  const variable = (name: string): string | undefined => env[name]?.trim() || undefined;
  const backupDir = variable('PRESSHAUS_BACKUP_DIR');
  return {
    port: readPort(options.port),
    host: readText('--host', options.host, '127.0.0.1'),
    tls: readTlsFiles(options),
    ...readStoreSettings(options, env),
    backupDir: backupDir && resolve(backupDir),
    distDir,
    backOfficePath: readBackOfficePath(variable('PRESSHAUS_BACK_OFFICE_PATH') ?? BACK_OFFICE_PATH),
    serviceWorker: readChoice('PRESSHAUS_SERVICE_WORKER', variable, ['on', 'off']) === 'on',
    demo: options.demo ?? false,
    follow: readFollow(options, variable('COUCHDB_URL')),
    smtpUrl: readSmtpUrl(variable('SMTP_URL')),
    secrets: {
      stripe_secret_key: variable('STRIPE_SECRET_KEY'),
      stripe_webhook_secret: variable('STRIPE_WEBHOOK_SECRET'),
    },
    stripeApiBase: readUrl('STRIPE_API_BASE', variable),
    viesUrl:
      variable('VIES_URL')?.toLowerCase() === 'off' ? undefined : (readUrl('VIES_URL', variable) ?? new URL(VIES_URL)),
    facebookUrl: readUrl('FACEBOOK_API_BASE', variable) ?? new URL('https://graph.facebook.com'),
    smsUrl: readUrl('SMS_URL', variable) ?? new URL('https://gateway.seven.io/api/sms'),
    pushUrl: readUrl('PUSH_URL', variable),
    adminEmail: readEmail(variable('PRESSHAUS_ADMIN_EMAIL')),
    adminPassword: env.PRESSHAUS_ADMIN_PASSWORD || undefined,
    trustedProxies: readProxies(variable('PRESSHAUS_TRUST_PROXY')),
    rateLimit: readChoice('PRESSHAUS_RATE_LIMIT', variable, ['on', 'off']) === 'on',
    logLevel: readChoice('PRESSHAUS_LOG_LEVEL', variable, ['warn', 'error', 'info', 'debug', 'silent']),
    metricsToken: readMetricsToken(variable('PRESSHAUS_METRICS_TOKEN')),
    stopSeconds: readStopSeconds(variable('PRESSHAUS_STOP_SECONDS')),
  };
}
