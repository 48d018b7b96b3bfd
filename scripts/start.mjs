import { pathToFileURL } from 'node:url';
import { buildIfNeeded, CLI, installIfNeeded } from './prepare.mjs';
import { stopWithNpm } from './run.mjs';

await installIfNeeded();
await buildIfNeeded();
stopWithNpm();

// The server runs in this very process, so that signals reach it.
process.argv.splice(1, 1, CLI, 'serve', '--demo');
await import(pathToFileURL(CLI).href);
