import { pathToFileURL } from 'node:url';
import { buildIfNeeded, CLI, installIfNeeded } from './prepare.mjs';

await installIfNeeded();
await buildIfNeeded();

// The server runs in this very process, so that stopping `npm start` cannot leave it behind.
process.argv.splice(1, 1, CLI, 'serve', '--demo');
await import(pathToFileURL(CLI).href);
