import { describe, expect, test } from 'vitest';
import { originsFor, reachOf } from './addresses';
import { findServer } from './find-server';

const FORMAT = { protocol: 1, versions: { draft: 2 } };
const presshaus = (format = FORMAT) => Response.json({ product: 'presshaus', format });

/** Each origin answers with a response, or fails with a message. */
async function find(typed, network) {
  const asked = [];
  const fetch = async (url) => {
    const { origin } = new URL(url);
    asked.push(origin);
    const answer = network[origin] ?? 'net::ERR_CONNECTION_REFUSED';
    if (typeof answer === 'string') throw new Error(answer);
    return answer;
  };
  const finding = await findServer({ fetch }, typed, FORMAT);
  return { asked, result: finding.serverUrl ?? finding.reason.en };
}

describe('a typed address', () => {
  test.each([
    [' HTTPS://Wein.example.com/ ', ['https://wein.example.com']],
    ['https://wein.example.com/buero/users/browse?x=1', ['https://wein.example.com']],
    ['wein.example.com/admincenter', ['https://wein.example.com']],
    ['https:/wein.example.com', ['https://wein.example.com']],
    ['grüner.example', ['https://xn--grner-lva.example']],
    ['localhost:3000', ['https://localhost:3000', 'http://localhost:3000']],
    ['192.168.1.20:3000', ['https://192.168.1.20:3000', 'http://192.168.1.20:3000']],
    ['http://keller', ['http://keller']],
  ])('"%s" means %j', (typed, origins) => expect(originsFor(typed)).toEqual(origins));

  test.each([
    '',
    'mein Weingut',
    'anna@example.com',
    'https//wein.example.com',
    'ftp://a.example',
    'https://a;b',
    'a:99999',
  ])('"%s" is none', async (typed) =>
    expect(await find(typed, {})).toEqual({ asked: [], result: expect.stringContaining('not an address') }),
  );

  test.each([
    ['machine', ['localhost', '127.0.0.1']],
    ['local', ['10.1.2.3', '172.31.0.1', '192.168.0.9', 'keller', 'keller.local', 'nas.fritz.box']],
    ['internet', ['172.32.0.1', '192.0.2.1', 'wein.example.com', '10.0.0.1.example.com', '127.example.com']],
  ])('reaches: %s', (reach, hosts) => {
    for (const host of hosts) expect(reachOf(`http://${host}`), host).toBe(reach);
  });
});

test.each([
  ['net::ERR_NAME_NOT_RESOLVED', 'wein.example.com was not found'],
  ['net::ERR_CONNECTION_REFUSED', 'does not answer'],
  ['The operation was aborted due to timeout', 'does not answer'],
  ['net::ERR_INTERNET_DISCONNECTED', 'has no network'],
  ['net::ERR_CERT_AUTHORITY_INVALID', 'does not trust the certificate'],
  ['net::ERR_CERT_DATE_INVALID', 'has expired'],
  ['net::ERR_CERT_COMMON_NAME_INVALID', 'is not valid for wein.example.com'],
  ['net::ERR_SSL_PROTOCOL_ERROR', 'offers no encrypted connection'],
  ["Attempted to redirect, but redirect policy was 'error'", 'redirects elsewhere'],
  [new Response('<html>'), 'it is no Presshaus'],
  [Response.json({ couchdb: 'Welcome' }), 'it is no Presshaus'],
  [new Response('', { status: 503 }), 'is starting or has been stopped'],
  [presshaus({ protocol: 2, versions: {} }), 'has a newer version'],
  [presshaus({ protocol: 1, versions: { draft: 1 } }), 'has an older version'],
  [presshaus(), 'https://wein.example.com'],
])('%s gives "%s"', async (answer, words) => {
  expect((await find('wein.example.com', { 'https://wein.example.com': answer })).result).toContain(words);
});

test('plain HTTP is never tried on the internet, nor after a bad certificate', async () => {
  expect(await find('http://wein.example.com', {})).toEqual({
    asked: [],
    result: expect.stringContaining('own network'),
  });
  const network = (https) => ({ 'https://keller': https, 'http://keller': presshaus() });
  expect((await find('keller', network('net::ERR_CERT_AUTHORITY_INVALID'))).asked).toEqual(['https://keller']);
  expect((await find('keller', network('net::ERR_SSL_PROTOCOL_ERROR'))).result).toBe('http://keller');
});
