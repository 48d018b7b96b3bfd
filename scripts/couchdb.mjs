import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Cluster } from './couchdb-cluster.mjs';
import { installIfNeeded, startNode } from './couchdb-node.mjs';
import { checkPort, freePort } from './free-port.mjs';
import { fail, ROOT, run, stopWithNpm } from './run.mjs';

const USAGE =
  'Use `npm run couchdb [-- --port NUMBER]`, or `npm run couchdb -- run COMMAND…` for a throwaway one; `cluster` in place of `run` gives three nodes.';

/**
 * @param {string[]} args
 * @returns {Promise<void>}
 */
async function serve(args) {
  const { values, positionals } = parseArgs({ args, strict: false, options: { port: { type: 'string' } } });
  const { port: typed = '5984', ...unknown } = values;
  if (positionals.length + Object.keys(unknown).length > 0 || !/^\d+$/.test(String(typed))) fail(USAGE);
  const port = await checkPort(Number(typed)).catch(() =>
    fail(`Port ${String(typed)} is not free; choose another with \`npm run couchdb -- --port NUMBER\`.`),
  );
  await installIfNeeded();
  const folder = join(ROOT, 'data', 'couchdb');
  const { url, ended, stop } = await startNode(folder, port);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop());
  console.log(`CouchDB is running, with its data in ${folder}. Ctrl+C stops it.`);
  console.log(`  COUCHDB_URL=${url}/presshaus\n  TEST_COUCHDB=${url}`);
  await ended;
}

/** @typedef {{ url: string, stop: () => Promise<unknown> }} Throwaway */

/** @returns {Promise<Throwaway>} */
async function oneNode() {
  await installIfNeeded();
  const folder = mkdtempSync(join(tmpdir(), 'presshaus-couchdb-'));
  const starting = startNode(folder, await freePort());
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return starting;
}

/** @returns {Promise<Throwaway>} */
async function threeNodes() {
  const cluster = await Cluster.start();
  return { url: cluster.urlOf(0).href.slice(0, -1), stop: () => cluster.dispose() };
}

/**
 * @param {() => Promise<Throwaway>} start
 * @param {string[]} command
 * @returns {Promise<void>}
 */
async function runAgainst(start, [program, ...args]) {
  if (!program) fail(USAGE);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => setImmediate(() => process.exit(1)));
  const { url, stop } = await start();
  process.exitCode = await run(program, args, { env: { ...process.env, TEST_COUCHDB: url } });
  await stop();
}

stopWithNpm();
const args = process.argv.slice(2);
if (args[0] === 'run') await runAgainst(oneNode, args.slice(1));
else if (args[0] === 'cluster') await runAgainst(threeNodes, args.slice(1));
else await serve(args);
