import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { downloadPicture } from './download-picture';
import { isPublicAddress } from './public-address';

const asked = [];
const server = createServer(({ url }, response) => {
  asked.push(url);
  if (url === '/moved' || url === '/loop')
    response.writeHead(302, { location: url === '/loop' ? url : '/picture' }).end();
  else if (url === '/endless') response.write('x'.repeat(2000));
  else if (url !== '/silent') response.writeHead(url === '/picture' ? 200 : 404).end('bytes');
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());
const at = (path, host = '127.0.0.1') => `http://${host}:${server.address().port}${path}`;
const ours = (address) => address === '127.0.0.1';

test('only global addresses are public', () => {
  const special =
    '0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.2 169.254.1.1 172.31.0.1 192.168.0.1 224.0.0.1 255.255.255.255 :: ::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: fc00::1 fe80::1 ff02::1 name';
  expect(special.split(' ').filter(isPublicAddress)).toEqual([]);
  expect(['93.184.216.34', '172.32.0.1', '2a00:1450::1'].every(isPublicAddress)).toBe(true);
});

test('a redirect is followed', async () => {
  expect(String(await downloadPicture(at('/moved'), ours))).toBe('bytes');
});

test('the check is asked before connecting, for what a name resolves to, and after a redirect', async () => {
  asked.length = 0;
  for (const host of ['127.0.0.1', 'localhost'])
    await expect(downloadPicture(at('/picture', host), () => false)).rejects.toThrow('private address');
  await expect(downloadPicture(at('/moved'), () => asked.length === 0)).rejects.toThrow('private address');
  expect(asked).toEqual(['/moved']);
});

test.each([
  ['/endless', 'too large', 60_000],
  ['/silent', 'too long', 20],
  ['/loop', 'redirects', 60_000],
  ['/gone', '404', 60_000],
])('%s is refused', async (path, cause, milliseconds) => {
  await expect(downloadPicture(at(path), ours, { bytes: 1000, milliseconds })).rejects.toThrow(cause);
});
