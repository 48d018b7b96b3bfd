import type { Text } from '@presshaus/shared/kernel/labels';
import { about, ABOUT_PATH, compareFormats } from '@presshaus/sync/protocol/compatibility';
import type { Format } from '@presshaus/sync/protocol/messages';
import type { Net } from 'electron';
import { originsFor, reachOf } from './addresses';
import { addressLabels } from './labels';

const TIMEOUT_MS = 10_000;

type Finding = { serverUrl: string } | { reason: Text; isSilent?: boolean };

/** Looks for a Presshaus of this version at a typed address. A page could not do it: it never learns why a call failed. */
export async function findServer(net: Pick<Net, 'fetch'>, typed: string, format: Format): Promise<Finding> {
  let finding: Finding = { reason: addressLabels.notAnAddress };
  for (const origin of originsFor(typed)) {
    finding = await ask(net, origin, format);
    // Plain HTTP is tried only where nothing speaks HTTPS, and never to get round a bad certificate.
    if (!('isSilent' in finding && finding.isSilent)) break;
  }
  return finding;
}

async function ask(net: Pick<Net, 'fetch'>, origin: string, format: Format): Promise<Finding> {
  if (origin.startsWith('http:') && reachOf(origin) === 'internet') return { reason: addressLabels.needsHttps };
  const { host } = new URL(origin);
  let response: Response;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    response = await net.fetch(origin + ABOUT_PATH, { signal, redirect: 'error', cache: 'no-store' });
  } catch (error) {
    return explain(String(error), host);
  }
  if (response.status >= 502) return { reason: addressLabels.notReady(host) };
  const answer = about.safeParse(await response.json().catch(() => undefined));
  if (!answer.success) return { reason: addressLabels.notPresshaus(host) };
  const mismatch = compareFormats(format, answer.data.format);
  return mismatch ? { reason: addressLabels[mismatch] } : { serverUrl: origin };
}

/** Electron's message holds the name of Chromium's network error. */
function explain(message: string, host: string): Finding {
  if (message.includes('ERR_CERT_DATE_INVALID')) return { reason: addressLabels.certificateExpired(host) };
  if (message.includes('ERR_CERT_COMMON_NAME_INVALID')) return { reason: addressLabels.certificateForOther(host) };
  if (message.includes('ERR_CERT_')) return { reason: addressLabels.certificateUnknown(host) };
  if (message.includes('ERR_NAME_NOT_RESOLVED')) return { reason: addressLabels.unknownName(host) };
  if (message.includes('ERR_INTERNET_DISCONNECTED')) return { reason: addressLabels.noNetwork };
  if (/redirect/i.test(message)) return { reason: addressLabels.redirects(host) };
  if (message.includes('ERR_EMPTY_RESPONSE')) return { reason: addressLabels.tryHttps(host), isSilent: true };
  if (message.includes('ERR_SSL_')) return { reason: addressLabels.noHttps(host), isSilent: true };
  return { reason: addressLabels.noAnswer(host), isSilent: true };
}
