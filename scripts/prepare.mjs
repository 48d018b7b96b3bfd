// This runs before anything is installed, so it and all that it imports may use only Node's own modules.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, npm, ROOT } from './run.mjs';

const SOURCES = ['package.json', 'package-lock.json', 'shared', 'sync', 'server', 'desktop', 'storefront'];
const BUILD_STAMP = join(ROOT, 'dist', '.sources');

export const CLI = join(ROOT, 'dist', 'server', 'cli.js');

/** @typedef {Partial<Record<string, { version?: string, optional?: boolean }>>} Packages */

/**
 * @param {string} lockFile
 * @returns {Packages}
 */
function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  /** @type {unknown} */
  const lock = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { packages: {} };
  return /** @type {{ packages: Packages }} */ (lock).packages;
}

/** npm writes its own list into `node_modules` last, so an install that broke off does not count. */
function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      !path.includes('node_modules/') || wanted?.optional || installed[path]?.version === wanted?.version,
  );
}

/** @returns {Promise<void>} */
export async function installIfNeeded() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Presshaus needs Node.js 20.19 or later, and this is ${process.version}; get it from https://nodejs.org.`);
  }
  if (isInstalled()) return;
  console.log('Installing the packages. The first time takes a few minutes.');
  const command = existsSync(join(ROOT, 'node_modules')) ? 'install' : 'ci';
  if ((await npm(command, '--include=dev', '--loglevel=error')) !== 0) {
    fail('The packages could not be installed; see the message above, check the network, and try again.');
  }
}

/**
 * @param {string} path
 * @returns {string[]} A line for each file, which changes when the file does.
 */
function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [`${path} ${stats.size} ${stats.mtimeMs}`] : [];
  const names = readdirSync(path).filter((name) => name !== 'node_modules');
  return names.sort().flatMap((name) => describeFiles(join(path, name)));
}

/** @returns {Promise<void>} */
export async function buildIfNeeded() {
  const files = SOURCES.flatMap((source) => describeFiles(join(ROOT, source)));
  const stamp = createHash('sha256').update(files.join('\n')).digest('hex');
  if (existsSync(CLI) && existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === stamp) return;
  console.log('Building.');
  rmSync(BUILD_STAMP, { force: true });
  if ((await npm('run', '--silent', 'build')) !== 0) fail('The build failed; the message above names the cause.');
  writeFileSync(BUILD_STAMP, stamp);
}
