import { lookup } from 'node:dns';
import { get as getPlain, type IncomingMessage } from 'node:http';
import { get as getSecure } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { pictureProblems as problems } from '@presshaus/shared/features/imports/labels';
import { AppError } from '@presshaus/shared/kernel/errors';
import type { Text } from '@presshaus/shared/kernel/labels';

const MAX_REDIRECTS = 4;
const LIMITS = { bytes: 20 * 2 ** 20, milliseconds: 20_000 };

type AddressCheck = (address: string) => boolean;

const refusal = (cause: Text): AppError => new AppError('invalid', cause);

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
function checkedLookup(isAllowed: AddressCheck): LookupFunction {
  return (name, options, answer) =>
    lookup(name, { ...options, all: true }, (error, found) => {
      const [first] = error ? [] : found;
      if (!first) answer(error ?? refusal(problems.unreachable), '');
      else if (!found.every(({ address }) => isAllowed(address))) answer(refusal(problems.private), '');
      else if (options.all) answer(null, found);
      else answer(null, first.address, first.family);
    });
}

function open(
  link: string,
  base: URL | undefined,
  isAllowed: AddressCheck,
  signal: AbortSignal,
): Promise<[URL, IncomingMessage]> {
  const url = URL.canParse(link, base?.href) ? new URL(link, base) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password)
    throw refusal(problems.notALink);
  // An address that is written out is not looked up.
  const written = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(written) && !isAllowed(written)) throw refusal(problems.private);
  const options = {
    agent: false,
    lookup: checkedLookup(isAllowed),
    signal,
    headers: { accept: 'image/*', 'user-agent': 'Presshaus' },
  };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? getSecure : getPlain)(url, options, (response) => resolve([url, response])).on(
      'error',
      reject,
    );
  });
}

async function bodyOf(response: IncomingMessage, most: number): Promise<Buffer> {
  if (response.statusCode !== 200) throw refusal(problems.status(response.statusCode ?? 0));
  if (Number(response.headers['content-length']) > most) throw refusal(problems.tooLarge);
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of response as AsyncIterable<Buffer>) {
    if ((size += piece.length) > most) throw refusal(problems.tooLarge);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

/** Every address is checked as it is connected to, after each redirect too. The time limit is for all of it. */
export async function downloadPicture(link: string, isAllowed: AddressCheck, limits = LIMITS): Promise<Buffer> {
  const signal = AbortSignal.timeout(limits.milliseconds);
  let [next, base]: [string, URL | undefined] = [link, undefined];
  try {
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const [url, response]: [URL, IncomingMessage] = await open(next, base, isAllowed, signal);
      try {
        const { statusCode = 0, headers } = response;
        if (statusCode < 300 || statusCode >= 400 || !headers.location) return await bodyOf(response, limits.bytes);
        [next, base] = [headers.location, url];
      } finally {
        response.destroy();
      }
    }
  } catch (error) {
    throw error instanceof AppError ? error : refusal(signal.aborted ? problems.tooSlow : problems.unreachable);
  }
  throw refusal(problems.redirects);
}
