import { join } from 'node:path';
import { packageOptions } from './package-options.mjs';
import { buildIfNeeded, installIfNeeded } from './prepare.mjs';
import { fail, npm, ROOT } from './run.mjs';

const [task, ...args] = process.argv.slice(2);

/** @returns {string[]} */
function command() {
  if (task !== 'package') return ['electron', join(ROOT, 'dist', 'desktop')];
  try {
    return ['electron-builder', ...packageOptions(process.env)];
  } catch (error) {
    return fail(error instanceof Error ? error.message : String(error));
  }
}

const program = command();
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 22 || (major === 22 && minor < 12)) {
  fail(`Electron needs Node.js 22.12 or later, and this is ${process.version}; get it from https://nodejs.org.`);
}

await installIfNeeded();
await buildIfNeeded();
process.exit(await npm('exec', '--no', '--', ...program, ...args));
