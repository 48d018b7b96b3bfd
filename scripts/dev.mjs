import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join, relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { proxyToServer, RELOAD_EVENT } from './dev-proxy.mjs';
import { checkPort, freePort } from './free-port.mjs';
import { CLI, installIfNeeded } from './prepare.mjs';
import { fail, npm, ROOT, stopWithNpm } from './run.mjs';

/** What to build again when a package changes. The server holds the storefront's render entry. */
const buildsByPackage = new Map([
  ['shared', ['storefront', 'server']],
  ['storefront', ['storefront', 'server']],
  ['sync', ['server']],
  ['server', ['server']],
]);

await installIfNeeded();
const { createServer } = await import('vite');

const args = process.argv.slice(2);
const { values } = parseArgs({ args, strict: false, options: { port: { type: 'string' } } });
const typedPort = String(values.port ?? 3000);
const port = await checkPort(Number(typedPort)).catch(() =>
  fail(`Port ${typedPort} is not free; choose another with \`npm run dev -- --port NUMBER\`.`),
);
const serverPort = await freePort();

const vite = await createServer({
  root: join(ROOT, 'desktop', 'renderer'),
  base: '/admincenter/',
  clearScreen: false,
  server: { host: '127.0.0.1', port, strictPort: true },
  plugins: [proxyToServer(serverPort)],
});

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

/**
 * Resolves when the new server has greeted, or has ended and said why.
 * @returns {Promise<void>}
 */
async function restartServer() {
  if (server?.kill()) await once(server, 'exit');
  const child = fork(CLI, ['serve', '--demo', ...args, '--host', '127.0.0.1', '--port', String(serverPort)], {
    execArgv: ['--enable-source-maps'],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  server = child;
  await new Promise((resolve) => {
    child.on('exit', resolve).stdout?.on('data', (chunk) => {
      process.stdout.write(String(chunk).replaceAll(`:${serverPort}/`, `:${port}/`));
      resolve(undefined);
    });
  });
}

const stale = new Set(['storefront', 'server']);

/**
 * After a failed build the last good server runs on, and the part stays stale until the next change.
 * @returns {Promise<void>}
 */
async function rebuild() {
  if (stale.size === 0) return;
  for (const part of ['storefront', 'server'].filter((each) => stale.has(each))) {
    stale.delete(part);
    if ((await npm('run', '--silent', `build:${part}`, '--', '--logLevel', 'error')) !== 0) {
      stale.add(part);
      return;
    }
  }
  await restartServer();
  vite.ws.send(RELOAD_EVENT);
}

stopWithNpm();
process.on('exit', () => server?.kill());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

await vite.listen();
let rebuilding = rebuild();
vite.watcher.add([...buildsByPackage.keys()].map((name) => join(ROOT, name))).on('all', (_event, path) => {
  const parts = buildsByPackage.get(relative(ROOT, path).split(sep)[0] ?? '');
  if (!parts || /\.test\.tsx?$/.test(path)) return;
  for (const part of parts) stale.add(part);
  rebuilding = rebuilding.then(rebuild);
});
