import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestServer } from '../../testing/test-server';
import { readSettings } from '../settings';

const distDir = mkdtempSync(join(tmpdir(), 'presshaus-dist-'));
let server;

beforeAll(async () => {
  mkdirSync(join(distDir, 'renderer'));
  writeFileSync(join(distDir, 'renderer/index.html'), '<script src="/admincenter/assets/app.js"></script>');
  writeFileSync(join(distDir, 'renderer/service-worker.js'), 'precache("/admincenter/index.html")');
  server = await TestServer.start({ distDir, backOfficePath: '/buero' });
});
afterAll(async () => {
  await server.stop();
  rmSync(distDir, { recursive: true });
});

const get = (path, headers = {}) => fetch(server.url + path, { headers });
const pathFrom = (typed) =>
  readSettings({ port: '0', host: 'localhost', data: 'data' }, { PRESSHAUS_BACK_OFFICE_PATH: typed }, '')
    .backOfficePath;

test.each(['/buero', '/buero/index.html', '/buero/users/browse'])('%s is the page, moved to its path', async (path) => {
  expect(await (await get(path)).text()).toBe('<script src="/buero/assets/app.js"></script>');
});

test('the service worker stays at the root, and keeps the files of the moved app', async () => {
  const answer = await get('/service-worker.js');
  expect(answer.headers.get('content-type')).toContain('javascript');
  expect(await answer.text()).toBe('precache("/buero/index.html")');
});

test.each([
  [undefined, '/admincenter'],
  ['buero', '/buero'],
  [' /Buero/ ', '/buero'],
])('the path %j means %s', (typed, path) => expect(pathFrom(typed)).toBe(path));

test.each(['/', '/a/b', '/büro', '/"x', '/api', '/Shop'])('the path %s is refused', (typed) => {
  expect(() => pathFrom(typed)).toThrow(/^PRESSHAUS_BACK_OFFICE_PATH /);
});

test('only the back office may show pictures from elsewhere, such as map tiles', async () => {
  const pictures = async (path) => /img-src ([^;]*)/.exec((await get(path)).headers.get('content-security-policy'))[1];
  expect(await pictures('/buero')).toBe("'self' data: blob: https:");
  expect(await pictures('/healthz')).toBe("'self' data: blob:");
});

test('another origin may embed what a guest can load, but nothing that was loaded with a session', async () => {
  const policy = async (headers) => (await get('/healthz', headers)).headers.get('cross-origin-resource-policy');
  expect(await policy()).toBe('cross-origin');
  expect(await policy({ cookie: `presshaus_session=${'0'.repeat(64)}` })).toBe('same-origin');
});
